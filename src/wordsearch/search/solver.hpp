#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "wordsearch/encode/encoder.hpp"
#include "wordsearch/model/request.hpp"
#include "wordsearch/model/solution.hpp"
#include "wordsearch/search/respelled_search.hpp"
#include "wordsearch/search/searcher.hpp"

namespace puzzlemill::wordsearch {

/// What a search has to collect for a request.
inline Matches::Wanted wanted_for(const Request& request, Needs needs = {}) {
  const Options& options = request.options;
  return {.counts_only = options.count && !needs.places && !options.measures,
          .coverage = options.leftover || needs.cells,
          .missing_words = request.has_words,
          .first_only = options.first_only,
          .limit = options.max_matches};
}

/// Solves one word search after another, and keeps its scratch between them.
class Solver {
 public:
  /// `dictionary` may be null.
  explicit Solver(std::unique_ptr<Strategy> strategy = strategies()[0].make(),
                  const Dictionary* dictionary = nullptr)
      : encoder_(dictionary), strategy_(std::move(strategy)) {}

  Problem solve(const Request& request, Needs needs, Solution& solution);

  /// Finds the faults of a request without searching. It may lack words.
  Problem check(const Request& request);

  /// The last request, as it was searched.
  [[nodiscard]] const EncodedPuzzle& encoded() const { return puzzle_; }

  /// Whether some puzzle left it holding much memory.
  [[nodiscard]] bool is_bloated() const { return is_bloated_; }

 private:
  bool search_respelled(const Request& request);
  Problem search_straight(const Request& request, Needs needs, Solution& solution);
  Problem search_bent(const Request& request, Needs needs, Solution& solution);
  [[nodiscard]] std::span<const std::uint8_t> covered_cells(const Solution& solution);
  void add_leftover(const Request& request, Solution& solution);
  void add_cells(const Request& request, Solution& solution);
  void add_near_misses(const Request& request, Solution& solution);

  Encoder encoder_;
  EncodedPuzzle puzzle_;
  std::unique_ptr<Strategy> strategy_;
  Searcher searcher_;
  // These two are made on first use.
  std::unique_ptr<RespelledSearch> respelled_;
  std::unique_ptr<BentSearcher> bent_searcher_;
  bool is_bloated_ = false;

  Buffer leftover_;
  std::vector<CellUse> uses_;
  AnswerChecker answers_;
  std::vector<WordIndex> near_misses_;
};

}  // namespace puzzlemill::wordsearch
