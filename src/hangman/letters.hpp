#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/problem.hpp"
#include "text/characters.hpp"

namespace puzzlemill::hangman {

/// One grapheme of a word or of some guesses.
struct Sign {
  [[nodiscard]] bool is_letter() const { return category == text::Category::kLetter; }

  std::string shown;  ///< In upper case.
  std::string key;    ///< Equal for the two cases of a letter.
  text::Category category;
};

void split_signs(std::string_view written, std::vector<Sign>& signs);

/// The letters among some guesses. Spaces and punctuation are skipped, and anything else is a
/// problem with the field called `name`.
Problem split_guesses(std::string_view written, std::string_view name, std::vector<Sign>& letters);

}  // namespace puzzlemill::hangman
