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
  [[nodiscard]] std::span<const PaddedText> without_grid() const { return usual_; }

  /// Replaces a request's words. Its grid decides whether a line is a phrase or several words, and
  /// whether a number is an entry. `finder` is scratch, and the words may lie in `store`.
  void give_to(wordsearch::Request& request, WordFinder& finder, TextStore& store) const;

 private:
  void keep(const Strings& listed, std::vector<PaddedText>& words, TextStore& store) const;

  std::string file_;
  Strings typed_;
  Views lines_;
  Paragraphs paragraphs_;
  Strings layout_doubts_;  ///< If a grid has one of these, the paragraphs come out otherwise.
  Strings doubts_;         ///< Those, and the ones that matter only to the entries.
  TextStore texts_;
  std::vector<PaddedText> usual_;
};

}  // namespace puzzlemill::importers
