#include "wordsearch/search/searcher.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch {
namespace {

constexpr std::size_t kMostCandidates = std::size_t{1} << 22;

/// Keeps one of the copies of each match in a repeated board, and moves it to the puzzle's own.
/// Whether a candidate stays is a toss-up, so that is decided without a branch.
std::span<Match> unrepeat(const EncodedPuzzle& puzzle, std::span<Match> candidates) {
  const Shape shape = puzzle.shape();
  const Shape repeated = puzzle.repeated.board().shape();
  const Letter* const counted = puzzle.repeated.counted_starts();
  Match* kept = candidates.data();
  for (const Match match : candidates) {
    *kept = match;
    kept += counted[match.start()] >> match.direction() & 1;
  }
  for (Match& match : std::span(candidates.data(), kept)) {
    const Square start = shape.wrapped(repeated.square(match.start()));
    match = {match.word(), shape.cell(start), match.direction(), match.length};
  }
  return {candidates.data(), kept};
}

/// Whether a match's own symbols lie where its codes do.
bool has_symbols(const EncodedPuzzle& puzzle, const Match& match) {
  const Shape& shape = puzzle.shape();
  const Symbols word = puzzle.symbols_of(match.word());
  const Symbol* const cells = puzzle.symbols.cells().data();
  if (!puzzle.wraps) {
    const Cell step = shape.step(match.direction());
    Cell cell = match.start() - step;
    return std::ranges::all_of(word, [&](Symbol symbol) { return cells[cell += step] == symbol; });
  }
  Square at = shape.square(match.start());
  for (const Symbol symbol : word) {
    if (cells[shape.cell(at)] != symbol) return false;
    at = shape.wrapped(at.moved(match.direction()));
  }
  return true;
}

/// Whether no match of a symmetric word on the same cells comes earlier in the results.
bool comes_first(const EncodedPuzzle& puzzle, const Match& match) {
  const DirectionSet allowed = puzzle.directions;
  const Direction direction = match.direction();
  if (match.length == 1) return only(direction) == (allowed & -allowed);
  const Shape& shape = puzzle.shape();
  const Square end =
      shape.square(match.start()).moved(direction, static_cast<int>(match.length) - 1);
  return match.start() < shape.cell(shape.wrapped(end)) || !has(allowed, opposite(direction));
}

}  // namespace

void Searcher::run(const EncodedPuzzle& puzzle, Strategy& strategy, const Matches::Wanted& wanted) {
  if (wanted.first_only) [[unlikely]] {
    return find_first_matches(puzzle, strategy, wanted);
  }
  if (puzzle.fits_a_board && !puzzle.is_stand_in()) [[likely]] {
    return strategy.run(for_strategy(puzzle), wanted, matches_);
  }
  if (!puzzle.fits_a_board || !search_stand_in(puzzle, strategy, wanted)) {
    matches_.begin(puzzle.shape(), puzzle.word_count, wanted);
    line_search_.run(puzzle, LineSearch::kEveryMatch, matches_);
  } else if (puzzle.hides_long_cells) {
    line_search_.run(puzzle, LineSearch::kThroughLongCells, matches_);
  }
  matches_.finish();
}

// A strategy finds matches in no order, so it cannot stop at the first. Where they are many, the
// search of the lines has no need to visit each.
void Searcher::find_first_matches(const EncodedPuzzle& puzzle, Strategy& strategy,
                                  Matches::Wanted wanted) {
  const std::size_t size = static_cast<std::size_t>(puzzle.shape().size()) + puzzle.word_count;
  run(puzzle, strategy, {.limit = std::min(2 * size, kMostCandidates)});
  wanted.first_only = false;
  if (!matches_.over_limit()) return keep_first_matches(puzzle, wanted);
  matches_.begin(puzzle.shape(), puzzle.word_count, wanted);
  line_search_.run(puzzle, LineSearch::kFirstMatches, matches_);
  matches_.finish();
}

void Searcher::keep_first_matches(const EncodedPuzzle& puzzle, const Matches::Wanted& wanted) {
  firsts_.clear();
  for (const Entry& entry : matches_.entries()) {
    if (entry.count > 0) firsts_.push_back(matches_.listed()[entry.first_match]);
  }
  matches_.begin(puzzle.shape(), puzzle.word_count, wanted);
  for (const Match& match : firsts_)
    matches_.add(match.word(), match.start(), match.direction(), match.length);
  matches_.finish();
}

bool Searcher::search_stand_in(const EncodedPuzzle& puzzle, Strategy& strategy,
                               const Matches::Wanted& wanted) {
  const Puzzle stand_in = for_strategy(puzzle);
  const Shape& shape = stand_in.board.shape();
  const std::size_t size = static_cast<std::size_t>(shape.size()) + stand_in.words.size();
  matches_.begin(shape, stand_in.words.size(), {.limit = std::min(8 * size, kMostCandidates)});
  strategy.prepare(stand_in);
  strategy.search(stand_in, matches_);
  if (matches_.over_limit()) return false;
  const std::span<Match> candidates = matches_.hand_over(candidates_);
  matches_.begin(puzzle.shape(), puzzle.word_count, wanted);
  return add_true_matches(puzzle, puzzle.wraps ? unrepeat(puzzle, candidates) : candidates);
}

bool Searcher::add_true_matches(const EncodedPuzzle& puzzle, std::span<const Match> candidates) {
  const Shape& shape = puzzle.shape();
  const WordSet::View words = puzzle.searched_words().view();
  const auto shortest_lap = puzzle.wraps
                                ? static_cast<std::uint32_t>(std::min(shape.rows, shape.cols))
                                : ~std::uint32_t{0};
  auto steps_left = 32 * (shape.size() + std::ssize(puzzle.letters.all()));
  lapping_words_.clear();
  // Most need no second look, and those go in a batch.
  if (!puzzle.shares_codes) {
    const std::size_t most = std::min(candidates.size(), Matches::kBatch);
    Match* const batch = matches_.begin_batch();
    std::size_t plain = 0;
    for (; plain < most; ++plain) {
      const Match match = candidates[plain];
      if (match.word() >= puzzle.word_count ||
          words.words[match.word()].length_if_asymmetric() + 1 >= std::min(shortest_lap, 1U << 30))
        break;
      batch[plain] = match;
    }
    matches_.end_batch(batch + plain);
    candidates = candidates.subspan(plain);
  }
  for (const Match& match : candidates) {
    if (puzzle.shares_codes) {
      steps_left -= match.length;
      if (steps_left < 0) return false;
      if (!has_symbols(puzzle, match)) continue;
    }
    if (words.words[match.word()].symmetry() != kAsymmetric && !comes_first(puzzle, match))
      continue;
    const WordIndex word = puzzle.listed_word(match.word());
    if (match.length + 1 >= shortest_lap) [[unlikely]] {
      const std::size_t lap = shape.lap(match.direction());
      if (match.length > lap) continue;
      if (match.length + 1 >= lap) lapping_words_.push_back(word);
    }
    matches_.add(word, match.start(), match.direction(), match.length);
  }
  // Two matches that go all the way round, or all but one cell, may cover the same cells.
  std::ranges::sort(lapping_words_);
  return std::ranges::adjacent_find(lapping_words_) == lapping_words_.end();
}

}  // namespace puzzlemill::wordsearch
