#include "wordsearch/model/grid.hpp"

#include <algorithm>
#include <limits>

#include "base/limits.hpp"
#include "base/pen.hpp"
#include "text/characters.hpp"
#include "text/utf8.hpp"
#include "wordsearch/model/margins.hpp"

namespace puzzlemill::wordsearch {
namespace {

constexpr std::size_t kFar = std::numeric_limits<std::size_t>::max();

bool is_blank(std::string_view grapheme) {
  return text::is_blank(text::first_code_point(grapheme));
}

/// A row that was read with its line break still on is the same row.
std::string_view without_line_break(std::string_view row) {
  return row.substr(0, row.find_last_not_of("\r\n") + 1);
}

template <class Visit>
void for_each_string_row(const GridText& given, Visit visit) {
  for (std::size_t row = 0; row < given.row_count(); ++row) {
    if (!given.is_cells(row)) visit(without_line_break(given.row(row)[0]));
  }
}

template <class Visit>
void for_each_field(std::string_view row, char separator, Visit visit) {
  for (std::size_t end = 0; end != std::string_view::npos; row.remove_prefix(end + 1)) {
    end = row.find(separator);
    visit(text::trim(row.substr(0, end)));
  }
}

/// Whether a number was the same every time.
struct Constant {
  void note(std::size_t number) {
    varies = varies || (first != kFar && number != first);
    first = number;
  }
  std::size_t first = kFar;
  bool varies = false;
};

/// A comma may also be a hole among touching cells. It separates if that leaves one grapheme a
/// cell, or if only then the rows are equally long.
bool separates_cells(const GridText& given, char separator) {
  bool occurs = false;
  for_each_string_row(given, [&](std::string_view row) {
    occurs = occurs || row.find(separator) != std::string_view::npos;
  });
  if (!occurs) return false;
  bool all_single = true;
  Constant fields;
  Constant graphemes;
  for_each_string_row(given, [&](std::string_view row) {
    std::size_t count = 0;
    for_each_field(row, separator, [&](std::string_view field) {
      all_single = all_single && (field.empty() || text::grapheme_size(field) == field.size());
      ++count;
    });
    fields.note(count);
    graphemes.note(text::count_graphemes(row));
  });
  return all_single || (!fields.varies && graphemes.varies);
}

}  // namespace

/// Where the columns of a spaced grid are, in graphemes.
struct Spacing {
  [[nodiscard]] bool is_spaced() const { return pitch > 1 && pitch != kFar; }

  std::size_t indent = kFar;
  std::size_t pitch = kFar;
};

static Spacing spacing_of(const GridText& given) {
  Spacing spacing;
  for_each_string_row(given, [&](std::string_view row) {
    if (spacing.pitch == 1) return;
    std::size_t place = 0;
    std::size_t previous = kFar;
    text::for_each_grapheme(row, [&](std::string_view grapheme) {
      if (!is_blank(grapheme)) {
        spacing.indent = std::min(spacing.indent, place);
        if (previous != kFar) spacing.pitch = std::min(spacing.pitch, place - previous);
        previous = place;
      }
      ++place;
    });
  });
  return spacing;
}

/// Splits each row into a Grid's cells, and checks that the rows fit together.
class RowReader {
 public:
  RowReader(const GridText& given, Grid& grid) : given_(given), grid_(grid) {
    for (const char separator : {',', ';', '\t'}) {
      if (separator_ == 0 && separates_cells(given, separator)) separator_ = separator;
    }
    if (separator_ == 0) spacing_ = spacing_of(given);
  }

  Problem read() {
    const std::size_t rows = given_.row_count();
    for (std::size_t row = 0; row < rows; ++row) {
      width_ = 0;
      split(row);
      grid_.row_starts_.push_back(static_cast<std::uint32_t>(grid_.cell_starts_.size() - 1));
      grid_.cols_ = std::max(grid_.cols_, width_);
      if (rows * std::max<std::size_t>(grid_.cols_, 1) > limits::kCells) {
        return too_large("the grid has more than {} cells", limits::kCells);
      }
    }
    if (grid_.cols_ == 0) return bad_field("grid has no cells");
    return is_shaped_ ? Problem() : check_widths();
  }

 private:
  void split(std::size_t row) {
    const auto add_cell = [this](std::string_view cell) { add(cell); };
    if (given_.is_cells(row)) {
      for (const std::string_view cell : given_.row(row)) add(cell);
      return;
    }
    const std::string_view line = without_line_break(given_.row(row)[0]);
    if (separator_ != 0) return for_each_field(line, separator_, add_cell);
    if (spacing_.is_spaced()) return split_spaced(line);
    text::for_each_grapheme(line, add_cell);
  }

  void split_spaced(std::string_view line) {
    std::size_t place = 0;
    std::size_t expected = spacing_.indent;
    text::for_each_grapheme(line, [&](std::string_view grapheme) {
      if (!is_blank(grapheme)) {
        const bool lines_up = place > expected && (place - expected) % spacing_.pitch == 0 &&
                              (place - spacing_.indent) % spacing_.pitch == 0;
        for (; lines_up && expected < place; expected += spacing_.pitch) add(PaddedText());
        add(grapheme);
        expected = place + spacing_.pitch;
      }
      ++place;
    });
  }

  /// The cell is a part of the given text, and so has its slack.
  void add(std::string_view cell) {
    if (width_ == 0 && text::trim(cell).empty()) is_shaped_ = true;
    if (++width_ > limits::kCells) return;
    Pen pen(grid_.text_.room(cell.size()));
    pen.text(PaddedText::trust(cell));
    grid_.text_.commit(pen.at());
    grid_.cell_starts_.push_back(static_cast<std::uint32_t>(grid_.text_.size()));
  }

  /// A row's cells, and in a spaced grid the columns that its trailing blanks reach.
  [[nodiscard]] std::size_t width_of(std::size_t row) const {
    const std::size_t cells = grid_.row_starts_[row + 1] - grid_.row_starts_[row];
    if (!spacing_.is_spaced() || given_.is_cells(row)) return cells;
    const std::string_view line = without_line_break(given_.row(row)[0]);
    const std::size_t trailing = text::count_graphemes(line.substr(text::trim_end(line).size()));
    const std::size_t reached = (cells == 0 ? trailing + 1 : trailing) / spacing_.pitch;
    return std::min(grid_.cols_, cells + reached);
  }

  Problem check_widths() const {
    const std::size_t first = width_of(0);
    for (std::size_t row = 1; row < given_.row_count(); ++row) {
      if (const std::size_t width = width_of(row); width != first) {
        return Problem(Code::kRaggedGrid, "row {} has {}, row 1 has {}", row + 1,
                       counted(width, "cell"), first);
      }
    }
    return {};
  }

  const GridText& given_;
  Grid& grid_;
  char separator_ = 0;
  Spacing spacing_;
  std::size_t width_ = 0;
  bool is_shaped_ = false;
};

Problem Grid::read(const GridText& given) {
  text_.clear();
  cell_starts_.resize(1);
  row_starts_.resize(1);
  cols_ = 0;
  GridText bare;
  TextStore texts;
  return RowReader(remove_margins(given, bare, texts) ? bare : given, *this).read();
}

}  // namespace puzzlemill::wordsearch
