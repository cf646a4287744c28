#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/name_table.hpp"
#include "text/language.hpp"
#include "wordsearch/grade/tokens.hpp"
#include "wordsearch/model/options.hpp"
#include "wordsearch/model/solution.hpp"

namespace puzzlemill::wordsearch::grade {

/// A solved puzzle's words, by any spelling that folds like theirs. Entries that fold alike are
/// one.
class ListedWords {
 public:
  void read(const Solution& solution, const Options& options);

  [[nodiscard]] std::size_t size() const { return spellings_.size(); }
  [[nodiscard]] PaddedText spelling(WordIndex word) const { return spellings_[word]; }
  /// How many of them are in the grid.
  [[nodiscard]] std::size_t present() const { return present_; }

  std::optional<WordIndex> find(PaddedText text);

  struct Named {
    WordIndex word = 0;
    std::size_t tokens = 0;  ///< None if no word is named.
  };
  /// The longest word that a line's tokens name from one on, as in `ice cream` or `C-A-T`.
  Named named_at(const Token* first);

 private:
  PaddedText key_of(PaddedText text, bool is_respelled);
  Named spelled_at(const Token* first);

  text::Folding folding_;
  text::Language language_;
  NameTable<WordIndex> by_key_;
  std::vector<PaddedText> spellings_;
  std::vector<std::uint8_t> is_present_;
  std::size_t present_ = 0;
  std::size_t longest_ = 0;
  bool has_phrases_ = false;
  Buffer key_;
  Buffer respelled_;
  Buffer joined_;
};

}  // namespace puzzlemill::wordsearch::grade
