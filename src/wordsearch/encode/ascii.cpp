#include "wordsearch/encode/ascii.hpp"

#include <algorithm>
#include <array>

#include "base/bytes16.hpp"
#include "base/limits.hpp"
#include "text/characters.hpp"
#include "wordsearch/model/margins.hpp"

namespace puzzlemill::wordsearch {
namespace {

/// A byte's code, and above that these facts about it.
enum Trait : unsigned {
  kIsBeyondAscii = 0x100,
  kIsSpace = 0x200,
  kMayShapeTheGrid = 0x400,
  kIsNotPlain = 0x800
};

using Traits = std::array<std::uint16_t, 256>;

constexpr Traits traits_for(bool case_sensitive) {
  Traits traits{};
  traits.fill(kIsBeyondAscii);
  for (std::uint16_t byte = 0; byte < 0x80; ++byte) {
    const text::Category category = text::kAsciiCategories[byte];
    const bool is_lowered = category == text::Category::kLetter && !case_sensitive;
    traits[byte] = is_ignored(category) ? kHole : is_lowered ? byte | 0x20 : byte;
    if (category == text::Category::kControl || byte == '"' || byte == '\\')
      traits[byte] |= kIsNotPlain;
  }
  traits[' '] |= kIsSpace;
  for (const char byte : std::string_view(",;\t\n\v\f\r")) traits[byte] |= kMayShapeTheGrid;
  return traits;
}

const Traits& traits_under(text::Folding folding) {
  static constexpr std::array kTraits = {traits_for(false), traits_for(true)};
  return kTraits[folding.case_sensitive ? 1 : 0];
}

Bytes16 lower_case_bit(text::Folding folding) {
  return folding.case_sensitive ? Bytes16{} : Bytes16{} + 0x20;
}

/// Sixteen cells of a row such as `CAT`.
struct TouchingCells {
  static constexpr std::size_t kPitch = 1;
  static Bytes16 read(const char* from, std::size_t /*bytes*/) { return load<Bytes16>(from); }
};

/// The same of a row such as `C A T`, of which so many bytes are left.
struct SeparatedCells {
  static constexpr std::size_t kPitch = 2;
  Bytes16 read(const char* from, std::size_t bytes) {
    const auto low = load<Bytes16>(from);
    const auto high = load<Bytes16>(from + 16);
    const Bytes16 gaps = __builtin_shufflevector(low, high, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21,
                                                 23, 25, 27, 29, 31);
    wrong_gaps |= (gaps ^ separator) & first_bytes(bytes / 2);
    return __builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28,
                                   30);
  }

