#include <cairo-pdf.h>
#include <png.h>

#include <array>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <utility>

#include "formats/drawing/painter.hpp"
#include "painter/glyph_run.hpp"
#include "painter/typesetter.hpp"

namespace puzzlemill::painter {
namespace {

using drawing::Drawing;
using drawing::Mark;
using drawing::Point;

constexpr double kQuarterTurn = std::numbers::pi / 2;

struct Destroy {
  void operator()(cairo_t* pen) const { cairo_destroy(pen); }
  void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
};
using Surface = std::unique_ptr<cairo_surface_t, Destroy>;
using Pen = std::unique_ptr<cairo_t, Destroy>;

void require_success(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(std::string("cannot draw: ") + cairo_status_to_string(status));
}

/// No exception may pass through cairo.
cairo_status_t append_to(void* text, const unsigned char* bytes, unsigned size) noexcept try {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), size);
  return CAIRO_STATUS_SUCCESS;
} catch (const std::bad_alloc&) {
  return CAIRO_STATUS_NO_MEMORY;
}

void trace_frame(cairo_t* pen, Point from, Point to, double radius) {
  cairo_arc(pen, to.x - radius, to.y - radius, radius, 0, kQuarterTurn);
  cairo_arc(pen, from.x + radius, to.y - radius, radius, kQuarterTurn, 2 * kQuarterTurn);
  cairo_arc(pen, from.x + radius, from.y + radius, radius, 2 * kQuarterTurn, 3 * kQuarterTurn);
  cairo_arc(pen, to.x - radius, from.y + radius, radius, 3 * kQuarterTurn, 4 * kQuarterTurn);
  cairo_close_path(pen);
}

void trace_capsule(cairo_t* pen, Point from, Point to, double radius) {
  const double angle = std::atan2(to.y - from.y, to.x - from.x);
  cairo_arc(pen, to.x, to.y, radius, angle - kQuarterTurn, angle + kQuarterTurn);
  cairo_arc(pen, from.x, from.y, radius, angle + kQuarterTurn, angle + 3 * kQuarterTurn);
  cairo_close_path(pen);
}

void use_colour(cairo_t* pen, drawing::Colour colour) {
  const auto share = [&](int shift) { return (colour.rgb >> shift & 0xFF) / 255.0; };
  cairo_set_source_rgba(pen, share(16), share(8), share(0), colour.opacity);
}

void paint_figure(cairo_t* pen, const Mark& mark, std::span<const Point> points) {
  use_colour(pen, mark.colour);
  cairo_new_path(pen);
  if (mark.kind == Mark::kFrame) {
    trace_frame(pen, points[0], points[1], mark.radius);
  } else if (mark.kind == Mark::kCapsule) {
    trace_capsule(pen, points[0], points[1], mark.radius);
  } else if (mark.kind == Mark::kCircle) {
    cairo_arc(pen, points[0].x, points[0].y, mark.radius, 0, 4 * kQuarterTurn);
  } else {
    for (std::size_t at = 0; at < points.size(); ++at) {
      const bool starts = mark.kind == Mark::kLines ? at % 2 == 0 : at == 0;
      (starts ? cairo_move_to : cairo_line_to)(pen, points[at].x, points[at].y);
    }
  }
  cairo_set_line_width(pen, mark.stroke);
  mark.stroke > 0 ? cairo_stroke(pen) : cairo_fill(pen);
}

/// cairo's own writer tries every filter on every row, which takes several times as long.
std::string png_from(cairo_surface_t* surface) {
  cairo_surface_flush(surface);
  png_image image = {};
  image.version = PNG_IMAGE_VERSION;
  image.width = cairo_image_surface_get_width(surface);
  image.height = cairo_image_surface_get_height(surface);
  image.format = PNG_FORMAT_RGB;
  image.flags = PNG_IMAGE_FLAG_FAST;
  // A row of such pixels has no padding.
  const auto* pixel = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface));
  std::vector<std::array<png_byte, 3>> colours(std::size_t{image.width} * image.height);
  for (auto& colour : colours) {
    colour = {png_byte(*pixel >> 16), png_byte(*pixel >> 8), png_byte(*pixel)};
    ++pixel;
  }
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  const auto png = std::make_unique_for_overwrite<char[]>(size);
  if (png_image_write_to_memory(&image, png.get(), &size, 0, colours.data(), 0, nullptr) == 0)
    throw std::runtime_error(std::string("cannot draw: ") + image.message);
  return {png.get(), size};
}

