#include "wordsearch/search/bent/bent_searcher.hpp"

#include <algorithm>
#include <set>

namespace puzzlemill::wordsearch {

Problem BentSearcher::run(const EncodedPuzzle& puzzle, const Matches::Wanted& wanted,
                          Solution& solution) {
  // Up to here a word's bitsets cost less than its place in a trie.
  constexpr Cell kFewCells = 1024;
  board_.read(puzzle);
  matches_.begin(puzzle.shape(), puzzle.directions, puzzle.word_count, wanted);
  std::vector<bool> is_done;
  if (board_.words().is_shared() || puzzle.shape().size() > kFewCells) {
    const Trie& trie = board_.words().indexed(own_trie_);
    const bool is_small = SmallBoardWalk::takes(puzzle.shape());
    if (is_small ? small_board_.search(board_, trie, matches_)
                 : trie_descent_.search(board_, trie, matches_))
      return finish(solution);
    // It gave up, perhaps over words that the bitsets will show to be hopeless.
    if (wanted.first_only && !is_small) {
      is_done = trie_descent_.is_found();
    } else {
      matches_.begin(puzzle.shape(), puzzle.directions, puzzle.word_count, wanted);
    }
  }
  return word_by_word_.search(board_, is_done, matches_) ? finish(solution) : StepBudget::problem();
}

Problem BentSearcher::finish(Solution& solution) {
  if (matches_.over_limit()) {
    return too_large(
        "more than {} matches, or {} cells in their paths; count them instead, take the "
        "first_only, or raise --max-matches",
        matches_.wanted().limit, limits::kPathCells);
  }
  matches_.finish(solution);
  return {};
}

Problem BentSearcher::append_matches(const EncodedPuzzle& puzzle, const Matches::Wanted& wanted,
                                     std::vector<Found>& found) {
  Solution listed;
  if (auto problem = run(puzzle, {.first_only = wanted.first_only, .limit = wanted.limit}, listed))
    return problem;
  for (const Match& match : listed.matches) {
    const Path path = listed.path_of(match);
    found.push_back({match.word(), {path.begin(), path.end()}});
  }
  return {};
}

Problem BentSearcher::run_with(std::vector<Found> others, const EncodedPuzzle& puzzle,
                               const Matches::Wanted& wanted, Solution& solution) {
  if (auto problem = append_matches(puzzle, wanted, others)) return problem;
  std::ranges::sort(others, [&](const Found& a, const Found& b) {
    return a.word != b.word ? a.word < b.word : comes_before(a.cells, b.cells, puzzle.shape());
  });
  matches_.begin(puzzle.shape(), puzzle.directions, puzzle.word_count, wanted);
  std::set<std::pair<WordIndex, std::vector<std::uint32_t>>> seen;
  for (const auto& [word, path] : others) {
    std::vector<std::uint32_t> cells;
    if (!wanted.first_only) cells = path;
    std::ranges::sort(cells);
    if (seen.emplace(word, std::move(cells)).second) matches_.add(word, path);
  }
  return finish(solution);
}

}  // namespace puzzlemill::wordsearch
