#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What a layout makes and a painter takes. Lengths are in points on a page, and else in pixels.
namespace puzzlemill::drawing {

struct Point {
  float x = 0;
  float y = 0;  ///< Downwards.
};

struct Size {
  float width = 0;
  float height = 0;
};

struct Colour {
  bool operator==(const Colour&) const = default;

  std::uint32_t rgb = 0;
  float opacity = 1;
};

/// Which part of a text is at its place.
enum class Anchor : std::uint8_t { kLeft, kMiddle, kRight };

struct Font {
  bool operator==(const Font&) const = default;

  float size = 0;
  bool is_bold = false;
};

struct Mark {
  enum Kind : std::uint8_t {
    kText,     ///< At one point, on its baseline.
    kLines,    ///< Between each two points.
    kPath,     ///< Through its points.
    kFrame,    ///< Between two corners, which are rounded by `radius`.
    kCircle,   ///< It is filled if it has no stroke.
    kCapsule,  ///< The outline of all that is within `radius` of a line.
  };

  Kind kind = kText;
  Anchor anchor = Anchor::kLeft;
  bool is_an_answer = false;
  Font font = {};
  Colour colour = {};
  float stroke = 0;
  float radius = 0;
  // Its parts of the drawing's points and texts.
  std::uint32_t first_point = 0;
  std::uint32_t point_count = 0;
  std::uint32_t first_byte = 0;
  std::uint32_t byte_count = 0;
};

/// Marks in the order in which they are painted. Its texts are UTF-8 without controls.
struct Drawing {
  void add(Mark mark, std::span<const Point> through, std::string_view text = {}) {
    mark.first_point = static_cast<std::uint32_t>(points.size());
    mark.point_count = static_cast<std::uint32_t>(through.size());
    mark.first_byte = static_cast<std::uint32_t>(texts.size());
    mark.byte_count = static_cast<std::uint32_t>(text.size());
    marks.push_back(mark);
    points.insert(points.end(), through.begin(), through.end());
    texts += text;
  }
  void add(Mark mark, std::initializer_list<Point> through, std::string_view text = {}) {
    add(mark, std::span(through), text);
  }
  void add_text(std::string_view text, Point at, Font font, Anchor anchor = Anchor::kLeft) {
    if (!text.empty()) add({.anchor = anchor, .font = font}, {at}, text);
  }

  [[nodiscard]] std::span<const Point> points_of(const Mark& mark) const {
    return std::span(points).subspan(mark.first_point, mark.point_count);
  }
  [[nodiscard]] std::string_view text_of(const Mark& mark) const {
    return std::string_view(texts).substr(mark.first_byte, mark.byte_count);
  }
  [[nodiscard]] std::size_t bytes() const {
    return marks.size() * sizeof(Mark) + points.size() * sizeof(Point) + texts.size();
  }

  Size size;
  std::string language;  ///< A tag or nothing. It decides the forms of some letters.
  std::vector<Mark> marks;
  std::vector<Point> points;
  std::string texts;
};

/// Knows how wide text is.
class Ruler {
 public:
  virtual ~Ruler() = default;
  virtual float width_of(std::string_view text, Font font) = 0;
};

}  // namespace puzzlemill::drawing
