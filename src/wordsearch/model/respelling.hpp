#pragma once

#include <string>
#include <string_view>

#include "base/buffer.hpp"
#include "text/language.hpp"

namespace puzzlemill::wordsearch {

/// Another way to write a puzzle's cells and words, in which a plain search finds what an option
/// adds: by a language's rules, or with one more letter for both a hole and a phrase's space.
struct Respelling {
  void append_cell(std::string_view cell, Buffer& out) const;
  void append_word(std::string_view word, Buffer& out) const;

  /// The same for two that do the same.
  [[nodiscard]] std::string name() const;

  text::Language language{};
  bool marks_spaces = false;
  bool case_sensitive = false;
};

}  // namespace puzzlemill::wordsearch
