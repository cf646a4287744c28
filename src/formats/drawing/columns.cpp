#include "formats/drawing/columns.hpp"

#include <algorithm>
#include <utility>

#include "formats/drawing/wrap.hpp"

namespace puzzlemill::drawing {

Columns::Columns(std::span<const ListItem> items, Font font, float width, bool runs_leftwards,
                 Ruler& ruler)
    : font_(font), width_(width), runs_leftwards_(runs_leftwards) {
  if (items.empty()) return;
  std::vector<float> widths;
  for (const ListItem& item : items) {
    if (item.dot || item.is_missing) indent_ = std::max(indent_, font.size);
    if (!item.label.empty())
      indent_ = std::max(indent_, ruler.width_of(item.label, font) + font.size / 2);
    widths.push_back(whole_width_of(item.text, font, ruler));
  }
  // Sentences wrap in columns of a readable width, and so do a few long entries among short ones.
  std::ranges::sort(widths);
  const float usual = widths[(widths.size() - 1) * 9 / 10];
  const float gap = 1.4F * font.size;
  const float wanted = std::min(widths.back(), std::clamp(usual, 11 * font.size, 16 * font.size));
  const std::size_t most_columns = items.size() <= 4 ? items.size() : (items.size() + 1) / 2;
  count_ = std::clamp<std::size_t>(
      static_cast<std::size_t>((width + gap) / (indent_ + wanted + gap)), 1, most_columns);
  const std::size_t items_a_column = (items.size() + count_ - 1) / count_;
  count_ = (items.size() + items_a_column - 1) / items_a_column;
  const float room = (width + gap) / static_cast<float>(count_) - gap - indent_;
  column_width_ = indent_ + std::min(room, widths.back());
  for (const ListItem& item : items) {
    const ListItem* starts = &item;
    for (const std::string_view line : wrap(item.text, font, room + 0.01F, ruler))
      lines_.push_back({line, std::exchange(starts, nullptr)});
  }
}

std::size_t Columns::end_of_column(std::size_t first, std::size_t lines) const {
  if (first + lines >= lines_.size()) return lines_.size();
  std::size_t end = first + lines;
  while (end > first && lines_[end].item == nullptr) --end;
  return end > first ? end : first + lines;
}

std::size_t Columns::lines_a_column(std::size_t most) const {
  const auto holds_all = [&](std::size_t lines) {
    std::size_t end = drawn_;
    for (std::size_t column = 0; column < count_; ++column) {
      end = end_of_column(end, lines);
      // Only an item of many lines is better parted than given a long column.
      constexpr std::size_t kManyLines = 6;
      if (end < lines_.size() && lines_[end].item == nullptr && lines < kManyLines) return false;
    }
    return end == lines_.size();
  };
  std::size_t lines = (lines_.size() - drawn_ + count_ - 1) / count_;
  while (lines < most && !holds_all(lines)) lines += 1 + lines / 256;
  return std::min(lines, most);
}

float Columns::height() const {
  return line_height() * static_cast<float>(lines_a_column(SIZE_MAX));
}

void Columns::draw(Point corner, float height, Drawing& drawing) {
  const auto fitting = static_cast<std::size_t>(std::max(0.0F, height / line_height() + 0.01F));
  const std::size_t lines = lines_a_column(fitting);
  // What is spare goes between the columns, and half as much to either side.
  const auto count = static_cast<float>(count_);
  const float gap =
      std::clamp((width_ - count * column_width_) / count, 1.4F * font_.size, 5 * font_.size);
  const float margin = (width_ - count * column_width_ - (count - 1) * gap) / 2;
  for (std::size_t column = 0; column < count_ && lines > 0; ++column) {
    const float x = margin + static_cast<float>(column) * (column_width_ + gap);
    Point start = {corner.x + (runs_leftwards_ ? width_ - x : x), corner.y + 1.1F * font_.size};
    for (const std::size_t end = end_of_column(drawn_, lines); drawn_ < end; ++drawn_) {
      draw_line(lines_[drawn_], start, drawing);
      start.y += line_height();
    }
  }
}

void Columns::draw_line(const Line& line, Point start, Drawing& drawing) const {
  const auto further = [&](float length) {
    return Point{start.x + (runs_leftwards_ ? -length : length), start.y};
  };
  const Anchor forwards = runs_leftwards_ ? Anchor::kRight : Anchor::kLeft;
  const Anchor backwards = runs_leftwards_ ? Anchor::kLeft : Anchor::kRight;
  if (line.item != nullptr && !line.item->label.empty()) {
    drawing.add_text(line.item->label, further(indent_ - font_.size / 2), font_, backwards);
  } else if (line.item != nullptr && line.item->is_missing) {
    drawing.add({.anchor = forwards,
                 .is_an_answer = true,
                 .font = {font_.size, true},
                 .colour = {0xCC0000}},
                {start}, "?");
  } else if (line.item != nullptr && line.item->dot) {
    drawing.add({.kind = Mark::kCircle,
                 .is_an_answer = true,
                 .colour = *line.item->dot,
                 .radius = font_.size / 4},
                {{further(font_.size / 4).x, start.y - font_.size / 3}});
  }
  drawing.add_text(line.text, further(indent_), font_, forwards);
}

}  // namespace puzzlemill::drawing
