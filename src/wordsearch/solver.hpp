#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "wordsearch/alphabet.hpp"
#include "wordsearch/dictionary.hpp"
#include "wordsearch/grid.hpp"
#include "wordsearch/line_search.hpp"
#include "wordsearch/matches.hpp"
#include "wordsearch/request.hpp"
#include "wordsearch/strategy.hpp"

namespace puzzlemill::wordsearch {

/// Solves one word search after another, and holds the last one's solution.
class Solver {
 public:
  /// `dictionary` may be null.
  explicit Solver(std::unique_ptr<Strategy> strategy = strategies()[0].make(),
                  const Dictionary* dictionary = nullptr)
      : strategy_(std::move(strategy)), dictionary_(dictionary) {}

  Problem solve(const Request& request);

  [[nodiscard]] const Matches& matches() const { return matches_; }
  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] Square end_of(const Match& match) const {
    return shape_.wrapped(
        shape_.square(match.start()).moved(match.direction(), static_cast<int>(match.length) - 1));
  }

  /// The words that entries refer to, as they were given.
  [[nodiscard]] std::span<const PaddedText> spellings() const { return spellings_; }
  [[nodiscard]] bool spellings_are_plain() const { return spellings_are_plain_; }

  /// These two need Options::marks_cells.
  [[nodiscard]] const Grid& written() const { return written_; }
  [[nodiscard]] const Grid& folded() const { return folded_; }

  [[nodiscard]] PaddedText leftover() const { return leftover_.view(); }
  [[nodiscard]] const std::vector<bool>& verdicts() const { return verdicts_; }

 private:
  Problem split_cells(const Request& request);
  Problem encode_words(const Request& request);
  Problem use_dictionary(text::Folding folding);
  Problem search(const Request& request);
  Problem audit(const Request& request);

  std::unique_ptr<Strategy> strategy_;
  const Dictionary* dictionary_;

  // The words of this puzzle: the solver's own or the dictionary's.
  std::span<const PaddedText> spellings_;
  bool spellings_are_plain_ = false;
  const WordSet* coded_words_ = nullptr;   ///< Null if they have too many different letters.
  const WordSet* folded_words_ = nullptr;  ///< Null until needed.
  const Alphabet* alphabet_ = nullptr;
  WordSet own_coded_;
  WordSet own_folded_;
  Alphabet own_alphabet_;

  Shape shape_;
  Board board_;
  bool has_cells_ = false;
  Grid written_;
  Grid folded_;
  LineSearch line_search_;

  Matches matches_;
  Buffer leftover_;
  Buffer answer_word_;
  std::vector<bool> verdicts_;
};

}  // namespace puzzlemill::wordsearch
