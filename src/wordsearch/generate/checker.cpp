#include "wordsearch/generate/checker.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "base/text_store.hpp"
#include "wordsearch/search/solver.hpp"

namespace puzzlemill::wordsearch::generator {

struct Checker::Scratch {
  Board board;
  std::unique_ptr<Strategy> strategy = strategies()[0].make();
  Matches matches;
  std::vector<Occurrence> found;
};

Checker::Checker() : scratch_(std::make_unique<Scratch>()) {}
Checker::~Checker() = default;

std::optional<std::span<const Occurrence>> Checker::find_all(const Frame& frame,
                                                             const Letter* codes,
                                                             const WordSet& words) {
  constexpr std::size_t kMostMatches = std::size_t{1} << 23;
  auto& [board, strategy, matches, found] = *scratch_;
  const Shape shape = Shape::of(frame.rows, frame.cols);
  board.reshape(shape);
  for (Square at; at.row < frame.rows; ++at.row)
    std::copy_n(codes + frame.cell(at), frame.cols, board.cells() + shape.cell(at));
  strategy->run({board, words, kAllDirections}, {.limit = kMostMatches}, matches);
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

bool Checker::is_sound_as_text(const Puzzle& puzzle) {
  TextStore texts;
  Request request;
  request.options.count = request.has_words = request.has_answers = true;
  for (Square at; at.row < puzzle.frame.rows; ++at.row) {
    request.grid.add_cell_row([&](auto& cells) {
      for (at.col = 0; at.col < puzzle.frame.cols; ++at.col)
        cells.push_back(texts.keep(puzzle.cell(at)));
    });
  }
  for (const Puzzle::HiddenWord& word : puzzle.words) {
    request.words.push_back(texts.keep(word.spelling));
    request.answers.push_back({request.words.back(), word.start, word.end});
  }
  Solver solver;
  Solution solution;
  return !solver.solve(request, {}, solution) && solution.missing + solution.repeated == 0 &&
         std::ranges::count(solution.verdicts, 0) == 0;
}

}  // namespace puzzlemill::wordsearch::generator
