#include "wordsearch/search/solver.hpp"

#include "base/pen.hpp"

namespace puzzlemill::wordsearch {

[[gnu::always_inline]] inline Problem Solver::search_straight(const Request& request, Needs needs,
                                                              Solution& solution) {
  const Matches::Wanted wanted = wanted_for(request, needs);
  searcher_.run(puzzle_, *strategy_,
                solution.is_respelled
                    ? Matches::Wanted{.first_only = wanted.first_only, .limit = wanted.limit}
                    : wanted);
  Matches& matches = searcher_.matches();
  if (solution.is_respelled) [[unlikely]] {
    if (matches.over_limit() || respelled_->over_limit()) {
      is_bloated_ = true;
      return too_large("more than {} matches; raise --max-matches", wanted.limit);
    }
    respelled_->add_to(matches, wanted);
  }
  if (matches.over_limit()) {
    is_bloated_ = true;
    return too_large("more than {} matches; {}raise --max-matches", wanted.limit,
                     needs.places || request.options.measures ? "" : "count them instead, or ");
  }
  solution.is_bent = false;
  solution.entries = matches.entries();
  solution.matches = matches.listed();
  solution.missing = matches.missing();
  solution.repeated = matches.repeated();
  return {};
}

Problem Solver::search_bent(const Request& request, Needs needs, Solution& solution) {
  if (!bent_searcher_) bent_searcher_ = std::make_unique<BentSearcher>();
  const Matches::Wanted wanted = wanted_for(request, needs);
  Problem problem = solution.is_respelled
                        ? respelled_->search_bent_with(puzzle_, wanted, *bent_searcher_, solution)
                        : bent_searcher_->run(puzzle_, wanted, solution);
  is_bloated_ = is_bloated_ || problem || bent_searcher_->is_bloated();
  return problem;
}

Problem Solver::solve(const Request& request, Needs needs, Solution& solution) {
  const Options& options = request.options;
  if (auto problem = encoder_.encode(request, puzzle_)) return problem;
  if (puzzle_.shape().size() > (1 << 22)) is_bloated_ = true;
  solution.is_respelled =
      (options.spaces || !options.language.empty()) && search_respelled(request);
  if (auto problem = options.bent ? search_bent(request, needs, solution)
                                  : search_straight(request, needs, solution))
    return problem;
  solution.shape = puzzle_.shape();
  solution.spellings = encoder_.spellings();
  solution.is_counted = options.count && !needs.places;
  if (needs.near_misses) add_near_misses(request, solution);
  if (needs.cells) add_cells(request, solution);
  if (options.leftover) add_leftover(request, solution);
  if (!request.has_answers) return {};
  Problem problem = answers_.check(request, puzzle_, encoder_);
  if (solution.is_respelled && !respelled_->correct(answers_.verdicts) && !problem)
    problem = StepBudget::problem();
  solution.verdicts = answers_.verdicts.are_right;
  solution.answer_ends = answers_.verdicts.ends;
  return problem;
}

std::span<const std::uint8_t> Solver::covered_cells(const Solution& solution) {
  return solution.is_bent ? bent_searcher_->covered() : searcher_.matches().covered();
}

bool Solver::search_respelled(const Request& request) {
  if (!request.options.spaces && !text::Language(request.options.language).respells()) return false;
  if (!respelled_) respelled_ = std::make_unique<RespelledSearch>();
  return respelled_->search(request, encoder_, *strategy_);
}

Problem Solver::check(const Request& request) {
  if (auto problem = encoder_.check(request, puzzle_)) return problem;
  return answers_.check(request, puzzle_, encoder_);
}

void Solver::add_cells(const Request& request, Solution& solution) {
  const std::span<const std::uint8_t> covered = covered_cells(solution);
  uses_.resize(covered.size());
  for (std::size_t cell = 0; cell < covered.size(); ++cell) {
    uses_[cell] = puzzle_.symbol_at(static_cast<Cell>(cell)) == kHole ? CellUse::kNone
                  : covered[cell] != 0                                ? CellUse::kCovered
                                                                      : CellUse::kLeftOver;
  }
  solution.uses = uses_;
  solution.written = &encoder_.written(request);
}

// Every cell is copied, and the end moves on only past those that stay: a branch would be
// mispredicted for every other cell.
void Solver::add_leftover(const Request& request, Solution& solution) {
  const std::span<const std::uint8_t> covered = covered_cells(solution);
  leftover_.clear();
  if (puzzle_.grid_is_ascii) {
    const Letter* const codes = puzzle_.board.cells();
    const Letter* const written = encoder_.written_ascii().cells();
    char* end = leftover_.room(covered.size());
#pragma GCC unroll 4
    for (std::size_t cell = 0; cell < covered.size(); ++cell) {
      *end = static_cast<char>(written[cell]);
      end += (codes[cell] & (covered[cell] - 1)) != kHole ? 1 : 0;
    }
    leftover_.commit(end);
  } else {
    const Grid& written = encoder_.written(request);
    const Shape shape = puzzle_.shape();
    const Symbols symbols = puzzle_.symbols.cells();
    char* end = leftover_.room(written.bytes());
    for (Square at; at.row < shape.rows; ++at.row) {
      for (at.col = 0; at.col < shape.cols; ++at.col) {
        const auto cell = static_cast<std::size_t>(shape.cell(at));
        const PaddedText text = written.at(at);
        Pen(end).text(text);
        end += text.size() * ((symbols[cell] & (covered[cell] - 1U)) != kHole ? 1 : 0);
      }
    }
    leftover_.commit(end);
  }
  solution.leftover = leftover_.view();
}

void Solver::add_near_misses(const Request& request, Solution& solution) {
  solution.near_misses = {};
  if (solution.missing == 0 || request.options.folding.ignore_accents) return;
  Request relaxed = request;
  relaxed.options.folding.ignore_accents = true;
  relaxed.options.count = true;
  relaxed.options.measures = false;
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
