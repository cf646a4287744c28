#pragma once

#include <cstdint>
#include <string>

#include "story/grammar/rules.hpp"
#include "story/learned_theme.hpp"

namespace puzzlemill::story {

/// How many ways there are to make a story. Several may give the same text.
struct Possibilities {
  enum Kind : std::uint8_t { kExactly, kAtMost, kEndless };

  [[nodiscard]] std::string text() const;

  Kind kind = kEndless;
  std::string digits = {};
};

/// It is `too_large` if the number has over a million digits.
Problem count_possibilities(const grammar::Rules& rules, Possibilities& possibilities);

/// The theme must be able to tell that plot.
Possibilities count_possibilities(const LearnedTheme& theme, const Plot& plot);

}  // namespace puzzlemill::story
