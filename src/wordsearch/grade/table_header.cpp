#include "wordsearch/grade/table_header.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::grade {

bool TableHeader::read(std::span<const Token> line) {
  const auto has = [&](Token::Kind kind) {
    return std::ranges::count(line, kind, &Token::kind) > 0;
  };
  const Token::Kind separator = has(Token::kBar)         ? Token::kBar
                                : has(Token::kSemicolon) ? Token::kSemicolon
                                                         : Token::kComma;
  candidates_.assign(1, {});
  for (const Token& token : line) {
    Meaning& key = candidates_.back();
    const Term term = token.meaning.term;
    if (token.kind == separator) {
      candidates_.emplace_back();
    } else if (separator != Token::kBar && token.kind != Token::kWord) {
      return false;
    } else if (is_key(term)) {
      // A cell such as "Start (row, col)" has both.
      const bool has_axis = key.term == Term::kRow || key.term == Term::kColumn;
      if (token.meaning.role != Role::kNone) key.role = token.meaning.role;
      if (term != Term::kRole && term != Term::kTo) key.term = has_axis ? Term::kCells : term;
    }
  }
  const auto names = [&](Term term) {
    return std::ranges::count(candidates_, term, &Meaning::term) > 0;
  };
  if (!names(Term::kRow) || !names(Term::kColumn) ||
      (separator != Token::kBar && !names(Term::kWord)))
    return false;
  separator_ = separator;
  keys_.swap(candidates_);
  return true;
}

bool TableHeader::fits(std::span<const Token> line) const {
  return !keys_.empty() &&
         std::ranges::count(line, separator_, &Token::kind) + 1 == std::ssize(keys_);
}

}  // namespace puzzlemill::wordsearch::grade
