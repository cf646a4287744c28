#pragma once

#include <algorithm>
#include <array>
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
  /// A quick look, which rules out most tokens.
  [[nodiscard]] bool may_be_named_at(const Token* first) const {
    const std::uint32_t sizes = sizes_by_initial_[initial_of(first->text)];
    const bool may_go_on =
        has_phrases_ || first->has_one_character || first[1].gap != Token::kSpace;
    return sizes != 0 &&
           (may_go_on || (sizes >> std::min<std::size_t>(first->text.size(), 31) & 1) != 0);
  }

 private:
  static std::uint8_t initial_of(PaddedText text) {
    return static_cast<std::uint8_t>(text[0] | 0x20);
  }
  void add(PaddedText key, WordIndex word);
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
  /// By a token's first byte, a bit for each size that a word of one token may then have.
  std::array<std::uint32_t, 256> sizes_by_initial_{};
  Buffer key_;
  Buffer respelled_;
  Buffer joined_;
};

}  // namespace puzzlemill::wordsearch::grade
