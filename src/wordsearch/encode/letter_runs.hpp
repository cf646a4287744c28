#pragma once

#include <algorithm>
#include <cstddef>

#include "base/bytes16.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"
#include "wordsearch/encode/symbol.hpp"

namespace puzzlemill::wordsearch {

/// The hot loop of folding rows and words: the characters that simply become one letter each.
template <text::CharacterFolder::Setting Setting>
class LetterRuns {
 public:
  explicit LetterRuns(text::Folding folding)
      : fold_(folding), lower_(folding.case_sensitive ? Bytes16{} : Bytes16{} + 0x20) {}

  /// Folds from `at` for as long as that holds, and moves both pointers on. It may stop sooner, at
  /// a character that is rare or new to it. The text is padded, and `to` has slack.
  [[gnu::always_inline]] void fold(const char*& at, const char* end, Symbol*& to) const {
    while (at < end) {
      if ((*at & 0x80) == 0) {
        const std::size_t run = fold_ascii(at, static_cast<std::size_t>(end - at), to);
        if (run == 0) return;
        at += run;
        to += run;
      } else if (static_cast<std::uint8_t>(*at) >= 0xE0) {
        if (!fold_alike<3>(at, end, to)) return;
      } else if (!fold_eight(at, end, to) && !fold_alike<2>(at, end, to)) {
        return;
      }
    }
  }

 private:
  using Words = std::uint16_t __attribute__((vector_size(16)));

  /// Up to eight characters of two bytes, without a branch for each. It does nothing unless several
  /// come together, as in Cyrillic or Greek, and all are letters.
  [[gnu::always_inline]] bool fold_eight(const char*& at, const char* end, Symbol*& to) const {
    const auto pairs = load<Words>(at);
    const std::size_t alike = count_while(where((pairs & 0xE0) == 0xC0));
    if (alike <= 2) return false;
    const std::size_t bytes = std::min(alike, static_cast<std::size_t>(end - at));
    const auto inside = std::bit_cast<Words>(first_bytes(bytes));
    const Words decoded = (pairs & 0x1F) << 6 | (pairs >> 8 & 0x3F);
    const Words written = (decoded & inside) | ((Words{} + decoded[0]) & ~inside);
    Symbol in_any = 0;
#pragma GCC unroll 8
    for (int lane = 0; lane < 8; ++lane)
      in_any |= to[lane] = fold_.if_letter(written[lane], Setting);
    if ((in_any & text::CharacterFolder::kNoLetter) != 0) return false;
    at += bytes;
    to += bytes / 2;
    return true;
  }

  /// Characters of one size, as the letters of a script are. Returns whether there were any.
  template <int Bytes>
  [[gnu::always_inline]] bool fold_alike(const char*& at, const char* end, Symbol*& to) const {
    const char* const start = at;
    for (; at < end; at += Bytes) {
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(at);
      const char32_t lead = bytes[0] - (Bytes == 2 ? 0xC0U : 0xE0U);
      if (lead >= (Bytes == 2 ? 32 : 16)) break;
      char32_t written = (lead << 6) + bytes[1] - 0x80;
      if constexpr (Bytes == 3) written = (written << 6) + bytes[2] - 0x80;
      const Symbol letter = fold_.if_letter(static_cast<std::uint16_t>(written), Setting);
      if ((letter & text::CharacterFolder::kNoLetter) != 0) break;
      *to++ = letter;
    }
    return at != start;
  }

  /// Up to sixteen of the letters A to Z at once.
  std::size_t fold_ascii(const char* from, std::size_t most, Symbol* to) const {
    static_assert(kSymbolSlack >= 16);
    const auto bytes = load<Bytes16>(from);
    const auto store_eight = [](Symbol* eight, Bytes16 widened) {
      const auto words = std::bit_cast<Words>(widened);
      store(eight, __builtin_shufflevector(words, Words{}, 0, 8, 1, 9, 2, 10, 3, 11));
      store(eight + 4, __builtin_shufflevector(words, Words{}, 4, 12, 5, 13, 6, 14, 7, 15));
    };
    const Bytes16 letters = bytes | lower_;
    store_eight(to, __builtin_shufflevector(letters, Bytes16{}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20,
                                            5, 21, 6, 22, 7, 23));
    store_eight(to + 8, __builtin_shufflevector(letters, Bytes16{}, 8, 24, 9, 25, 10, 26, 11, 27,
                                                12, 28, 13, 29, 14, 30, 15, 31));
    return std::min<std::size_t>(count_while(letters_in(bytes)), most);
  }

  text::CharacterFolder fold_;
  Bytes16 lower_;
};

}  // namespace puzzlemill::wordsearch
