#include "wordsearch/model/margins.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes16.hpp"
#include "base/strings.hpp"
#include "text/characters.hpp"
#include "text/utf8.hpp"
#include "wordsearch/model/labels.hpp"

namespace puzzlemill::wordsearch {
namespace {

using Rows = std::vector<std::string>;

using namespace labels;

/// With `|` for each upright line of a drawn box, and `=` for its other parts.
std::string with_plain_boxes(std::string_view row) {
  std::string plain;
  for (const char *at = row.data(), *end = at + row.size(); at < end;) {
    const char* const start = at;
    const char32_t character = text::decode(at);
    const bool is_upright = character == U'│' || character == U'┃' || character == U'║';
    const bool draws_a_box = 0x2500 <= character && character <= 0x257F;
    plain += !draws_a_box ? std::string_view(start, at) : is_upright ? "|" : "=";
  }
  return plain.substr(0, plain.find_last_not_of("\r\n") + 1);
}

bool is_ruler(std::string_view row) {
  const auto has = [&](std::string_view part) { return row.find(part) != kNowhere; };
  return row.find_first_not_of("-=+:| ") == kNowhere &&
         (has("--") || has("==") || has("+-") || has(":-") || has("|-|"));
}

class MarginRemover {
 public:
  explicit MarginRemover(const GridText& given) {
    for (std::size_t row = 0; row < given.row_count(); ++row) {
      are_cells_ = are_cells_ || given.is_cells(row);
      rows_.push_back(given.is_cells(row) ? join(given.row(row), {&kCellEnd, 1})
                                          : with_plain_boxes(given.row(row)[0]));
    }
  }

  /// Returns whether there were any.
  bool remove() {
    drop_rulers();
    if (rows_.empty()) return false;
    const bool had_brackets = !are_cells_ && drop_brackets();
    const bool had_labels = drop_labels();
    return (!are_cells_ && drop_bars()) || had_labels || had_brackets;
  }

  void give(GridText& bare, TextStore& store) const {
    bare.clear();
    for (const std::string& row : rows_) {
      if (!are_cells_) {
        bare.add_string_row(store.keep(row));
        continue;
      }
      bare.add_cell_row([&](auto& cells) {
        for (const std::string_view cell : split(row, kCellEnd))
          cells.push_back(store.keep(text::trim(cell)));
      });
    }
  }

 private:
  void drop_rulers() {
    const bool has_empty_header =
        rows_.size() > 1 && is_ruler(rows_[1]) && tokens_of(rows_[0]).empty();
    if (has_empty_header) rows_.erase(rows_.begin());
    std::erase_if(rows_, is_ruler);
  }

  /// Round each cell, or round those of the words found so far. Returns whether every row had some.
  bool drop_brackets() {
    bool are_everywhere = true;
    for (std::string& row : rows_) {
      std::size_t cells = 0;
      for (std::size_t at = 0; (at = row.find('[', at)) != kNowhere && at + 2 < row.size(); ++at) {
        const std::size_t end = at + 1 + text::grapheme_size(std::string_view(row).substr(at + 1));
        if (end >= row.size() || row[end] != ']') continue;
        row[at] = row[end] = ' ';
        ++cells;
      }
      are_everywhere = are_everywhere && cells > 1;
    }
    return are_everywhere;
  }

  bool drop_labels() {
    // A chessboard has its letters below.
    if (rows_.size() > 3 && !Label::before(rows_.back()) &&
        !labels_of(tokens_of(rows_.back()), whole(Label::letter_before)).empty() &&
        !labels_of(std::span(rows_).first(rows_.size() - 1), Label::before).empty())
      std::ranges::rotate(rows_, rows_.end() - 1);
    const Views header = tokens_of(rows_[0]);
    const bool has_footer = rows_.size() > 2 && tokens_of(rows_.back()) == header;
    const std::span body = std::span(rows_).subspan(1, rows_.size() - (has_footer ? 2 : 1));
    const Labels numbers = labels_of(header, whole(Label::before));
    const bool is_numbered = !numbers.empty() || counts_by_digits(header);
    const bool is_lettered = !labels_of(header, whole(Label::letter_before)).empty();
    if (!body.empty() && (is_numbered || is_lettered)) {
      Labels labels = labels_of(body, Label::before);
      const bool has_more_cells = tokens_of(body[0]).size() > header.size();
      if (labels.empty() && has_more_cells && (is_numbered || body.size() > 2))
        labels = labels_of(body, Label::letter_before);
      const bool has_corner = has_more_cells || rows_[0].find_first_of(kGaps) == 0;
      const bool is_header = labels.empty()
                                 ? numbers.size() > 2 && std::ranges::none_of(body, has_digit)
                                 : has_corner || are_beside_letters(body, labels);
      if (is_header) {
        rows_ = Rows(body.begin(), body.end());
        if (!labels.empty()) cut_off(labels);
        return true;
      }
    }
    Labels labels = labels_of(rows_, Label::before);
    const bool are_numbers = labels.size() > 2 && are_beside_letters(rows_, labels);
    if (labels.empty() && rows_.size() > 2) labels = labels_of(rows_, Label::letter_before);
    if (labels.empty() || !(labels[0].is_marked || are_numbers)) return false;
    cut_off(labels);
    return true;
  }

  /// As "1234567890123" does above cells that touch.
  static bool counts_by_digits(const Views& header) {
    Views digits;
    for (std::size_t at = 0; header.size() == 1 && at < header[0].size(); ++at)
      digits.push_back(header[0].substr(at, 1));
    return !labels_of(digits, Label::before).empty();
  }

