#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "wordsearch/encode/symbol.hpp"
#include "wordsearch/model/measures.hpp"

namespace puzzlemill::wordsearch {

/// Folded words, each once, numbered as they first came.
class DistinctWords {
 public:
  /// Empties it, and makes room for so many words.
  void start_over(std::size_t most);

  /// Returns the word's number, which is the old size() if it is new.
  WordIndex add(Symbols word);
  [[nodiscard]] std::optional<WordIndex> find(Symbols word) const;

  [[nodiscard]] WordIndex size() const { return words_.size(); }
  [[nodiscard]] Symbols operator[](WordIndex word) const { return words_[word]; }

  /// The same for the same words in any order.
  [[nodiscard]] Fingerprint sum_of_hashes() const { return sum_; }

 private:
  static constexpr WordIndex kFree = ~WordIndex{0};

  [[nodiscard]] std::size_t slot_of(Symbols word, Fingerprint hash) const;

  SymbolWords words_;
  std::vector<WordIndex> slots_;
  Fingerprint sum_;
};

}  // namespace puzzlemill::wordsearch
