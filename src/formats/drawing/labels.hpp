#pragma once

#include <string_view>

namespace puzzlemill::drawing {

/// The few words that a page has of its own.
struct Labels {
  std::string_view language;
  std::string_view word_search;
  std::string_view hangman;
  std::string_view name;
  std::string_view answers;
  std::string_view page;  ///< With {} for the number.
};

/// They are English for a language that is not known here.
const Labels& labels_in(std::string_view language_tag);

}  // namespace puzzlemill::drawing
