#include "wordsearch/search/solver.hpp"

#include "wordsearch/model/verdict.hpp"

namespace puzzlemill::wordsearch {

Problem Solver::solve(const Request& request, Needs needs, Solution& solution) {
  if (auto problem = encoder_.encode(request, puzzle_)) return problem;
  const Matches::Wanted wanted = wanted_for(request, needs);
  search(request, wanted);
  if (puzzle_.shape.size() > (1 << 22) || matches_.over_limit()) is_bloated_ = true;
  if (matches_.over_limit()) {
    return too_large("more than {} matches; {}raise --max-matches", wanted.limit,
                     needs.places ? "" : "count them instead, or ");
  }
  solution.shape = puzzle_.shape;
  solution.spellings = puzzle_.spellings;
  solution.spellings_are_plain = puzzle_.spellings_are_plain;
  solution.is_counted = wanted.counts_only;
  solution.entries = matches_.entries();
  solution.matches = matches_.listed();
  solution.missing = matches_.missing();
  solution.repeated = matches_.repeated();
  if (needs.near_misses) add_near_misses(request, solution);
  return wanted.coverage || request.has_answers ? add_cell_results(request, solution) : Problem();
}

Problem Solver::check(const Request& request) {
  if (auto problem = encoder_.check(request)) return problem;
  return check_answers(request, encoder_.folded(), answer_word_, verdicts_);
}

void Solver::search(const Request& request, Matches::Wanted wanted) {
  const WordSet& words = *puzzle_.words;
  if (puzzle_.board != nullptr)
    return strategy_->run({*puzzle_.board, words, request.options.directions}, wanted, matches_);
  matches_.collect(puzzle_.shape, words.size(), wanted,
                   [&] { line_search_.run(encoder_.folded(), words, request.options, matches_); });
}

Problem Solver::add_cell_results(const Request& request, Solution& solution) {
  if (auto problem = encoder_.split_cells(request)) return problem;
  solution.written = &encoder_.written();
  solution.folded = &encoder_.folded();
  solution.covered = matches_.covered();

  leftover_.clear();
  for (Square at; request.options.leftover && at.row < solution.shape.rows; ++at.row) {
    for (at.col = 0; at.col < solution.shape.cols; ++at.col) {
      if (!solution.is_covered(at)) leftover_.append(solution.cell(at));
    }
  }
  solution.leftover = leftover_.view();

  Problem problem = check_answers(request, encoder_.folded(), answer_word_, verdicts_);
  solution.verdicts = verdicts_;
  return problem;
}

void Solver::add_near_misses(const Request& request, Solution& solution) {
  solution.near_misses = {};
  if (solution.missing == 0 || request.options.folding.ignore_accents) return;
  Request relaxed = request;
  relaxed.options.folding.ignore_accents = true;
  relaxed.options.count = true;
  Solver second;  // This one's scratch holds the solution.
  Solution counts;
  if (second.solve(relaxed, {}, counts)) return;
  near_misses_.clear();
  for (const Entry& entry : solution.entries) {
    if (entry.count == 0 && counts.entries[entry.word].count > 0)
      near_misses_.push_back(entry.word);
  }
  solution.near_misses = near_misses_;
}

}  // namespace puzzlemill::wordsearch
