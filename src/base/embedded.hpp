#pragma once

#include <string_view>

/// Texts from data/ that the build puts into the program. Seeded stories and puzzles are drawn from
/// them, so they may never change. A list has an entry on each line.
namespace puzzlemill::embedded {

extern const std::string_view kWords;
extern const std::string_view kRudeWords;

// The default theme.
extern const std::string_view kThings;
extern const std::string_view kParts;
extern const std::string_view kProperties;
extern const std::string_view kRefusal;
extern const std::string_view kEnding;

// The built-in grammars.
extern const std::string_view kBedtime;
extern const std::string_view kNotMine;
extern const std::string_view kQuestions;

}  // namespace puzzlemill::embedded