  std::uint8_t separator;
  Bytes16 wrong_gaps = {};
};

enum class RowCheck : std::uint8_t { kLetters, kNotAllLetters, kUnequal };

/// Copies rows to both boards, and codes them as if every cell were a letter.
template <class Cells>
RowCheck copy_rows(std::span<const PaddedText> rows, Cells& reader, Bytes16 lower, Board& board,
                   Board& written) {
  const Cell stride = board.shape().stride;
  const auto cols = static_cast<std::size_t>(board.shape().cols);
  const std::size_t tail = (cols - 1) / 16 * 16;
  const std::size_t bytes = rows[0].size();
  const Bytes16 in_tail = first_bytes(cols - tail);
  Letter* codes = board.cells();
  Letter* copies = written.cells();
  // The last sixteen cells of a row are checked apart, since not all of them are inside it.
  Bytes16 letters = ~Bytes16{};
  Bytes16 letters_in_tail = letters;
  for (const PaddedText row : rows) {
    if (row.size() != bytes) return RowCheck::kUnequal;
#pragma GCC unroll 1
    for (std::size_t col = 0; col < tail; col += 16) {
      const Bytes16 cells = reader.read(row.data() + col * Cells::kPitch, 16 * Cells::kPitch);
      letters &= letters_in(cells);
      store(copies + col, cells);
      store(codes + col, cells | lower);
    }
    const Bytes16 cells =
        reader.read(row.data() + tail * Cells::kPitch, bytes - tail * Cells::kPitch);
    letters_in_tail &= letters_in(cells);
    store(copies + tail, cells & in_tail);
    store(codes + tail, (cells | lower) & in_tail);
    codes += stride;
    copies += stride;
  }
  return any(~letters | (~letters_in_tail & in_tail)) ? RowCheck::kNotAllLetters
                                                      : RowCheck::kLetters;
}

/// Codes every cell by the table, and returns the traits that any has.
unsigned encode_cells(const Board& written, const Traits& traits, Board& board) {
  const Letter* const from = written.cells();
  Letter* const to = board.cells();
  unsigned seen = 0;
#pragma GCC unroll 4
  for (Cell cell = 0, size = written.shape().size(); cell < size; ++cell) {
    const unsigned known = traits[from[cell]];
    seen |= known;
    to[cell] = static_cast<Letter>(known);
  }
  return seen;
}

/// Spaces are holes, unless they set cells apart. They do not if some two letters touch.
bool encode_with_holes(const Board& written, text::Folding folding, Board& board) {
  const unsigned seen = encode_cells(written, traits_under(folding), board);
  if ((seen & (kIsBeyondAscii | kMayShapeTheGrid)) != 0) return false;
  const Letter* const cells = board.cells();
  const Letter* const end = cells + board.shape().size();
  const auto touch = [](Letter left, Letter right) { return left != kHole && right != kHole; };
  return (seen & kIsSpace) == 0 || std::adjacent_find(cells, end, touch) != end;
}

bool reshape(std::size_t rows, std::size_t cols, Board& board, Board& written) {
  if (cols == 0 || rows * cols > limits::kCells) return false;
  board.reshape(Shape::of(rows, cols));
  written.reshape(board.shape());
  return true;
}

/// If some row starts with a blank, short rows end in holes.
bool encode_shaped(std::span<const PaddedText> rows, text::Folding folding, Board& board,
                   Board& written) {
  if (std::ranges::none_of(rows, [](PaddedText row) { return row.starts_with(' '); }) ||
      !reshape(rows.size(), std::ranges::max(rows, {}, &PaddedText::size).size(), board, written))
    return false;
  std::fill_n(written.cells(), written.shape().size(), kHole);
  for (int row = 0; row < std::ssize(rows); ++row)
    std::memcpy(written.cells() + written.shape().cell({row, 0}), rows[row].data(),
                rows[row].size());
  return encode_with_holes(written, folding, board);
}

bool encode_touching(const GridText& given, text::Folding folding, Board& board, Board& written) {
  const std::span<const PaddedText> rows = given.items();
  TouchingCells reader;
  if (!reshape(rows.size(), rows[0].size(), board, written)) return false;
  const RowCheck copied = copy_rows(rows, reader, lower_case_bit(folding), board, written);
  if (copied == RowCheck::kLetters) return true;
  if (may_have_margins(given)) return false;
  return copied == RowCheck::kUnequal ? encode_shaped(rows, folding, board, written)
                                      : encode_with_holes(written, folding, board);
}

/// Arrays of cells of at most one byte.
bool encode_arrays(const GridText& given, text::Folding folding, Board& board, Board& written) {
  const std::size_t cols = given.row(0).size();
  if (!reshape(given.row_count(), cols, board, written)) return false;
  for (int row = 0; row < written.shape().rows; ++row) {
    const std::span<const PaddedText> cells = given.row(row);
    if (!given.is_cells(row) || cells.size() != cols) return false;
    Letter* const to = written.cells() + written.shape().cell({row, 0});
    std::size_t sizes = 0;
#pragma GCC unroll 4
    for (std::size_t col = 0; col < cols; ++col) {
      sizes |= cells[col].size();
      to[col] = static_cast<Letter>(*cells[col].data() * cells[col].size());
    }
    if (sizes > 1) return false;
  }
  const Bytes16 lower = lower_case_bit(folding);
  Bytes16 others{};
  for (Cell cell = 0, size = written.shape().size(); cell < size; cell += 16) {
    const auto cells = load<Bytes16>(written.cells() + cell);
    const Bytes16 present = ~where(cells == 0);
    others |= ~letters_in(cells) & present;
    store(board.cells() + cell, (cells | lower) & present);
  }
  if (!any(others)) return true;
  encode_cells(written, traits_under(folding), board);
  return !may_have_margins(given);
}

bool encode_separated(const GridText& given, text::Folding folding, Board& board, Board& written) {
  const std::span<const PaddedText> rows = given.items();
  const PaddedText first = rows[0];
  if (first.size() < 3 ||
      (first[1] != ' ' && first[1] != ',' && first[1] != ';' && first[1] != '\t'))
    return false;
  // A comma at the end of each row makes one more column, but a space does not.
  if (first.size() % 2 == 0 && first[1] != ' ') return false;
  if (!reshape(rows.size(), (first.size() + 1) / 2, board, written)) return false;
  SeparatedCells reader = {static_cast<std::uint8_t>(first[1])};
  const RowCheck copied = copy_rows(rows, reader, lower_case_bit(folding), board, written);
  if (copied == RowCheck::kUnequal || any(reader.wrong_gaps)) return false;
  return copied == RowCheck::kLetters ||
         (!may_have_margins(given) && (encode_cells(written, traits_under(folding), board) &
                                       (kIsBeyondAscii | kIsSpace | kMayShapeTheGrid)) == 0);
}

/// Returns how many letters it wrote, or 0 beyond ASCII, and adds the word's traits to `seen`.
[[gnu::noinline]] std::size_t encode_phrase(PaddedText word, text::Folding folding, Letter* to,
                                            unsigned& seen) {
  const Traits& traits = traits_under(folding);
  unsigned all = word.size() > PaddedText::kSlack ? unsigned{kIsNotPlain} : 0;
  std::size_t length = 0;
  for (const char byte : word) {
    const unsigned known = traits[static_cast<std::uint8_t>(byte)];
    all |= known;
    to[length] = static_cast<Letter>(known);
    length += static_cast<Letter>(known) != kHole ? 1 : 0;
  }
  seen |= all;
  return (all & kIsBeyondAscii) == 0 ? length : 0;
}

}  // namespace

