#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/text_store.hpp"
#include "wordsearch/grade/claim_reader.hpp"
#include "wordsearch/model/grade.hpp"
#include "wordsearch/search/solver.hpp"

namespace puzzlemill::wordsearch {

/// Grades one response after another by the truth. It puts each claim to a solver as an answer, so
/// every option means what it does in a word search.
class Grader {
 public:
  /// `solution` says which of the request's words are in its grid.
  Grade grade(const Request& request, const Solution& solution, PaddedText response);

  [[nodiscard]] bool is_bloated() const { return is_bloated_ || solver_.is_bloated(); }

 private:
  /// An answer, and the verdict for a claim if that is right.
  struct Trial {
    std::size_t claim;
    Verdict verdict;
  };

  grade::Name spell(const grade::Claim& claim);
  [[nodiscard]] Square end_of(const grade::Claim& claim, PaddedText word) const;
  void add_trial(std::size_t claim, Verdict verdict);
  void add_other_readings(std::size_t claim);
  void run_trials();

  grade::ListedWords words_;
  grade::ClaimReader reader_;
  std::vector<GradedClaim> claims_;
  std::vector<std::uint8_t> is_claimed_;  ///< By listed word.
  bool is_bloated_ = false;

  Request asked_;  ///< The grid with no words, and an answer for each trial.
  std::vector<Trial> trials_;
  Solver solver_;

  Extent extent_;
  Grid cells_;
  bool has_cells_ = false;
  Buffer spelled_;
  TextStore texts_;
};

}  // namespace puzzlemill::wordsearch
