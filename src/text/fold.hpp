#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/buffer.hpp"

namespace puzzlemill::text {

/// Which differences between two spellings do not count.
struct Folding {
  static constexpr std::size_t kVariants = 4;

  [[nodiscard]] constexpr std::size_t variant() const {
    return (case_sensitive ? 2 : 0) + (ignore_accents ? 1 : 0);
  }

  bool case_sensitive = false;
  bool ignore_accents = false;
};

/// Appends the letters by which text is compared: NFC, fully case folded, perhaps without accents,
/// and without spaces, punctuation and invisible characters.
void append_folded(std::string_view text, Folding folding, Buffer& out);
std::string folded(std::string_view text, Folding folding = {});

void append_nfc(std::string_view text, Buffer& out);

/// Folds one character at a time, from a table that fills on first use. Most text in most scripts
/// needs nothing more, and full normalisation costs many times a puzzle's search.
class CharacterFolder {
 public:
  static constexpr char32_t kDropped = 0;
  // These stand for no one letter.
  static constexpr char32_t kSeveral = 0x110000;  ///< It stands alone, but folds to several.
  /// It joins the grapheme before it, but no letter changes by that, as with most vowel signs.
  static constexpr char32_t kInertMark = 0x110001;
  static constexpr char32_t kMark = 0x110002;  ///< It joins that grapheme, and may change it.
  static constexpr char32_t kIntricate = 0x110003;

  static constexpr bool is_letter(char32_t folded) { return folded - 1 < kSeveral - 1; }
  static constexpr bool is_mark(char32_t folded) { return folded == kInertMark || folded == kMark; }

  explicit CharacterFolder(Folding folding)
      : folding_(folding), table_(tables[folding.variant()].data()) {}

  /// In a word, graphemes do not matter, so an inert mark is a letter.
  enum Setting : std::uint8_t { kInGrid, kInWord };

  char32_t operator()(char32_t code_point, Setting setting = kInGrid) const {
    const char32_t known = if_letter(code_point, setting);
    if (known != kUnknown) [[likely]] {
      return known & ~kNoLetter;
    }
    return work_out(code_point, folding_)[setting];
  }

  /// For a loop that leaves all but letters to a slower one. The answer has the bit kNoLetter
  /// unless it is a letter that the table already knows.
  [[nodiscard]] char32_t if_letter(char32_t code_point, Setting setting) const {
    if (code_point >= kTableSize) return kUnknown;
    return std::atomic_ref(table_[code_point][setting]).load(std::memory_order_relaxed) - 1;
  }
  static constexpr char32_t kNoLetter = char32_t{1} << 31;

 private:
  static constexpr char32_t kUnknown = ~char32_t{0};
  static constexpr std::size_t kTableSize = 0x20000;
  /// What if_letter() gives in each setting, plus one. Threads that race to fill an entry write the
  /// same values.
  using Entry = std::array<char32_t, 2>;
  static inline std::array<std::array<Entry, kTableSize>, Folding::kVariants> tables;

  // It is static so that a folder's address is never taken, and it stays in registers.
  static std::array<char32_t, 2> work_out(char32_t code_point, Folding folding);

  Folding folding_;
  Entry* table_;
};

}  // namespace puzzlemill::text
