#pragma once

#include <array>
#include <cstddef>
#include <mutex>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "text/fold.hpp"
#include "wordsearch/encode/alphabet.hpp"
#include "wordsearch/encode/word_set.hpp"
#include "wordsearch/model/spellings.hpp"

namespace puzzlemill::wordsearch {

/// The words to look for in a puzzle that lists none. All threads share one.
class Dictionary {
 public:
  /// The entries that count under one folding.
  struct Compiled {
    [[nodiscard]] Spellings spellings() const { return {texts, false, slots}; }

    std::vector<PaddedText> texts;
    std::vector<Spellings::Slot> slots;
    WordSet folded;
    Alphabet alphabet;
    WordSet coded;
    bool is_coded = false;
  };

  static constexpr std::size_t kDefaultMinLength = 3;

  /// `lines` is UTF-8, with one entry a line.
  Dictionary(std::string_view lines, std::size_t min_length)
      : lines_(lines), min_length_(min_length) {}

  /// Compiles on first use.
  const Compiled& compiled(text::Folding folding) const;

 private:
  void compile(text::Folding folding, Compiled& compiled) const;

  Buffer lines_;
  std::size_t min_length_;
  mutable std::array<std::once_flag, text::Folding::kVariants> once_;
  mutable std::array<Compiled, text::Folding::kVariants> compiled_;
};

}  // namespace puzzlemill::wordsearch
