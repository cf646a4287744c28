#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "base/buffer.hpp"
#include "base/bytes16.hpp"
#include "base/random.hpp"
#include "text/fold.hpp"
#include "wordsearch/encode/latin_table.hpp"
#include "wordsearch/encode/long_cells.hpp"

namespace puzzlemill::wordsearch {

/// Folds cells to symbols and words to letters. It remembers the short texts that it has folded,
/// since a script has few, and normalising one costs as much as searching a word.
class CellFolder {
 public:
  /// Comes before each puzzle. Symbols of long cells from earlier puzzles may lose their meaning.
  void begin(text::Folding folding) {
    if (folding.variant() != folding_.variant()) latin_.reset();
    folding_ = folding;
    variant_bits_ = 0x80 | folding.variant() << 4;
    if (long_cells_) forget_if_crowded();
  }

  [[nodiscard]] text::Folding folding() const { return folding_; }
  [[nodiscard]] text::CharacterFolder characters() const { return text::CharacterFolder(folding_); }

  Symbol symbol_of(PaddedText cell) {
    if (cell.size() >= sizeof(Key)) [[unlikely]] {
      return fold(cell);
    }
    const Key key = key_of(cell);
    const Memo& memo = memory_[slot_of(key)];
    return memo.key == key ? memo.symbol : fold_unknown(cell);
  }

  /// Replaces `letters` with those of the words. It stops at a word that has none, and fails.
  bool fold_words(std::span<const PaddedText> words, SymbolWords& letters);
  /// Whether those words were plain in the sense of Spellings.
  [[nodiscard]] bool words_were_plain() const { return words_were_plain_; }

  /// For this folding.
  LatinTable& latin() { return *(latin_ ? latin_ : latin_ = std::make_unique<LatinTable>()); }

  /// Null until there is one.
  [[nodiscard]] const std::shared_ptr<LongCells>& long_cells() const { return long_cells_; }

 private:
  static constexpr int kSlotBits = 11;

  /// A text, and in the last byte its size and folding. All zeros is none.
  struct Key {
    bool operator==(const Key&) const = default;

    std::uint64_t low;
    std::uint64_t high;
  };
  struct Memo {
    Key key;
    Symbol symbol;
  };
  using Memory = std::array<Memo, std::size_t{1} << kSlotBits>;

  [[nodiscard]] Key key_of(PaddedText cell) const {
    const std::uint8_t* const inside = first_bytes_in_memory(cell.size());
    return {load<std::uint64_t>(cell.data()) & load<std::uint64_t>(inside),
            (load<std::uint64_t>(cell.data() + 8) & load<std::uint64_t>(inside + 8)) |
                (variant_bits_ | cell.size()) << 56};
  }
  static std::size_t slot_of(Key key) {
    return (key.low + key.high) * kGoldenStep >> (64 - kSlotBits);
  }

  std::size_t fold_rest(PaddedText word, const char* at, std::size_t length, SymbolWords& words);
  Symbol fold_unknown(PaddedText cell);
  Symbol fold(PaddedText cell);
  void forget_if_crowded();

  text::Folding folding_;
  std::size_t variant_bits_ = 0;
  /// A hash table with linear probing. Most puzzles need none, so at first all share an empty one.
  static inline constinit Memory no_memory{};
  const Memo* memory_ = no_memory.data();
  std::unique_ptr<Memory> own_memory_;
  std::size_t remembered_ = 0;
  std::shared_ptr<LongCells> long_cells_;
  std::unique_ptr<LatinTable> latin_;
  Buffer folded_;
  bool words_were_plain_ = false;
};

}  // namespace puzzlemill::wordsearch
