#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/text_store.hpp"
#include "importers/text/paragraphs.hpp"
#include "wordsearch/model/request.hpp"

namespace puzzlemill::importers {

/// The words that a user gives for every puzzle. The file is read once, and all threads share it.
class GivenWords {
 public:
  /// `file` is the text of a list in any form, and may be empty. The `typed` words come after it.
  GivenWords(std::string file, Strings typed);
  GivenWords(const GivenWords&) = delete;
  GivenWords& operator=(const GivenWords&) = delete;

  /// The words for a grid that settles none of the list's doubts.
  [[nodiscard]] std::span<const PaddedText> without_grid() const { return without_grid_; }

  /// Replaces a request's words. Its grid decides whether a line is a phrase or several words, and
  /// whether a number is an entry. `finder` is scratch, and the words may lie in `store`.
  void give_to(wordsearch::Request& request, WordFinder& finder, TextStore& store) const;

 private:
  void keep(const Strings& listed, std::vector<PaddedText>& words, TextStore& store) const;

  std::string file_;
  Strings typed_;
  Views lines_;
  Paragraphs paragraphs_;
  /// The words that reading asked a grid about. If a grid has one of the first, the paragraphs come
  /// out otherwise; the rest matter only to the entries.
  Strings layout_questions_;
  Strings questions_;
  TextStore texts_;
  std::vector<PaddedText> without_grid_;
};

}  // namespace puzzlemill::importers