  /// Without the label again at its end.
  static std::string_view after_label(std::string_view row, const Label& label) {
    const std::string_view name = tokens_of(row.substr(0, label.end))[0];
    row.remove_prefix(label.end);
    const std::string_view trimmed = row.substr(0, row.find_last_not_of(" |") + 1);
    const std::size_t gap = trimmed.find_last_of(kGaps);
    const bool repeats = has_digit(name) && gap != kNowhere && trimmed.substr(gap + 1) == name &&
                         !has_digit(trimmed.substr(0, gap));
    return repeats ? text::trim_end(row.substr(0, gap)) : row;
  }

  static bool are_beside_letters(std::span<const std::string> rows, const Labels& labels) {
    bool has_letters = false;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::string_view cells = after_label(rows[row], labels[row]);
      if (has_digit(cells)) return false;
      has_letters = has_letters || std::ranges::any_of(cells, may_be_a_letter);
    }
    return has_letters;
  }

  void cut_off(const Labels& labels) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      std::string_view cells = after_label(rows_[row], labels[row]);
      const bool is_separated = cells.find_first_of(kSeparators) == 0;
      // Blanks take the label's place, so that the holes of a shape still line up.
      rows_[row] = is_separated ? std::string(cells.substr(1))
                                : std::string(labels[row].end, ' ').append(cells);
    }
    if (!are_cells_) drop_indentation();
  }

  void drop_indentation() {
    const auto width_of = [](std::string_view row) {
      return text::count_graphemes(text::trim(row));
    };
    const std::size_t width = width_of(rows_[0]);
    const bool is_full =
        std::ranges::all_of(rows_, [&](std::string_view row) { return width_of(row) == width; });
    std::size_t indent = kNowhere;
    for (const std::string& row : rows_) indent = std::min(indent, row.find_first_not_of(' '));
    for (std::string& row : rows_) {
      row.erase(0, is_full ? row.find_first_not_of(' ') : indent);
      if (is_full) row.erase(row.find_last_not_of(' ') + 1);
    }
  }

  /// A bar may also be a cell, so they count only if every row has as many.
  bool drop_bars() {
    const auto all = [&](auto test) { return std::ranges::all_of(rows_, test); };
    const auto bars = std::ranges::count(rows_[0], '|');
    if (bars == 0 || !all([&](auto& row) { return std::ranges::count(row, '|') == bars; }))
      return false;
    const bool has_left = all([](auto& row) { return text::trim(row).starts_with('|'); });
    const bool has_right =
        bars > int{has_left} && all([](auto& row) { return text::trim(row).ends_with('|'); });
    for (std::string& row : rows_) {
      if (has_right) row.erase(row.rfind('|'));
      if (has_left) row.erase(0, row.find('|') + 1);
    }
    if (bars == int{has_left} + int{has_right}) {
      drop_indentation();
      return true;
    }
    std::size_t odd_cells = 0;
    for (std::string& row : rows_) {
      for (const std::string_view cell : split(row, '|'))
        odd_cells += cell.empty() || text::count_graphemes(text::trim(cell)) > 1 ? 1 : 0;
    }
    const std::size_t cols = split(rows_[0], '|').size();
    are_cells_ = 2 * odd_cells < cols * rows_.size() || (has_left && has_right && cols > 2);
    if (!are_cells_) return has_left || has_right;
    for (std::string& row : rows_) std::ranges::replace(row, '|', kCellEnd);
    return true;
  }

  Rows rows_;
  bool are_cells_ = false;
};

/// Rules out most grids of digits.
bool has_bars_or_digits_beside_letters(const GridText& given) {
  const std::size_t rows = given.row_count();
  bool is_digits = true;
  for (const std::size_t row : {std::size_t{0}, rows / 2, rows - 1}) {
    for (const std::string_view item : given.row(row))
      is_digits = is_digits && item.find_first_not_of("0123456789 ,") == kNowhere;
  }
  // Labels above digits leave the corner empty.
  return !is_digits || (!given.row(0).empty() && given.row(0)[0].find_first_of(kDigits) != 0);
}

}  // namespace

// Margins show at the start of the first row, or of one of any two neighbours.
bool may_have_margins(const GridText& given) {
  const std::size_t rows = given.row_count();
  if (rows == 0) return false;
  Bytes16 signs{};
  for (const std::size_t row : {std::size_t{0}, rows / 2, std::max<std::size_t>(rows / 2, 1) - 1}) {
    const std::span<const PaddedText> items = given.row(row);
    if (items.empty()) continue;
    const auto bytes = load<Bytes16>(items[0].data());
    // In UTF-8, the characters that draw boxes start with 0xE2.
    signs |= (where(bytes - '0' < 10) | where(bytes == '|') | where(bytes == '[') |
              where(bytes == ':') | where(bytes == 0xE2)) &
             first_bytes(std::min<std::size_t>(items[0].size(), 16));
  }
  // Letters as labels leave the corner empty.
  const bool has_corner = !given.is_cells(0) && given.row(0)[0].starts_with("  ") && rows > 3 &&
                          !given.row(1).empty() &&
                          ascii_lower_case(given.row(1)[0].substr(0, 2)) == "a ";
  return (any(signs) || has_corner) && !given.is_bare() && has_bars_or_digits_beside_letters(given);
}

bool remove_margins(const GridText& given, GridText& bare, TextStore& store) {
  if (!may_have_margins(given)) return false;
  for (std::size_t row = 1; row < given.row_count(); ++row) {
    if (given.is_cells(row) != given.is_cells(0)) return false;
  }
  MarginRemover remover(given);
  if (!remover.remove()) return false;
  remover.give(bare, store);
  return true;
}

}  // namespace puzzlemill::wordsearch
