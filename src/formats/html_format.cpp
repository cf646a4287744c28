#include <utility>

#include "formats/drawing/svg.hpp"
#include "formats/format.hpp"
#include "formats/picture.hpp"
#include "io/spool.hpp"

namespace puzzlemill::formats {
namespace {

constexpr std::string_view kHead =
    R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>Word searches</title><style>
section { break-after: page; text-align: center; font-family: sans-serif }
section:last-child { break-after: auto }
svg { width: 100%; height: 90vh }
</style></head><body>
)";

/// A page to print for each puzzle, and then one for each key. The keys wait in a spool.
class HtmlDocument final : public Document {
 public:
  explicit HtmlDocument(io::Sink& sink) : sink_(sink) { sink.begin_document(); }

  std::unique_ptr<Writer> make_writer() override { return std::make_unique<Pages>(*this); }

  void finish() override {
    begin();
    keys_.append("</body></html>\n");
    keys_.copy_to(sink_);
    sink_.end_document();
  }

 private:
  class Pages final : public Writer {
   public:
    explicit Pages(HtmlDocument& document) : document_(document) {}

    void add(const jobs::Job& job) override {
      if (!job.has_result()) return;
      const drawing::Drawing picture = picture_of(job);
      const std::string opening = drawing::svg_opening(picture.size.width, picture.size.height);
      bytes.print("<section>", opening);
      drawing::append_svg(picture, false, bytes);
      bytes.append("</svg></section>\n");
      keys_.print("<section><div>Answer key</div>", opening);
      drawing::append_svg(picture, true, keys_);
      keys_.append("</svg></section>\n");
      held_bytes = keys_.size();
    }

    void before_writing() override {
      if (bytes.empty()) return;
      document_.begin();
      document_.keys_.append(keys_.view());
      keys_.clear();
      held_bytes = 0;
    }

   private:
    HtmlDocument& document_;
    Buffer keys_;
  };

  /// Not before there is a page, so that a run that cannot start leaves an old output alone.
  void begin() {
    if (!std::exchange(has_begun_, true)) sink_.write(kHead);
  }

  io::Sink& sink_;
  io::Spool keys_;
  bool has_begun_ = false;
};

}  // namespace

Format html_format() {
  return {"html", "pages to print", picture_needs(),
          [](const Destination& destination) -> std::unique_ptr<Document> {
            return std::make_unique<HtmlDocument>(destination.sink);
          }};
}

}  // namespace puzzlemill::formats
