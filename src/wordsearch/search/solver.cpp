#include "wordsearch/search/solver.hpp"

#include "base/pen.hpp"
#include "wordsearch/search/answers.hpp"

namespace puzzlemill::wordsearch {

Problem Solver::solve(const Request& request, Needs needs, Solution& solution) {
  const Matches::Wanted wanted = wanted_for(request, needs);
  if (auto problem = encoder_.encode(request, puzzle_)) return problem;
  const bool is_respelled =
      (request.options.spaces || !request.options.language.empty()) && search_respelled(request);
  searcher_.run(puzzle_, *strategy_,
                is_respelled ? Matches::Wanted{.limit = wanted.limit} : wanted);
  Matches& matches = searcher_.matches();
  if (is_respelled) [[unlikely]] {
    if (matches.over_limit() || respelled_->over_limit()) {
      is_bloated_ = true;
      return too_large("more than {} matches; raise --max-matches", wanted.limit);
    }
    respelled_->add_to(matches, wanted);
  }
  if (puzzle_.shape().size() > (1 << 22) || matches.over_limit()) is_bloated_ = true;
  if (matches.over_limit()) {
    return too_large("more than {} matches; {}raise --max-matches", wanted.limit,
                     needs.places || request.options.measures ? "" : "count them instead, or ");
  }
  solution.shape = puzzle_.shape();
  solution.spellings = encoder_.spellings();
  solution.is_counted = request.options.count && !needs.places;
  solution.is_respelled = is_respelled;
  solution.entries = matches.entries();
  solution.matches = matches.listed();
  solution.missing = matches.missing();
  solution.repeated = matches.repeated();
  if (needs.near_misses) add_near_misses(request, solution);
  if (needs.cells) add_cells(request, solution);
  if (request.options.leftover) add_leftover(request, solution);
  if (!request.has_answers) return {};
  Problem problem = check_answers(request, puzzle_, encoder_, verdicts_);
  if (is_respelled) respelled_->correct(verdicts_);
  solution.verdicts = verdicts_;
  return problem;
}

bool Solver::search_respelled(const Request& request) {
  if (!request.options.spaces && !text::Language(request.options.language).respells()) return false;
  if (!respelled_) respelled_ = std::make_unique<RespelledSearch>();
  return respelled_->search(request, encoder_, *strategy_);
}

Problem Solver::check(const Request& request) {
  if (auto problem = encoder_.check(request, puzzle_)) return problem;
  return check_answers(request, puzzle_, encoder_, verdicts_);
}

void Solver::add_cells(const Request& request, Solution& solution) {
  const std::span<const std::uint8_t> covered = searcher_.matches().covered();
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
  const std::span<const std::uint8_t> covered = searcher_.matches().covered();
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
