#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "wordsearch/model/request.hpp"
#include "wordsearch/repair/match_map.hpp"
#include "wordsearch/repair/word.hpp"

namespace puzzlemill::wordsearch::repair {

/// What has to change in a puzzle's key. Places count from the options' base.
struct KeyUpdate {
  struct Place {
    std::string word;
    std::vector<Square> cells;
    Direction direction;
  };
  struct Correction {
    std::size_t answer;
    std::optional<Place> place;  ///< None if the answer is to go.
  };

  [[nodiscard]] bool empty() const { return corrections.empty() && additions.empty(); }

  std::vector<Correction> corrections;  ///< In the key's order.
  std::vector<Place> additions;
};

/// A puzzle's answers, each with its word's number and its verdict.
struct Key {
  /// Tells the words which matches are keyed, and where wrong answers claim them to be. It fails if
  /// the answers seem to count from the other base or to give columns first, since all would be
  /// rewritten.
  Problem inform(std::span<Word> words, const Solution& solution, Effort& effort) const;

  /// `matches` is of the sound puzzle.
  [[nodiscard]] KeyUpdate update(std::span<const Word> words, const MatchMap& matches) const;

  const Request& request;
  std::span<const WordIndex> word_of;
  std::span<const std::uint8_t> verdicts;
};

}  // namespace puzzlemill::wordsearch::repair
