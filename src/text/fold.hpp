#pragma once

#include <array>
#include <atomic>
#include <cstddef>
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
  /// The character may join its neighbours or fold to several: use append_folded().
  static constexpr char32_t kNeedsContext = 0x110000;

  explicit CharacterFolder(Folding folding)
      : folding_(folding), table_(tables[folding.variant()].data()) {}

  char32_t operator()(char32_t code_point) const {
    if (code_point < kTableSize) [[likely]] {
      const char32_t entry = table_[code_point].load(std::memory_order_relaxed);
      if (entry != 0) [[likely]] {
        return entry - 1;
      }
    }
    return work_out(code_point);
  }

 private:
  static constexpr std::size_t kTableSize = 0x20000;
  /// An entry is the answer plus one. Threads that race to fill it write the same value.
  using Entry = std::atomic<char32_t>;
  static inline constinit std::array<std::array<Entry, kTableSize>, Folding::kVariants> tables{};

  [[nodiscard]] char32_t work_out(char32_t code_point) const;

  Folding folding_;
  Entry* table_;
};

}  // namespace puzzlemill::text
