#include "wordsearch/search/bent/bent_tracer.hpp"

#include <algorithm>

#include "wordsearch/model/direction_names.hpp"

namespace puzzlemill::wordsearch {

/// Its state is the number of letters spelled.
struct BentTracer::Guide {
  static bool may_enter(PathWalker::State /*at*/, Cell /*cell*/) { return true; }
  bool enter(PathWalker::State& at, Cell cell) const {
    Symbols rest = word.subspan(at);
    if (!take_cell(puzzle.symbol_at(cell), puzzle.long_cells.get(), rest)) return false;
    at = static_cast<PathWalker::State>(word.size() - rest.size());
    return true;
  }
  PathWalker::Then arrive(PathWalker::State at, Path path) {
    const Square here = puzzle.shape().square(path.back());
    const Square goal = wanted_end.value_or(here);
    const int distance = std::max(std::abs(goal.row - here.row), std::abs(goal.col - here.col));
    if (distance > std::ssize(word) - at) return PathWalker::kTurnBack;
    if (at < word.size()) return wanted_end == here ? PathWalker::kTurnBack : PathWalker::kGoOn;
    end = here;
    return PathWalker::kStop;
  }

  const EncodedPuzzle& puzzle;
  Symbols word;
  std::optional<Square> wanted_end;
  std::optional<Square> end = {};
};

void BentTracer::begin(const EncodedPuzzle& puzzle) {
  puzzle_ = &puzzle;
  walker_.begin(puzzle.shape(), puzzle.directions);
  budget_ = StepBudget();
  ran_out_of_steps_ = false;
}

std::optional<Square> BentTracer::trace(Symbols word, Square start, DirectionSet first_steps,
                                        std::optional<Square> end) {
  if (!puzzle_->shape().contains(start)) return std::nullopt;
  Guide guide = {*puzzle_, word, end};
  walker_.walk(puzzle_->shape().cell(start), first_steps, guide, budget_);
  // One hopeless word leaves the others enough for any ordinary path.
  if (budget_.is_spent()) {
    ran_out_of_steps_ = true;
    budget_ = StepBudget(0);
  }
  budget_.earn();
  return guide.end;
}

bool BentTracer::is_path(Symbols word, std::span<const Square> squares) {
  const Shape& shape = puzzle_->shape();
  cells_.clear();
  for (const Square& at : squares) {
    if (!shape.contains(at) ||
        !take_cell(puzzle_->symbol_at(shape.cell(at)), puzzle_->long_cells.get(), word))
      return false;
    if (!cells_.empty()) {
      const Square before = squares[cells_.size() - 1];
      const auto step = direction_of_step(at.row - before.row, at.col - before.col);
      if (!step || !has(puzzle_->directions, *step)) return false;
    }
    cells_.push_back(shape.cell(at));
  }
  std::ranges::sort(cells_);
  return word.empty() && std::ranges::adjacent_find(cells_) == cells_.end();
}

}  // namespace puzzlemill::wordsearch
