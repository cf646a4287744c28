#pragma once

#include <span>
#include <vector>

#include "wordsearch/grade/tokens.hpp"

namespace puzzlemill::wordsearch::grade {

/// The head of a table whose rows and columns have cells of their own. Without it they could not be
/// told from each other, or from a word's number or length.
class TableHeader {
 public:
  void clear() { keys_.clear(); }

  /// Takes a line that has no number as the header, if it is one.
  bool read(std::span<const Token> line);
  /// Whether a line has as many cells.
  [[nodiscard]] bool fits(std::span<const Token> line) const;

  [[nodiscard]] Token::Kind separator() const { return separator_; }
  [[nodiscard]] Meaning key_of(std::size_t cell) const { return keys_[cell]; }

 private:
  Token::Kind separator_ = Token::kBar;
  std::vector<Meaning> keys_;
  std::vector<Meaning> candidates_;
};

}  // namespace puzzlemill::wordsearch::grade
