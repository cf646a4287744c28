#include "wordsearch/grade/scanner.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::grade {
namespace {

/// Such a line stands above a copy of the grid.
bool numbers_the_columns(std::span<const Token> line, int columns) {
  int count = 0;
  const Token* last = nullptr;
  for (const Token& token : line) {
    if (token.kind == Token::kBar) continue;
    if (token.kind != Token::kNumber ||
        (last != nullptr ? token.number != last->number + 1 : token.number > 1))
      return false;
    last = &token;
    ++count;
  }
  return count == columns;
}

}  // namespace

void Scanner::scan(PaddedText text, ListedWords& words, int columns, int first_column) {
  words_ = &words;
  first_column_ = first_column;
  columns_ = columns;
  header_.clear();
  clues_.clear();
  names_.clear();
  stop(Clue::kBreak);
  for (tokenizer_.begin(text); !tokenizer_.is_done();) {
    const std::span<const Token> line = tokenizer_.next_line();

    if (line.empty() ||
        (tokenizer_.had_a_number() ? numbers_the_columns(line, columns) : header_.read(line)))
      continue;
    scan_line(line);
  }
}

void Scanner::stop(Clue::Kind kind) {
  if (kind == Clue::kBreak || !clues_.back().ends_a_statement()) clues_.push_back({kind});
  is_at_head_ = true;
  is_named_in_statement_ = is_denied_ = false;
  step_down_ = step_right_ = std::nullopt;
  // "Start:" may have its place on the next line.
  if (kind == Clue::kBreak || last_axis_ != Term::kNone) role_ = Role::kNone;
  last_axis_ = Term::kNone;
  if (kind != Clue::kBreak) return;
  name_clue_.reset();
  since_name_ = {};
}

[[gnu::always_inline]] inline const Token* Scanner::read_mark(const Token* token) {
  if (is_a_table_row_ && token->kind == header_.separator()) {
    ++cell_;
    if (header_.key_of(cell_).role != Role::kNone) role_ = header_.key_of(cell_).role;
    last_axis_ = Term::kNone;
    return header_.key_of(cell_).term == Term::kDirection ? read_direction(token + 1) : token + 1;
  }

  switch (token->kind) {
    case Token::kOpenBrace:
      objects_.push_back(
          {.first_clue = clues_.size(),
           .is_within_named =
               !objects_.empty() && (objects_.back().is_named || objects_.back().is_within_named)});
      // Room for a break and a name.
      clues_.insert(clues_.end(), 2, Clue());
      is_at_head_ = true;
      break;
    case Token::kCloseBrace: close_object(); break;
    case Token::kOpen:
      if (token[1].kind == Token::kClose) add({Clue::kDenial});
      break;
    case Token::kSemicolon:
      is_at_head_ = true;
      is_denied_ = false;
      break;
    case Token::kSlash:
      if (token[-1].is_a_heading() && token[1].is_a_heading()) add({Clue::kOr});
      break;
    case Token::kComma: is_at_head_ = is_at_head_ || since_name_.is_complete(); break;
    case Token::kDash:
    case Token::kLink:
      if (!follows_a_coordinate()) break;
      set_role(Role::kEnd);
      if (token[1].kind == Token::kEnd && token->text.ends_with('>'))
        add({.kind = Clue::kWeakHeading, .heading = kEast});
      break;
    case Token::kFullStop:
      // The stop of "Col. 3" ends nothing.
      if (token[1].gap == Token::kSpace && token[1].kind != Token::kNumber) stop(Clue::kStop);
      break;
    default: break;
  }
  return token + 1;
}

/// "Not at" and `"found": false` take back the places that follow. "Not reversed" does not.
void Scanner::read_denial(const Token* token) {
  add({Clue::kDenial});
  const bool is_a_value = token[-1].kind == Token::kColon && token[-2].is(Term::kPresent);
  const bool is_before_its_place = !since_name_.has_coordinate() && is_named_in_statement_;
  if (is_a_value || (is_before_its_place && token[1].is(Term::kPresent))) is_denied_ = true;
}

const Token* Scanner::read_word(const Token* token) {
  const Meaning meaning = token->meaning;
  if (token->has_one_character) {
    if (const Token* next = read_lettered_place(token); next != token) return next;
  }
  if (meaning.role != Role::kNone) set_role(meaning.role);
  switch (meaning.term) {
    case Term::kWord: return read_keyed_name(token);
    case Term::kRow:
    case Term::kColumn: return read_axis(token);
    case Term::kOrdinal: return read_ordinal(token + 1, meaning.detail);
    case Term::kStepRow:
    case Term::kStepColumn: return read_step(token);
    case Term::kDirection: return read_direction(token + 1);
    case Term::kHeading:
    case Term::kSide:
    case Term::kArrow: return read_heading(token);
    case Term::kCells:
      if (!token[-1].is(Term::kRole)) role_ = Role::kNone;
      break;
    case Term::kBut: is_denied_ = false; break;
    case Term::kOr: add({Clue::kOr}); break;
    case Term::kDenial: read_denial(token); break;
    case Term::kNone:
      if (token->gap == Token::kApostrophe && token->has_one_character) {
        if ((token->text[0] | 0x20) == 't') read_denial(token);
        break;
      }
      return token->is_one_letter() && !token->stands_alone ? read_heading(token)
                                                            : read_unlisted_name(token);
    default: break;
  }
  return token + 1;
}

void Scanner::scan_line(std::span<const Token> line) {
  const Token* token = line_start_ = line.data();
  is_a_table_row_ = header_.fits(line);
  cell_ = 0;
  objects_.clear();
  // An item's number.
  if (token->kind == Token::kNumber && token[1].gap == Token::kNothing &&
      (token[1].kind == Token::kFullStop || token[1].kind == Token::kClose))
    token += 2;
  while (token->kind != Token::kEnd) {
    if (!token->is_text()) {
      token = read_mark(token);
      continue;
    }
    const Token* next =
        is_a_table_row_ || words_->may_be_named_at(token) ? read_name(token) : token;
    if (next == token)
      next = token->kind == Token::kNumber ? read_numbers(token) : read_word(token);
    const bool is_a_bullet =
        next == token + 1 &&
        (token->kind == Token::kNumber || (token->stands_alone && !token->is(Term::kNone)));
    is_at_head_ = is_at_head_ && is_a_bullet;
    token = next;
  }
  stop(Clue::kStop);
}

}  // namespace puzzlemill::wordsearch::grade
