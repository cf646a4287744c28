#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/drawing/drawing.hpp"

namespace puzzlemill::drawing {

struct ListItem {
  std::string label;  ///< Such as its number. The text's lines hang beside it.
  std::string text;
  std::optional<Colour> dot = {};  ///< In place of a label, to match its word's marks.
  bool is_missing = false;         ///< The same: a question mark.
};

/// A list in as many columns as suit it, which may go on over several pages.
class Columns {
 public:
  /// The items must outlive it.
  Columns(std::span<const ListItem> items, Font font, float width, bool runs_leftwards,
          Ruler& ruler);

  /// Of what has yet to be drawn.
  [[nodiscard]] float height() const;
  [[nodiscard]] bool is_drawn() const { return drawn_ == lines_.size(); }
  /// Draws as much as fits in a height.
  void draw(Point corner, float height, Drawing& drawing);

 private:
  struct Line {
    std::string_view text;
    const ListItem* item;  ///< Null unless it is the item's first.
  };

  [[nodiscard]] float line_height() const { return 1.5F * font_.size; }
  /// Where a column of so many lines ends. It parts no item that a column can hold.
  [[nodiscard]] std::size_t end_of_column(std::size_t first, std::size_t lines) const;
  /// The fewest that hold the rest, or else `most`.
  [[nodiscard]] std::size_t lines_a_column(std::size_t most) const;
  void draw_line(const Line& line, Point start, Drawing& drawing) const;

  std::vector<Line> lines_;
  std::size_t drawn_ = 0;
  Font font_;
  float width_;
  bool runs_leftwards_;
  std::size_t count_ = 1;  ///< Of columns.
  float indent_ = 0;
  float column_width_ = 0;
};

}  // namespace puzzlemill::drawing
