// The part of the Scanner that reads places and directions.
#include <algorithm>
#include <utility>

#include "wordsearch/grade/scanner.hpp"
#include "wordsearch/model/direction_names.hpp"

namespace puzzlemill::wordsearch::grade {
namespace {

bool is_axis(const Token* token) { return token->is(Term::kRow) || token->is(Term::kColumn); }

bool is_link(const Token* token) {
  return token->kind == Token::kDash || token->kind == Token::kLink || token->is(Term::kTo) ||
         (token->is(Term::kArrow) && token->meaning.detail == kEast);
}

/// Whether it is a word that touches the word or the number before it.
bool is_attached(const Token* token) {
  return token->kind == Token::kWord && token->gap == Token::kNothing && !token->stands_alone &&
         token[-1].is_text();
}

/// A number that is no part of a word such as "4x4", "3rd" or "1-based".
bool is_bare_number(const Token* token) {
  const bool has_hyphen = token[1].kind == Token::kDash && token[1].gap == Token::kNothing;
  return token->kind == Token::kNumber && !is_attached(token + 1) &&
         (!has_hyphen || token[2].kind != Token::kWord || token[2].gap != Token::kNothing ||
          !token[2].is(Term::kNone) || token[2].has_one_character);
}

/// As in "1-3" and "1 to 3".
bool is_a_range(const Token* token) {
  return token->kind == Token::kNumber && is_link(token + 1) && is_bare_number(token + 2);
}

/// Whether a letter and a number follow, as in the second half of "R1 C1".
bool has_short_axis_at(const Token* token, Term axis) {
  token += token->is_text() ? 0 : 1;
  return token->is(axis) && token[1].kind == Token::kNumber;
}

}  // namespace

void Scanner::set_role(Role role) {
  role_ = role;
  last_axis_ = Term::kNone;
}

void Scanner::add_place(Square at) {
  add({.kind = Clue::kPlace, .role = std::exchange(role_, Role::kNone), .at = at});
  last_axis_ = Term::kNone;
}

/// A role lasts for one row and one column.
void Scanner::add_coordinate(Term axis, int number) {
  if (last_axis_ == axis) role_ = Role::kNone;
  add({.kind = axis == Term::kRow ? Clue::kRow : Clue::kColumn,
       .role = role_,
       .at = {number, number}});
  const bool is_second = last_axis_ != Term::kNone && last_axis_ != axis;
  if (is_second) role_ = Role::kNone;
  last_axis_ = is_second ? Term::kNone : axis;
}

/// Numbers in a row, with no bracket between them, are places two by two.
const Token* Scanner::read_numbers(const Token* token) {
  if (!is_bare_number(token))
    return is_attached(token + 1) ? read_ordinal(token + 2, token->number) : token + 1;
  if (token->gap <= Token::kUnderscore && token[-1].kind == Token::kWord && !token[-1].stands_alone)
    return token + 1;
  const Term key = is_a_table_row_ ? header_.key_of(cell_).term : Term::kNone;
  if (key == Term::kRow || key == Term::kColumn)
    return read_coordinates(token, key, header_.separator() != Token::kComma);
  const auto next_number = [&](const Token* number) -> const Token* {
    const Token* const mark = number + 1;
    if (is_a_table_row_ && mark->kind == header_.separator()) return nullptr;
    const bool is_a_tight_colon = mark->kind == Token::kColon && mark[1].gap == Token::kNothing;
    const Token* const next =
        mark->is_a_separator() || is_link(mark) || is_a_tight_colon ? mark + 1 : mark;
    return is_bare_number(next) ? next : nullptr;
  };
  std::size_t count = 1;
  const Token* last = token;
  for (const Token* next = next_number(token); next != nullptr; next = next_number(next)) {
    last = next;
    ++count;
  }
  if (count < 4 && (count != 2 || token[1].kind != Token::kComma)) {
    if (const Token* end = read_odd_place(token); end != token) return end;
  }
  const bool starts_with_its_number =
      count % 2 == 1 && token <= line_start_ + 1 && token[1].kind == Token::kBar;
  const Token* row = starts_with_its_number ? next_number(token) : token;
  for (std::size_t left = count / 2; left > 0; --left) {
    const Token* const column = next_number(row);
    if (row != token && is_link(row - 1)) role_ = Role::kEnd;
    add_place({row->number, column->number});
    row = next_number(column);
  }
  return last + 1;
}

/// Up to three numbers that are not simply a row and a column.
const Token* Scanner::read_odd_place(const Token* token) {
  const bool is_in_brackets = token[-1].kind == Token::kOpen;
  // "[1][3]".
  if (is_in_brackets && token[1].kind == Token::kClose && token[2].kind == Token::kOpen &&
      token[3].kind == Token::kNumber && token[4].kind == Token::kClose) {
    add_place({token->number, token[3].number});
    return token + 4;
  }
  // "(1, 1-3)" and "(1-3, 1)".
  if (is_in_brackets &&
      ((token[1].kind == Token::kComma && is_a_range(token + 2)) ||
       (is_a_range(token) && token[3].kind == Token::kComma && token[4].kind == Token::kNumber)))
    return read_coordinates(read_coordinates(token, Term::kRow, false) + 1, Term::kColumn, false);
  if (!is_a_range(token) && token[1].kind != Token::kSlash) return token;
  // "row 1, letters 1-3".
  const bool lacks_an_axis = (since_name_.rows == 0) != (since_name_.columns == 0);
  if (lacks_an_axis && follows_a_coordinate() && is_a_range(token))
    return read_coordinates(token, since_name_.rows == 0 ? Term::kRow : Term::kColumn, false);
  // "2-3 words" is no place, but "start: 1-3" is.
  return (is_in_brackets && is_a_range(token)) ||
                 (role_ != Role::kNone && token[-1].kind == Token::kColon)
             ? token
             : token + 2;
}

/// As in "row 1", "col: 3", "R1" or "columns 1 to 3".
const Token* Scanner::read_axis(const Token* token) {
  const Term axis = token->meaning.term;
  const bool is_plural = token->meaning.detail != 0;
  // "row, column: 1, 3" only says what the numbers are.
  const bool is_listed = token[-1].kind == Token::kComma || token[-1].kind == Token::kSlash;
  if (is_listed && is_axis(token - 2) && !follows_a_coordinate()) return token + 1;
  const Token* number = token + 1;
  if (!token->has_one_character && (number->is(Term::kFiller) || number->is(Term::kRole))) {
    if (number->is(Term::kRole)) set_role(number->meaning.role);
    ++number;
  }
  if (number->kind == Token::kColon || number->kind == Token::kFullStop) ++number;
  if (number->kind == Token::kOpen && is_plural) ++number;
  if (number->kind != Token::kNumber) return token + 1;
  // The C of "C 1,1" is a letter of the word.
  if (token->has_one_character && number->gap != Token::kNothing &&
      number[1].kind == Token::kComma && is_bare_number(number + 2))
    return token + 1;
  return read_coordinates(number, axis, is_plural);
}

/// One, a range, or perhaps a list.
const Token* Scanner::read_coordinates(const Token* number, Term axis, bool may_be_a_list) {
  add_coordinate(axis, number->number);
  for (;;) {
    const Token* next = number + 1;
    const bool is_linked = is_link(next);
    if (!is_linked && (!may_be_a_list || (next->kind != Token::kComma && !next->is(Term::kAnd))))
      break;
    next += next[1].is(Term::kAnd) ? 2 : 1;
    if (!is_bare_number(next) || (next[1].is(Term::kFiller) && next[1].text == "letters")) break;
    set_role(is_linked ? Role::kEnd : Role::kNone);
    add_coordinate(axis, next->number);
    number = next;
  }
  return number + 1;
}

/// `token` follows such a word as "3rd".
const Token* Scanner::read_ordinal(const Token* token, int number) {
  if (!is_axis(token) || token->has_one_character) return token;
  add_coordinate(token->meaning.term, number);
  return token + 1;
}

/// As in a spreadsheet, "C1" is the third column's first row, unless an "R" goes with it.
const Token* Scanner::read_lettered_place(const Token* token) {
  const int column = (token->text[0] | 0x20) - 'a';
  const Token* const number = token + 1;
  if (column < 0 || column >= std::min(columns_, 26) || number->kind != Token::kNumber ||
      number->gap != Token::kNothing || is_attached(token) || !is_bare_number(number))
    return token;
  if (is_axis(token)) {
    const Clue::Kind last = clues_.back().kind;
    if (has_short_axis_at(number + 1, token->is(Term::kRow) ? Term::kColumn : Term::kRow) ||
        last == Clue::kRow || last == Clue::kColumn)
      return token;
  }
  add_place({number->number, column + first_column_});
  return number + 1;
}

/// As in `"dr": 1, "dc": 0`.
const Token* Scanner::read_step(const Token* token) {
  const Token* const number = token + (token[1].kind == Token::kColon ? 2 : 1);
  if (number->kind != Token::kNumber) return token + 1;
  (token->is(Term::kStepRow) ? step_down_ : step_right_) = number->number;
  if (step_down_ && step_right_) {
    if (const auto direction = direction_of_step(*step_down_, *step_right_))
      add({.kind = Clue::kHeading, .heading = *direction});
    step_down_ = step_right_ = std::nullopt;
  }
  return number + 1;
}

/// `token` follows the word "direction", so it may be a step, or initials such as "LR".
const Token* Scanner::read_direction(const Token* token) {
  const Token* const value = token + (token->kind == Token::kColon ? 1 : 0);
  std::optional<Direction> direction;
  const Token* end = value + 1;
  if (value->kind == Token::kOpen && value[1].kind == Token::kNumber &&
      value[2].kind == Token::kComma && value[3].kind == Token::kNumber &&
      value[4].kind == Token::kClose && !is_link(value + 5)) {
    direction = direction_of_step(value[1].number, value[3].number);
    end = value + 5;
  } else if (value->kind == Token::kWord && value->text.size() <= 2 && !value->stands_alone &&
             !value->is(Term::kHeading) && !value[1].is_text()) {
    direction = direction_described(value->text);
  }
  if (direction) add({.kind = Clue::kHeading, .heading = *direction});
  if (direction) return end;
  return value->is(Term::kHeading) || value->is(Term::kSide) ? read_heading(value) : token;
}

/// One word of a direction, or all that hyphens and "to" join to it.
const Token* Scanner::read_heading(const Token* token) {
  const Token* next = token + 1;
  if (token->is(Term::kNone)) {
    const auto direction = direction_named(token->text);
    if (direction && next->kind != Token::kOpen && !is_attached(token))
      add({.kind = Clue::kWeakHeading, .heading = *direction});
    return next;
  }
  if (token->is(Term::kArrow)) {
    const bool may_link = is_link(token);
    if (may_link && follows_a_coordinate()) set_role(Role::kEnd);
    const bool leads_on = next->kind == Token::kOpen || next->kind == Token::kNumber ||
                          next->is(Term::kArrow) ||
                          (next->is_one_letter() && next->is(Term::kNone));
    if (!may_link || !leads_on) add({.kind = Clue::kWeakHeading, .heading = token->meaning.detail});
    return next;
  }
  // As in "reversed": false.
  if (next->kind == Token::kColon && next[1].is(Term::kDenial)) return next + 2;
  const Token* end = next;
  bool has_goal = false;
  for (;;) {
    const Token* after = end;
    for (int joins = 0; joins < 3 && (is_link(after) || after->is(Term::kThe)); ++joins) ++after;
    if (!after->is_a_heading() || (after->is_in_capitals && !token->is_in_capitals)) break;
    for (; end != after; ++end) has_goal = has_goal || (is_link(end) && end->kind != Token::kDash);
    ++end;
  }
  const Token* const before = token - (token[-1].is(Term::kThe) ? 2 : 1);
  const bool is_keyed = before->is(Term::kDirection) ||
                        (before->kind == Token::kColon && before[-1].is(Term::kDirection));
  const bool is_a_part_of_the_grid =
      !has_goal && !is_link(before) &&
      ((token->is(Term::kSide) && !is_keyed && (end == next || end[-1].is_sideways())) ||
       end->is(Term::kCorner));
  if (is_a_part_of_the_grid) {
    add({Clue::kProse});
    return end;
  }
  for (const Token* word = token; word != end; ++word) {
    if (word->is_a_heading()) add({.kind = Clue::kHeading, .heading = word->meaning.detail});
  }
  if (role_ == Role::kEnd && before->is(Term::kTo)) role_ = Role::kNone;
  return end;
}

}  // namespace puzzlemill::wordsearch::grade
