#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/text_store.hpp"
#include "wordsearch/encode/encoder.hpp"
#include "wordsearch/model/respelling.hpp"
#include "wordsearch/search/answers.hpp"
#include "wordsearch/search/bent/bent_searcher.hpp"
#include "wordsearch/search/searcher.hpp"

namespace puzzlemill::wordsearch {

/// Finds what `language` and `spaces` add to a puzzle's matches. Each is one more plain search, of
/// the puzzle respelled, so neither can ever find less.
class RespelledSearch {
 public:
  /// Searches each respelling that changes the puzzle, and returns whether there was one. `encoder`
  /// has just encoded the request.
  bool search(const Request& request, Encoder& encoder, Strategy& strategy);

  /// Adds what it found to the puzzle's own matches, which must be listed, and leaves them as
  /// `wanted`.
  void add_to(Matches& matches, const Matches::Wanted& wanted);

  /// The same for bent words, which it searches for itself.
  Problem search_bent_with(const EncodedPuzzle& puzzle, const Matches::Wanted& wanted,
                           BentSearcher& searcher, Solution& solution);

  /// Makes right each answer that is right in a respelling. Returns whether all could be checked.
  bool correct(Verdicts& verdicts) const {
    verdicts.correct_by(right_answers_);
    return has_checked_all_;
  }

  [[nodiscard]] bool over_limit() const { return over_limit_; }

 private:
  bool respell(const Request& request, const Grid& grid, const Respelling& respelling);
  bool search_respelled(Strategy& strategy);
  void drop_repeats();

  Request respelled_;
  TextStore texts_;
  Buffer text_;
  Encoder encoder_{nullptr};
  EncodedPuzzle puzzle_;
  Searcher searcher_;

  std::vector<Match> found_;
  bool over_limit_ = false;
  std::unique_ptr<BentSearcher> bent_searcher_;  ///< Made on first use.
  std::vector<BentSearcher::Found> found_bent_;
  Problem bent_problem_;
  AnswerChecker answers_;
  bool has_checked_all_ = true;
  Verdicts right_answers_;  ///< In any respelling so far.
};

}  // namespace puzzlemill::wordsearch
