#include <algorithm>

#include "base/bytes16.hpp"
#include "base/limits.hpp"
#include "text/characters.hpp"
#include "text/utf8.hpp"
#include "wordsearch/encode/encode.hpp"

namespace puzzlemill::wordsearch {
namespace {

bool reshape(Board& board, std::size_t rows, std::size_t cols) {
  if (cols == 0 || rows * cols > limits::kCells) return false;
  board.reshape(Shape::of(rows, cols));
  return true;
}

/// Sixteen cells of a row such as `CAT`, of which `count` are real.
struct TouchingCells {
  static constexpr std::size_t kPitch = 1;
  static Bytes16 read(const char* from, std::size_t /*count*/, Bytes16& /*others*/) {
    return load<Bytes16>(from);
  }
};

/// The same of a row such as `C A T`. The caller's `count` is of the spaces.
struct SpacedCells {
  static constexpr std::size_t kPitch = 2;
  static Bytes16 read(const char* from, std::size_t count, Bytes16& others) {
    const auto low = load<Bytes16>(from);
    const auto high = load<Bytes16>(from + 16);
    const Bytes16 gaps = __builtin_shufflevector(low, high, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21,
                                                 23, 25, 27, 29, 31);
    others |= (gaps ^ ' ') & first_bytes(count);
    return __builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28,
                                   30);
  }
};

/// Rows of the letters A to Z, sixteen cells at a time and checked once at the end.
template <class Cells>
bool encode_plain_rows(std::span<const PaddedText> rows, text::Folding folding, Board& board) {
  const std::size_t bytes = rows[0].size();
  const std::size_t cols = (bytes + Cells::kPitch - 1) / Cells::kPitch;
  if (!reshape(board, rows.size(), cols)) return false;
  const Bytes16 lower = folding.case_sensitive ? Bytes16{} : Bytes16{} + 0x20;
  const std::size_t tail = (cols - 1) / 16 * 16;
  const Bytes16 in_tail = first_bytes(cols - tail);
  const std::size_t gaps_in_tail = bytes / 2 - std::min(tail, bytes / 2);
  const Cell stride = board.shape().stride;
  Letter* to = board.cells();
  Bytes16 others{};
  for (const PaddedText row : rows) {
    if (row.size() != bytes) return false;
#pragma GCC unroll 2
    for (std::size_t col = 0; col < tail; col += 16) {
      const Bytes16 cells = Cells::read(row.data() + col * Cells::kPitch, 16, others);
      others |= non_letters(cells);
      store(to + col, cells | lower);
    }
    const Bytes16 cells = Cells::read(row.data() + tail * Cells::kPitch, gaps_in_tail, others);
    others |= non_letters(cells) & in_tail;
    store(to + tail, (cells | lower) & in_tail);
    to += stride;
  }
  return !any(others);
}

/// One character at a time, in any script.
class CharacterCoder {
 public:
  CharacterCoder(text::Folding folding, const Alphabet& alphabet)
      : fold_(folding), alphabet_(alphabet) {}

  /// Fails on whatever may separate cells or shape the grid.
  bool encode(const char*& at, Letter& letter) const {
    const char32_t written = text::decode(at);
    const char32_t character = fold_(written);
    if (character == text::CharacterFolder::kDropped) [[unlikely]] {
      if (written == ',' || written == ';' || text::is_blank(written)) return false;
    }
    letter = alphabet_.code_of(character);
    return character != text::CharacterFolder::kNeedsContext;
  }

  bool encode_string(std::string_view row, bool spaced, std::span<Letter> letters) const {
    const char* at = row.data();
    const char* const end = at + row.size();
    for (Letter& letter : letters) {
      if (at == end || !encode(at, letter)) return false;
      if (spaced && at != end && *at++ != ' ') return false;
    }
    return at == end;
  }

  bool encode_cells(std::span<const PaddedText> cells, std::span<Letter> letters) const {
    if (cells.size() != letters.size()) return false;
    for (std::size_t col = 0; col < cells.size(); ++col) {
      if (!encode_string(cells[col], false, letters.subspan(col, 1))) return false;
    }
    return true;
  }

 private:
  text::CharacterFolder fold_;
  const Alphabet& alphabet_;
};

bool encode_characters(const GridText& given, const CharacterCoder& coder, Board& board) {
  std::size_t cols = given.row(0).size();
  bool spaced = false;
  if (!given.is_cells(0)) {
    const std::string_view first = given.row(0)[0];
    spaced = first.find(' ') != std::string_view::npos;
    cols = static_cast<std::size_t>(
        std::ranges::count_if(first, [](char byte) { return (byte & 0xC0) != 0x80; }));
    if (spaced) cols = (cols + 1) / 2;
  }
  if (!reshape(board, given.row_count(), cols)) return false;
  for (std::size_t row = 0; row < given.row_count(); ++row) {
    const std::span letters(board.cells() + board.shape().cell({static_cast<int>(row), 0}), cols);
    const bool encoded = given.is_cells(row)
                             ? coder.encode_cells(given.row(row), letters)
                             : coder.encode_string(given.row(row)[0], spaced, letters);
    if (!encoded) return false;
  }
  return true;
}

}  // namespace

bool encode_simple_grid(const GridText& given, text::Folding folding, const Alphabet& alphabet,
                        Board& board) {
  if (given.row_count() == 0) return false;
  if (given.is_all_strings()) {
    const PaddedText first = given.items()[0];
    if (first.size() > 2 && first[1] == ' ') {
      if (encode_plain_rows<SpacedCells>(given.items(), folding, board)) return true;
    } else if (!first.empty() && (first[0] & 0x80) == 0) {
      if (encode_plain_rows<TouchingCells>(given.items(), folding, board)) return true;
    }
  }
  return encode_characters(given, CharacterCoder(folding, alphabet), board);
}

bool encode_folded_grid(const Grid& folded, const Alphabet& alphabet, Board& board) {
  const Shape shape = folded.shape();
  board.reshape(shape);
  for (Square at; at.row < shape.rows; ++at.row) {
    for (at.col = 0; at.col < shape.cols; ++at.col) {
      const std::string_view cell = folded.at(at);
      const char* next = cell.data();
      board.cells()[shape.cell(at)] = cell.empty() ? kHole : alphabet.code_of(text::decode(next));
      if (next != cell.data() + cell.size()) return false;
    }
  }
  return true;
}

}  // namespace puzzlemill::wordsearch
