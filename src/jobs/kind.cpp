#include "jobs/kind.hpp"

#include <array>

namespace puzzlemill::jobs {
namespace {

constexpr auto kKinds = std::to_array<Kind>({
    {"wordsearch", "words missing repeated leftover verdicts", make_wordsearch_handler},
    {"hangman", "status pattern wrong lives art", make_hangman_handler},
    {"story", "seed index thing text", make_story_handler},
    {"hangman_hint", "candidates examples guess", make_hint_handler},
    {"hangman_play", "guesses status misses frames", make_play_handler},
});
static_assert(kKinds.size() <= Tally::kMostKinds);

}  // namespace

std::span<const Kind> kinds() { return kKinds; }

}  // namespace puzzlemill::jobs
