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

/// Repairs one word search after another, and keeps its scratch between them. A repair depends on
/// the puzzle alone.
class Repairer {
 public:
  Repairer() = default;
  Repairer(const Repairer&) = delete;
  Repairer& operator=(const Repairer&) = delete;

  /// The request lists its words, and the solution their matches. `message` may be empty.
  Problem repair(const Request& request, const Solution& solution, std::string_view message,
                 Repair& repair);

 private:
  bool is_plainly_sound(const Request& request, const Solution& solution);
  void read_words(const Request& request);
  Problem search();
  Problem attempt(std::size_t& rounds);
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
