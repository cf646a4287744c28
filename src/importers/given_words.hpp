#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/text_store.hpp"
#include "importers/lists/word_list.hpp"
#include "importers/word_finder.hpp"
#include "wordsearch/model/request.hpp"

namespace puzzlemill::importers {

/// The words that a user gives for every puzzle. The file is read once, and all threads share it.
class GivenWords {
 public:
  /// The list may be empty. The `typed` words come after it.
  GivenWords(WordList list, Strings typed);
  GivenWords(const GivenWords&) = delete;
  GivenWords& operator=(const GivenWords&) = delete;

  /// The words for a grid that settles none of the list's doubts.
  [[nodiscard]] std::span<const PaddedText> without_grid() const { return without_grid_; }

  /// Replaces a request's words. Its grid decides whether a line is a phrase or several words.
  /// `finder` is scratch, and the words may lie in `store`.
  void give_to(wordsearch::Request& request, WordFinder& finder, TextStore& store) const;

 private:
  void keep(const Strings& listed, std::vector<PaddedText>& words, TextStore& store) const;

  WordList list_;
  Strings typed_;
  Strings questions_;  ///< What reading asked a grid about. If it has none, the answer is known.
  TextStore texts_;
  std::vector<PaddedText> without_grid_;
};

}  // namespace puzzlemill::importers
