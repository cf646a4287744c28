#include "wordsearch/generate/checker.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>
#include <vector>

#include "base/text_store.hpp"
#include "wordsearch/search/solver.hpp"

namespace puzzlemill::wordsearch::generator {

struct Checker::Scratch {
  void pose(const Puzzle& puzzle);
  void note_owners(const Frame& frame);

  Board board;
  std::unique_ptr<Strategy> strategy = strategies()[0].make();
  Matches matches;
  std::vector<Occurrence> found;

  TextStore texts;
  Request request;
  std::optional<Solver> solver;
  /// For each cell and axis, the word that lies there.
  std::vector<std::array<std::uint32_t, kAxes.size()>> owners;
};

Checker::Checker() : scratch_(std::make_unique<Scratch>()) {}
Checker::~Checker() = default;

std::optional<std::span<const Occurrence>> Checker::find_all(const Frame& frame,
                                                             const Letter* codes,
                                                             const WordSet& words) {
  constexpr std::size_t kMostMatches = std::size_t{1} << 23;
  Board& board = scratch_->board;
  Matches& matches = scratch_->matches;
  std::vector<Occurrence>& found = scratch_->found;
  const Shape shape = Shape::of(frame.rows, frame.cols);
  board.reshape(shape);
  for (Square at; at.row < frame.rows; ++at.row)
    std::copy_n(codes + frame.cell(at), frame.cols, board.cells() + shape.cell(at));
  scratch_->strategy->run({board, words, kAllDirections}, {.limit = kMostMatches}, matches);
  if (matches.over_limit()) return std::nullopt;

  found.clear();
  for (const Match& match : matches.listed())
    found.push_back({match.word(), shape.square(match.start()), match.direction(), match.length});
  const auto order = [](const Occurrence& one) {
    return std::tie(one.word, one.start.row, one.start.col, one.direction);
  };
  if (!std::ranges::is_sorted(found, {}, order)) std::ranges::sort(found, {}, order);
  return found;
}

void Checker::Scratch::pose(const Puzzle& puzzle) {
  texts.clear();
  request.options = {.folding = {.ignore_accents = puzzle.recipe->ignore_accents},
                     .language = texts.keep(puzzle.recipe->language)};
  request.has_words = request.has_answers = true;
  request.grid.clear();
  for (Square at; at.row < puzzle.frame.rows; ++at.row) {
    request.grid.add_cell_row([&](auto& cells) {
      for (at.col = 0; at.col < puzzle.frame.cols; ++at.col)
        cells.push_back(texts.keep(puzzle.cell(at)));
    });
  }
  request.words.clear();
  request.answers.clear();
  for (const auto* words : {&puzzle.words, &puzzle.secret_words}) {
    for (const Puzzle::HiddenWord& word : *words) {
      request.words.push_back(texts.keep(word.spelling));
      request.answers.push_back({request.words.back(), word.start, word.end});
    }
  }
}

void Checker::Scratch::note_owners(const Frame& frame) {
  constexpr std::uint32_t kNobody = UINT32_MAX;
  owners.assign(frame.size(), {kNobody, kNobody, kNobody, kNobody});
  for (std::uint32_t word = 0; word < request.answers.size(); ++word) {
    const Square start = request.answers[word].start.moved(kNorthWest);
    const Square end = request.answers[word].end.moved(kNorthWest);
    const auto direction = static_cast<Direction>(std::countr_zero(directions_towards(start, end)));
    for (Square at = start; at != end.moved(direction); at = at.moved(direction))
      owners[frame.cell(at)][direction % kAxes.size()] = word;
  }
}

std::optional<std::span<const Occurrence>> Checker::find_strays(const Puzzle& puzzle,
                                                                bool may_nest) {
  Scratch& own = *scratch_;
  own.pose(puzzle);
  if (!own.solver) own.solver.emplace();
  Solution solution;
  if (own.solver->solve(own.request, {}, solution) || solution.missing > 0 ||
      std::ranges::count(solution.verdicts, 0) > 0 ||
      static_cast<const Extent&>(solution.shape) != puzzle.frame)
    return std::nullopt;
  own.found.clear();
  if (solution.repeated == 0) return own.found;
  own.note_owners(puzzle.frame);
  const auto is_within_a_word = [&](const Match& match) {
    const auto& first = own.owners[puzzle.frame.cell(solution.start_of(match))];
    const auto& last = own.owners[puzzle.frame.cell(solution.end_of(match))];
    return std::ranges::any_of(kAxes, [&](Direction axis) {
      return (match.length == 1 || match.direction() % kAxes.size() == axis) &&
             first[axis] == last[axis] && first[axis] < own.request.answers.size();
    });
  };
  for (const Match& match : solution.matches) {
    if (!is_within_a_word(match))
      own.found.push_back(
          {match.word(), solution.start_of(match), match.direction(), match.length});
  }
  if (!may_nest && solution.matches.size() > own.request.words.size() + own.found.size())
    return std::nullopt;
  return own.found;
}

}  // namespace puzzlemill::wordsearch::generator
