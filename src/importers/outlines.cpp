#include "importers/outlines.hpp"

#include <png.h>

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::importers {
namespace {

using wordsearch::generator::Outline;

Problem make_outline(std::size_t cols, std::vector<std::uint8_t> is_inside, bool is_a_grid,
                     SharedOutline& outline) {
  if (std::ranges::count(is_inside, 1) == 0) return bad_field("the shape has no cell");
  const wordsearch::Extent extent = {static_cast<int>(is_inside.size() / cols),
                                     static_cast<int>(cols)};
  outline = std::make_shared<Outline>(extent, std::move(is_inside), is_a_grid);
  return {};
}

/// Takes the empty margins off a picture, and returns its new width.
std::size_t crop(std::size_t cols, std::vector<std::uint8_t>& is_inside) {
  std::size_t top = SIZE_MAX;
  std::size_t bottom = 0;
  std::size_t left = SIZE_MAX;
  std::size_t right = 0;
  for (std::size_t row = 0; row < is_inside.size() / cols; ++row) {
    for (std::size_t col = 0; col < cols; ++col) {
      if (is_inside[row * cols + col] == 0) continue;
      top = std::min(top, row), bottom = row;
      left = std::min(left, col), right = std::max(right, col);
    }
  }
  std::size_t kept = 0;
  for (std::size_t row = top; row <= bottom; ++row) {
    for (std::size_t col = left; col <= right; ++col)
      is_inside[kept++] = is_inside[row * cols + col];
  }
  is_inside.resize(kept);
  return right + 1 - left;
}

bool is_among(std::string_view mark, std::initializer_list<std::string_view> marks) {
  return std::ranges::count(marks, mark) > 0;
}

/// A spreadsheet's row has a mark in each field. A space is a hole unless other marks are.
Views marks_in(std::string_view row, bool spaces_are_holes) {
  Views marks;
  if (const std::size_t separator = row.find_first_of(",;\t"); separator != kNowhere) {
    for (const std::string_view field : split(row, row[separator])) {
      const std::size_t start = std::min(field.size(), field.find_first_not_of(" \""));
      marks.push_back(field.substr(start, field.find_last_not_of(" \"") + 1 - start));
    }
    return marks;
  }
  text::for_each_grapheme(text::trim_end(row), [&](std::string_view mark) {
    if (mark != " " || spaces_are_holes) marks.push_back(mark);
  });
  return marks;
}

}  // namespace

Problem read_size(std::string_view typed, std::optional<wordsearch::Extent>& size) {
  std::string plain = ascii_lower_case(typed);
  if (const std::size_t times = plain.find("×"); times != kNowhere) plain.replace(times, 2, "x");
  const auto sides = split(plain, 'x');
  const std::uint64_t rows = parse_whole_number(text::trim(sides.front())).value_or(0);
  const std::uint64_t cols = parse_whole_number(text::trim(sides.back())).value_or(0);
  if (sides.size() > 2 || rows == 0 || cols == 0)
    return bad_field("size takes rows by columns, such as 10x20, not {}", text::quoted(typed));
  if (rows > limits::kCells / cols)
    return too_large("size may give a grid at most {} cells", limits::kCells);
  size = {static_cast<int>(rows), static_cast<int>(cols)};
  return {};
}

Problem read_outline(Lines rows, SharedOutline& outline) {
  const auto is_blank = [](std::string_view row) { return text::trim(row).empty(); };
  while (!rows.empty() && is_blank(rows.front())) rows = rows.subspan(1);
  while (!rows.empty() && is_blank(rows.back())) rows = rows.first(rows.size() - 1);
  const bool spaces_are_holes = std::ranges::all_of(
      rows, [](std::string_view row) { return row.find_first_of(".0_-") == kNowhere; });
  std::size_t cols = 1;
  for (const std::string_view row : rows)
    cols = std::max(cols, marks_in(row, spaces_are_holes).size());
  if (rows.size() > limits::kCells / cols)
    return too_large("a shape may have at most {} cells", limits::kCells);
  std::vector<std::uint8_t> is_inside;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const std::string_view mark : marks_in(rows[row], spaces_are_holes)) {
      const bool is_a_cell = is_among(mark, {"#", "X", "x", "*", "1", "█"});
      if (!is_a_cell && !is_among(mark, {".", "", " ", "0", "_", "-"})) {
        return bad_field("row {} of the shape has {}; write # for a cell and . for a hole", row + 1,
                         text::quoted(mark));
      }
      is_inside.push_back(is_a_cell ? 1 : 0);
    }
    is_inside.resize((row + 1) * cols);
  }
  return make_outline(cols, std::move(is_inside), true, outline);
}

Problem read_outline(std::string_view text, SharedOutline& outline) {
  if (text.find_first_of("#\n\r") != kNowhere) {
    Views rows;
    for_each_line(text, [&](std::string_view row) { rows.push_back(row); });
    return read_outline(rows, outline);
  }
  outline = Outline::named(ascii_lower_case(text::trim(text)));
  if (outline) return {};
  return bad_field("shape {} is none of {}, nor rows of # and .", text::quoted(text),
                   join(Outline::names(), ", "));
}

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

Problem read_png_outline(std::string_view bytes, SharedOutline& outline) {
  // Up to here it is taken for pixel art, with a pixel for each cell.
  constexpr png_uint_32 kLargestGrid = 40;
  constexpr std::size_t kMostPixels = 64'000'000;
  constexpr png_byte kHalf = 128;
  png_image image = {};
  image.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0)
    return bad_field("cannot read the PNG: {}", image.message);
  if (std::size_t{image.width} * image.height > kMostPixels) {
    png_image_free(&image);
    return too_large("a shape may have at most {} pixels", kMostPixels);
  }
  image.format = PNG_FORMAT_RGBA;
  std::vector<std::array<png_byte, 4>> pixels(std::size_t{image.width} * image.height);
  if (png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) == 0)
    return bad_field("cannot read the PNG: {}", image.message);
  const auto is_opaque = [](const auto& pixel) { return pixel[3] >= kHalf; };
  const bool has_gaps = !std::ranges::all_of(pixels, is_opaque);
  std::vector<std::uint8_t> is_inside(pixels.size());
  std::ranges::transform(pixels, is_inside.begin(), [&](const auto& pixel) {
    return has_gaps ? is_opaque(pixel) : std::min({pixel[0], pixel[1], pixel[2]}) < kHalf;
  });
  if (std::ranges::count(is_inside, 1) == 0)
    return bad_field("the PNG has no shape; draw it dark on a light or transparent background");
  const bool is_a_grid = std::max(image.width, image.height) <= kLargestGrid;
  const std::size_t cols = is_a_grid ? image.width : crop(image.width, is_inside);
  return make_outline(cols, std::move(is_inside), is_a_grid, outline);
}

}  // namespace puzzlemill::importers
