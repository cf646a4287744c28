#include <algorithm>
#include <vector>

#include "formats/format.hpp"
#include "formats/picture.hpp"
#include "io/spool.hpp"

namespace puzzlemill::formats {
namespace {

/// The solved puzzles, one below the other. The first line states the size of them all, so they
/// wait in a spool.
class SvgDocument final : public Document {
 public:
  explicit SvgDocument(io::Sink& sink) : sink_(sink) { sink.begin_document(); }

  std::unique_ptr<Writer> make_writer() override { return std::make_unique<Pictures>(*this); }

  void finish() override {
    sink_.write(svg_opening(width_, std::max<std::int64_t>(height_, 1)));
    body_.append("</svg>\n");
    body_.copy_to(sink_);
    sink_.end_document();
  }

 private:
  class Pictures final : public Writer {
   public:
    explicit Pictures(SvgDocument& document) : document_(document) {}

    void add(const jobs::Job& job) override {
      if (!job.has_result()) return;
      const Picture& picture = pictures_.emplace_back(draw(job));
      held_bytes += picture.puzzle.capacity() + picture.capsules.capacity();
    }

    void before_writing() override {
      for (const Picture& picture : pictures_) document_.place(picture);
      pictures_.clear();
      held_bytes = 0;
    }

   private:
    SvgDocument& document_;
    std::vector<Picture> pictures_;
  };

  void place(const Picture& picture) {
    body_.append(fmt::format("<g transform=\"translate(0 {})\">\n{}{}</g>\n", height_,
                             picture.capsules.view(), picture.puzzle.view()));
    width_ = std::max(width_, picture.width);
    height_ += picture.height;
  }

  io::Sink& sink_;
  io::Spool body_;
  int width_ = 1;
  std::int64_t height_ = 0;
};

}  // namespace

Format svg_format() {
  return {"svg", "one picture", picture_needs(),
          [](const Destination& destination) -> std::unique_ptr<Document> {
            return std::make_unique<SvgDocument>(destination.sink);
          }};
}

}  // namespace puzzlemill::formats
