#include <algorithm>
#include <vector>

#include "formats/drawing/svg.hpp"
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
    sink_.write(drawing::svg_opening(width_, std::max(height_, 1.0)));
    body_.append("</svg>\n");
    body_.copy_to(sink_);
    sink_.end_document();
  }

 private:
  struct Picture {
    drawing::Size size;
    Buffer svg;
  };

  class Pictures final : public Writer {
   public:
    explicit Pictures(SvgDocument& document) : document_(document) {}

    void add(const jobs::Job& job) override {
      if (!job.has_result()) return;
      const drawing::Drawing drawing = picture_of(job);
      Picture& picture = pictures_.emplace_back(Picture{drawing.size, {}});
      drawing::append_svg(drawing, true, picture.svg);
      held_bytes += picture.svg.capacity();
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
    body_.append(fmt::format("<g transform=\"translate(0 {:.0f})\">\n{}</g>\n", height_,
                             picture.svg.view()));
    width_ = std::max<double>(width_, picture.size.width);
    height_ += picture.size.height;
  }

  io::Sink& sink_;
  io::Spool body_;
  double width_ = 1;
  double height_ = 0;
};

}  // namespace

Format svg_format() {
  return {"svg", "one picture", picture_needs(),
          [](const Destination& destination) -> std::unique_ptr<Document> {
            return std::make_unique<SvgDocument>(destination.sink);
          }};
}

}  // namespace puzzlemill::formats
