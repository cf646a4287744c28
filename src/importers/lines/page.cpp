#include "importers/lines/page.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "importers/lines/records.hpp"

namespace puzzlemill::importers {

Page::Page(std::string_view text) {
  for (std::size_t number = 1; !text.empty();) {
    const std::string_view record = text.substr(0, first_record_size(text));
    text.remove_prefix(record.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    if (first_line_size(record) == record.size()) {
      add_view(record, number++);
      continue;
    }
    // A cell that is all of its record is so many lines, as when a grid is pasted into one.
    const std::string_view cell = record.substr(record.find_first_not_of(",;\t"));
    const std::size_t end = cell.starts_with('"') ? closing_quote(cell) : cell.npos;
    const bool is_alone = end != cell.npos && bare_line(cell.substr(end)).empty();
    if (!is_alone) add_view(record, number);
    for_each_line(is_alone ? cell.substr(1, end - 1) : record, [&](std::string_view line) {
      if (is_alone) add_view(line, number);
      ++number;
    });
    if (is_alone && (cell[end - 1] == '\n' || cell[end - 1] == '\r')) ++number;
  }
}

void Page::add_view(std::string_view line, std::size_t number) {
  // Tabs at the end may be empty cells.
  const std::string_view trimmed = text::trim_end(line);
  lines_.push_back(trimmed.find('\t') == std::string_view::npos ? trimmed : line);
  numbers_.push_back(std::max(number, numbers_.empty() ? 1 : numbers_.back()));
  if (!lines_.back().empty()) size_ = lines_.size();
}

void Page::end_paragraph() {
  if (!lines_.empty() && !lines_.back().empty()) add_view("", 0);
}

std::size_t Page::number_of(std::size_t line) const {
  return numbers_.empty() ? 1 : numbers_[std::min(line, numbers_.size() - 1)];
}

std::size_t Page::line_from(std::size_t number) const {
  const auto found = std::ranges::lower_bound(numbers_, number);
  return std::min(size_, static_cast<std::size_t>(found - numbers_.begin()));
}

}  // namespace puzzlemill::importers
