#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace puzzlemill::story {

/// The texts that may stand in one place of a sentence: sorted, different and not empty.
using Alternatives = std::vector<std::string_view>;

/// Where one alternative begins with another: the bytes with which it goes on. Unless what follows
/// their place can begin with one of those, they are never mistaken for each other.
std::bitset<256> continuations_in(const Alternatives& sorted);

/// Two alternatives for one place that can lead to the same sentence, as "a" + "bc" and "ab" + "c"
/// do, if there are any.
std::optional<std::pair<std::string_view, std::string_view>> find_ambiguity(
    std::span<const Alternatives> sentence);

}  // namespace puzzlemill::story
