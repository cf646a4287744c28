#include "wordsearch/encode/symbol_grid.hpp"

#include <array>

#include "base/limits.hpp"
#include "text/characters.hpp"
#include "wordsearch/encode/letter_runs.hpp"

namespace puzzlemill::wordsearch {
namespace {

using text::CharacterFolder;

bool may_shape_the_grid(char32_t written, Symbol folded) {
  return folded == CharacterFolder::kDropped &&
         (written == ',' || written == ';' || text::is_blank(written));
}

/// Folds one row after another. Each function returns where its cells end, or null if the grid must
/// be split.
class RowFolder {
 public:
  explicit RowFolder(CellFolder& folder) : folder_(folder), fold_(folder.characters()) {}

  [[nodiscard]] Symbol symbol_of(PaddedText cell) const {
    // One byte is ASCII, which folds to one letter or none, except that CR may join LF.
    return cell.size() == 1 && cell[0] != '\r' ? fold_(static_cast<std::uint8_t>(cell[0]))
                                               : folder_.symbol_of(cell);
  }

  [[gnu::noinline]] Symbol* fold_array(std::span<const PaddedText> cells, Symbol* to) const {
    for (const PaddedText& cell : cells) *to++ = symbol_of(cell);
    return to;
  }

  Symbol* fold_touching(PaddedText line, Symbol* to) const {
    if (LatinTable::suits(line)) {
      if (Symbol* const end = folder_.latin().fold(line, to)) return end;
      learn_latin(line);
    }
    return fold_any_touching(line, to);
  }

  [[gnu::noinline]] void learn_latin(PaddedText line) const {
    for (const char *at = line.data(), *end = at + line.size(); at < end;) {
      const char* const start = at;
      const char32_t written = text::decode(at);
      const Symbol symbol = fold_(written);
      if (written >= LatinTable::kCharacters || symbol > CharacterFolder::kSeveral ||
          may_shape_the_grid(written, symbol))
        return;
      folder_.latin().learn(written, symbol == CharacterFolder::kSeveral
                                         ? folder_.symbol_of(PaddedText::trust({start, at}))
                                         : symbol);
    }
  }

  [[gnu::noinline]] Symbol* fold_any_touching(PaddedText line, Symbol* to) const {
    const LetterRuns<CharacterFolder::kInGrid> runs(folder_.folding());
    const CharacterFolder fold = fold_;
    const char* at = line.data();
    const char* const end = at + line.size();
    const char* base = nullptr;  // Of the last cell, if marks may join it.
    for (;; ++to) {
      const char* const run = at;
      runs.fold(at, end, to);
      if (at == end) return to;
      if (at != run) base = text::last_character(at);
      const char* const start = at;
      const char32_t written = text::decode(at);
      const Symbol symbol = fold(written);
      if (CharacterFolder::is_mark(symbol)) {
        // Each mark folds the cell again, so a long run of them is left to the general way.
        if (base == nullptr || at - base > kLongestWithMarks) return nullptr;
        *--to = folder_.symbol_of(PaddedText::trust({base, at}));
      } else if (symbol == CharacterFolder::kIntricate || may_shape_the_grid(written, symbol)) {
        return nullptr;
      } else {
        base = symbol == CharacterFolder::kDropped ? nullptr : start;
        *to = symbol == CharacterFolder::kSeveral
                  ? folder_.symbol_of(PaddedText::trust({start, at}))
                  : symbol;
      }
    }
  }

  [[gnu::noinline]] Symbol* fold_separated(PaddedText line, std::string_view gap,
                                           Symbol* to) const {
    const CharacterFolder fold = fold_;
    const char gap_start = gap.front();
    const char gap_end = gap.back();
    const char* at = line.data();
    const char* const end = at + line.size();
    while (at < end) {
      const char* const start = at;
      const char32_t written = text::decode(at);
      Symbol symbol = fold(written);
      if (!CharacterFolder::is_letter(symbol) || *at != gap_start) [[unlikely]] {
        if (symbol > CharacterFolder::kSeveral || may_shape_the_grid(written, symbol))
          return nullptr;
        if (symbol != CharacterFolder::kDropped) at = after_marks(at, end);
        if (!CharacterFolder::is_letter(symbol) || text::last_character(at) != start)
          symbol = folder_.symbol_of(PaddedText::trust({start, at}));
      }
      *to++ = symbol;
      if (at == end) return to;
      if (*at != gap_start || at[gap.size() - 1] != gap_end) return nullptr;
      at += gap.size();
    }
    // A comma at the end makes one more column, but a space does not.
    return gap == " " ? to : nullptr;
  }

 private:
  static constexpr std::ptrdiff_t kLongestWithMarks = 15;

  const char* after_marks(const char* at, const char* end) const {
    for (const char* next = at; at < end && CharacterFolder::is_mark(fold_(text::decode(next)));)
      at = next;
    return at;
  }

  CellFolder& folder_;
  CharacterFolder fold_;
};

/// What follows a row's first cell, if that sets cells apart: one or two bytes.
std::string_view gap_in(std::string_view line) {
  if (line.empty()) return {};
  line.remove_prefix(text::grapheme_size(line));
  if (line.size() < 2 || (line[0] != ',' && line[0] != ';' && line[0] != '\t' && line[0] != ' '))
    return {};
  return line.substr(0, line[0] > ' ' && line[1] == ' ' ? 2 : 1);
}

/// As many as any row has. The next row is written over the rest.
void add_guards(Symbol* row_end) {
  static_assert(Shape::kSmallSide <= kSymbolSlack);
  store(row_end, std::array<Symbol, Shape::kSmallSide>{});
}

}  // namespace

bool SymbolGrid::fold_regular(const GridText& given, CellFolder& folder) {
  const std::size_t rows = given.row_count();
  // Until its cells are counted, a row needs room for a symbol a byte.
  constexpr std::size_t kLongestRow = std::size_t{1} << 20;
  if (rows == 0) return false;
  const bool is_cells = given.is_cells(0);
  const std::string_view gap = is_cells ? "" : gap_in(given.row(0)[0]);
  const RowFolder reader(folder);
  for (std::size_t row = 0; row < rows; ++row) {
    if (given.is_cells(row) != is_cells) return false;
    const std::span<const PaddedText> items = given.row(row);
    const std::size_t most = is_cells ? items.size() : items[0].size();
    if (most > kLongestRow) return false;
    Symbol* const first = begin_row(row, most);
    Symbol* const end = is_cells      ? reader.fold_array(items, first)
                        : gap.empty() ? reader.fold_touching(items[0], first)
                                      : reader.fold_separated(items[0], gap, first);
    if (end == nullptr || end == first) return false;
    const auto cols = static_cast<std::size_t>(end - first);
    if (row == 0) {
      if (rows * cols > limits::kCells) return false;
      shape_ = Shape::of(rows, cols);
    }
    if (end != first + shape_.cols) return false;
    add_guards(end);
  }
  return true;
}

void SymbolGrid::fold(const Grid& written, CellFolder& folder) {
  shape_ = written.shape();
  const RowFolder reader(folder);
  for (Square at; at.row < shape_.rows; ++at.row) {
    Symbol* to = begin_row(at.row, shape_.cols);
    for (at.col = 0; at.col < shape_.cols; ++at.col) *to++ = reader.symbol_of(written.at(at));
    add_guards(to);
  }
}

Symbol* SymbolGrid::begin_row(std::size_t row, std::size_t room) {
  const std::size_t start = row * shape_.stride;
  return at_least(symbols_, start + room + 2 * kSymbolSlack) + start;
}

}  // namespace puzzlemill::wordsearch