class CairoPainter final : public drawing::Painter {
 public:
  explicit CairoPainter(const char* family) : typesetter(family) {}

  void use_language(std::string_view tag) override { typesetter.use_language(tag); }

  float width_of(std::string_view text, drawing::Font font) override {
    const Typesetter::Line& line = typesetter.line_of(text, font.is_bold);
    if (!missing_letter_) missing_letter_ = line.missing_letter;
    return static_cast<float>(line.width * font.size / Typesetter::kSize);
  }

  std::optional<char32_t> take_missing_letter() override {
    return std::exchange(missing_letter_, std::nullopt);
  }

  std::string png_of(const Drawing& drawing, int width, int height) override {
    const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
    const Pen pen(cairo_create(surface.get()));
    cairo_set_source_rgb(pen.get(), 1, 1, 1);
    cairo_paint(pen.get());
    const double scale = width / double{drawing.size.width};
    cairo_scale(pen.get(), scale, scale);
    paint(pen.get(), drawing);
    return png_from(surface.get());
  }

  void begin_pdf(drawing::Size paper) override {
    pdf_.reset(cairo_pdf_surface_create_for_stream(append_to, &bytes_, paper.width, paper.height));
    cairo_pdf_surface_set_metadata(pdf_.get(), CAIRO_PDF_METADATA_CREATOR, "puzzlemill");
    // The real date would make each run's bytes differ.
    cairo_pdf_surface_set_metadata(pdf_.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                   "2000-01-01T00:00:00Z");
    page_.reset(cairo_create(pdf_.get()));
  }

  void add_to_page(const Drawing& drawing, Point corner) override {
    cairo_identity_matrix(page_.get());
    cairo_translate(page_.get(), corner.x, corner.y);
    paint(page_.get(), drawing);
  }

  std::string end_page() override {
    cairo_show_page(page_.get());
    require_success(cairo_status(page_.get()));
    return std::exchange(bytes_, {});
  }

  std::string end_pdf() override {
    cairo_surface_finish(pdf_.get());
    require_success(cairo_surface_status(pdf_.get()));
    return std::exchange(bytes_, {});
  }

  Typesetter typesetter;

 private:
  void paint(cairo_t* pen, const Drawing& drawing) {
    typesetter.use_language(drawing.language);
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen, CAIRO_LINE_JOIN_ROUND);
    GlyphRun run(pen);
    for (const Mark& mark : drawing.marks) {
      const auto points = drawing.points_of(mark);
      if (mark.kind == Mark::kText) {
        paint_text(pen, mark, drawing.text_of(mark), points[0], run);
      } else {
        run.show();
        paint_figure(pen, mark, points);
      }
    }
    run.show();
    require_success(cairo_status(pen));
  }

  void paint_text(cairo_t* pen, const Mark& mark, std::string_view text, Point at, GlyphRun& run) {
    const Typesetter::Line& line = typesetter.line_of(text, mark.font.is_bold);
    const double scale = mark.font.size / Typesetter::kSize;
    const double left = at.x - scale * line.width * static_cast<int>(mark.anchor) / 2;
    if (line.lone_font != nullptr && mark.colour == drawing::Colour())
      return run.add(line.lone_font, scale, {line.lone_glyph, left, at.y}, text);
    run.show();
    cairo_save(pen);
    use_colour(pen, mark.colour);
    cairo_move_to(pen, left, at.y);
    cairo_scale(pen, scale, scale);
    pango_cairo_show_layout_line(pen, pango_layout_get_line_readonly(line.layout.get(), 0));
    cairo_restore(pen);
  }

  std::optional<char32_t> missing_letter_;
  std::string bytes_;  ///< It outlives the surface that writes to it.
  Surface pdf_;
  Pen page_;
};

}  // namespace
}  // namespace puzzlemill::painter

extern "C" [[gnu::visibility("default")]] puzzlemill::drawing::Painter* puzzlemill_make_painter(
    const char* family, bool must_exist) {
  auto painter = std::make_unique<puzzlemill::painter::CairoPainter>(family);
  return !must_exist || painter->typesetter.has_family() ? painter.release() : nullptr;
}
