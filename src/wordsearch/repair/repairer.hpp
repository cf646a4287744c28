#pragma once

#include <string_view>
#include <vector>

#include "wordsearch/repair/key.hpp"
#include "wordsearch/repair/mender.hpp"
#include "wordsearch/search/solver.hpp"

namespace puzzlemill::wordsearch::repair {

/// What makes a puzzle sound. It lasts until its repairer's next call.
struct Repair {
  std::vector<Change> changes;  ///< In reading order.
  const Draft* grid = nullptr;  ///< With those made. It may be null if there are none.
  KeyUpdate key;
};

/// What a puzzle hides besides its listed words.
struct Secrets {
  std::string_view message;
  std::vector<PaddedText> words;
};

/// Repairs one word search after another, and keeps its scratch between them. A repair depends on
/// the puzzle alone.
class Repairer {
 public:
  Repairer() = default;
  Repairer(const Repairer&) = delete;
  Repairer& operator=(const Repairer&) = delete;

  /// The request lists its words, and the solution their matches.
  Problem repair(const Request& request, const Solution& solution, const Secrets& secrets,
                 Repair& repair);

 private:
  bool is_plainly_sound(const Request& request, const Solution& solution);
  void read_words(const Request& request, std::span<const PaddedText> secret_words);
  Problem search();
  Problem attempt(bool& may_be_bettered);
  [[nodiscard]] Problem failure(const Findings& findings) const;
  [[nodiscard]] std::string named(std::span<const WordIndex> words) const;

  std::vector<std::uint8_t> axes_;

  CellFolder folder_;
  SymbolWords folded_;
  DistinctWords letters_;
  std::vector<Word> words_;
  std::vector<WordIndex> answered_words_;

  Draft grid_;
  Request request_;  ///< For the draft and the distinct words.
  Solver solver_;
  Solution solution_;
  MatchMap matches_;
  HiddenMessage message_;
  Effort effort_;
  Mender mender_{grid_, matches_, message_, folder_, effort_};
};

}  // namespace puzzlemill::wordsearch::repair
