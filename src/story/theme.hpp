#pragma once

#include <cstdint>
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
  PaddedText singular_verb;
  PaddedText plural_verb;
};

const Theme& default_theme();

/// The shape of a story.
struct Plot {
  std::uint64_t refusals = 5;
  bool distinct = false;
  bool agree = false;
};

}  // namespace puzzlemill::story
