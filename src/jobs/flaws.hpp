#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

#include "base/problem.hpp"
#include "wordsearch/model/request.hpp"
#include "wordsearch/model/solution.hpp"

namespace puzzlemill::jobs {

/// What can be wrong with a word search that has an answer.
enum Flaw : std::uint8_t { kMissing, kRepeated, kWrongAnswer };
inline constexpr std::array<std::string_view, 3> kFlawNames = {"missing", "repeated",
                                                               "wrong_answer"};
using Flaws = std::bitset<kFlawNames.size()>;

/// If the puzzle has any of some flaws, a `flawed` problem that names the words.
Problem find_flaws(Flaws flaws, const wordsearch::Request& request,
                   const wordsearch::Solution& solution);

}  // namespace puzzlemill::jobs
