#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/padded_text.hpp"

namespace puzzlemill::story {

/// The words of stories, as given. The texts belong to the caller.
struct Theme {
  std::vector<PaddedText> things;
  std::vector<PaddedText> parts;
  std::vector<PaddedText> properties;
  std::vector<PaddedText> plural_parts;
  bool lists_plurals = false;  ///< Otherwise English spelling decides.
  PaddedText refusal;
  PaddedText ending;
  std::string_view singular_verb = "is";
  std::string_view plural_verb = "are";
};

/// The shape of a story.
struct Plot {
  std::uint64_t refusals = 5;
  bool distinct = false;
  bool agree = false;
};

}  // namespace puzzlemill::story