bool encode_ascii_words(std::span<const PaddedText> words, text::Folding folding, WordSet& coded,
                        bool& are_plain) {
  std::size_t bytes = 0;
#pragma GCC unroll 4
  for (const PaddedText word : words) bytes += word.size();
  coded.start_over(bytes);
  const Bytes16 lower = lower_case_bit(folding);
  unsigned seen = 0;
  const auto write = [&](std::size_t index, Letter* to) -> std::size_t {
    const std::size_t size = words[index].size();
    const auto head = load<Bytes16>(words[index].data());
    if (size - 2 <= 14 && count_while(letters_in(head)) >= size) [[likely]] {
      store(to, head | lower);
      return size;
    }
    return encode_phrase(words[index], folding, to, seen);
  };
  const bool is_coded = coded.fill(words.size(), write);
  are_plain = is_coded && (seen & kIsNotPlain) == 0;
  return is_coded;
}

bool encode_ascii_grid(const GridText& given, text::Folding folding, Board& board, Board& written) {
  const std::span<const PaddedText> rows = given.items();
  if (rows.empty()) return false;
  if (count_before(where(load<Bytes16>(rows[0].data()) >= 0x80)) <
      std::min<std::size_t>(rows[0].size(), 16))
    return false;
  if (!given.is_all_strings()) return encode_arrays(given, folding, board, written);
  return encode_separated(given, folding, board, written) ||
         encode_touching(given, folding, board, written);
}

}  // namespace puzzlemill::wordsearch
