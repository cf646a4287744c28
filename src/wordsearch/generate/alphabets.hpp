#pragma once

#include <span>
#include <string>
#include <string_view>

namespace puzzlemill::wordsearch::generator {

/// How a list is written.
struct Writing {
  std::string_view alphabet;  ///< Empty for a script that is not known here.
  bool runs_leftwards = false;
};

/// By the script that most of the words start with, and by the language if that has this script.
Writing writing_of(std::span<const std::string> words, std::string_view language_tag);

/// An alphabet as a user types it, with each range such as A-Z spelled out.
std::string with_ranges_spelled(std::string_view alphabet);

}  // namespace puzzlemill::wordsearch::generator
