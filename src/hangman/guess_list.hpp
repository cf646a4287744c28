#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"

namespace puzzlemill::hangman {

/// Guesses of letters, and of whole words between them. Its texts belong to the caller.
struct GuessList {
  struct Word {
    std::size_t after;  ///< So many bytes of the letters.
    PaddedText text;
  };

  void clear() {
    letters = {};
    words.clear();
    has_words = false;
  }
  /// Adds a letter or a word. `scratch` holds the letters so far.
  void add(PaddedText entry, Buffer& scratch);
  /// Each letter and each word, in order.
  [[nodiscard]] std::vector<std::string_view> entries() const;

  PaddedText letters;
  std::vector<Word> words = {};
  bool has_words = false;  ///< For a table of fields to point to.
};

}  // namespace puzzlemill::hangman
