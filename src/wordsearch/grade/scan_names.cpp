// The part of the Scanner that decides which words a response makes claims about.
#include "wordsearch/grade/scanner.hpp"

namespace puzzlemill::wordsearch::grade {
namespace {

PaddedText text_between(const Token* first, const Token* end) {
  return PaddedText::trust({first->text.data(), end[-1].text.data() + end[-1].text.size()});
}

bool is_plain_word(const Token* token) {
  return token->kind == Token::kWord && token->is(Term::kNone);
}

/// The token after a name that is not in the list. It may have several words of one style.
const Token* end_of_unlisted(const Token* first) {
  constexpr std::ptrdiff_t kMostTokens = 8;
  const Token* end = first + 1;
  while (is_plain_word(end) && end - first < kMostTokens &&
         (end->gap != Token::kSpace || (end->is_in_capitals && first->is_in_capitals)))
    ++end;
  return end;
}

}  // namespace

/// Whether the last name, or a claim that has none yet, still waits for a part of its place.
bool Scanner::is_open() const {
  return (name_clue_ || since_name_.has_coordinate()) && !since_name_.is_complete() &&
         !since_name_.has_denial;
}

/// A list may well have "top", "row" or "end", which a response uses in their own sense too.
bool Scanner::is_meant_as_a_name(const Token* token) const {
  const Token* const next = token + 1;
  if (token->kind == Token::kNumber) return token->text.size() > 2 || (is_at_head_ && !is_open());
  if (token->is_a_heading()) return !is_meant_as_a_heading(token);
  const bool stands_out = token->is_stressed || token->is_in_capitals;
  if (!is_key(token->meaning.term)) {
    if (is_a_title(token)) return !is_open() || token->is_in_capitals;
    return !is_open() && (stands_out || (is_at_head_ && !next->is_text()));
  }
  const Token* const value = next + (next->kind == Token::kColon ? 1 : 0);
  const bool has_a_value = token->is(Term::kWord)
                               ? value != next && value->kind == Token::kWord
                               : value->kind == Token::kNumber && value[2].kind != Token::kNumber;
  return (stands_out || is_at_head_) && !has_a_value && !is_open();
}

bool Scanner::is_meant_as_a_heading(const Token* token) const {
  const Token* const next = token + 1;
  const bool stands_out = is_at_head_ || token->is_stressed || token->is_in_capitals;
  const bool is_joined =
      (next->kind == Token::kDash && next->gap == Token::kNothing) || next->is(Term::kTo);
  if ((is_joined && next[1].is_a_heading()) || (token[-1].is(Term::kTo) && !token->is_in_capitals))
    return true;
  const bool begins_a_claim =
      (is_at_head_ && (next->kind != Token::kEnd || !since_name_.has_coordinate())) ||
      (token->is_in_capitals && next->kind == Token::kOpen);
  const bool is_in_a_list =
      token->is_in_capitals && !since_name_.has_coordinate() &&
      (token[-1].kind == Token::kComma || token[-1].is(Term::kAnd)) &&
      (next->kind == Token::kComma || next->is(Term::kAnd) || next->is(Term::kFiller));
  if (is_a_title(token) || (begins_a_claim && !is_named_in_statement_) || is_in_a_list)
    return false;
  if (is_open() || stands_out) return is_open();
  // "top left", "top row", or "goes right" after the places.
  return (token->is(Term::kSide) && next->is_sideways()) ||
         (next->is(Term::kRow) && next[1].kind != Token::kNumber) ||
         (is_named_in_statement_ && is_plain_word(token - 1));
}

bool Scanner::is_a_title(const Token* token) const {
  return token[1].kind == Token::kColon && (is_at_head_ || token->is_stressed);
}

const Token* Scanner::read_name(const Token* token) {
  const auto [word, tokens] = words_->named_at(token);
  const bool is_keyed = is_a_table_row_ && header_.key_of(cell_).term == Term::kWord;
  if (tokens == 0) {
    if (!is_keyed || token->kind != Token::kWord || is_named_in_statement_) return token;
    add_name({text_between(token, end_of_unlisted(token))}, true);
    return end_of_unlisted(token);
  }
  const bool may_be_another_thing =
      tokens == 1 && (!is_plain_word(token) || (token->has_one_character && !token->stands_alone));
  if (may_be_another_thing && !is_keyed && !is_meant_as_a_name(token)) return token;
  const bool is_the_same = name_clue_ && names_[clues_[*name_clue_].name].word == word;
  // As in "the last letter of CAT", or "OWL: next to CAT".
  const bool is_only_mentioned =
      is_named_in_statement_ && (token[-1].is(Term::kOf) || (is_named_by_title_ && is_open() &&
                                                             token[-1].kind == Token::kWord &&
                                                             token[tokens].kind != Token::kColon));
  if (!is_only_mentioned && !(is_the_same && is_named_in_statement_ && is_open())) {
    add_name({words_->spelling(word), word}, is_keyed);
    is_named_by_title_ = is_at_head_ && token[tokens].kind == Token::kColon;
  }
  // It may yet turn out to be a key, in an object that has a member "word".
  if (token->is(Term::kRole) && !objects_.empty()) role_ = token->meaning.role;
  return token + tokens;
}

/// After the word "word".
const Token* Scanner::read_keyed_name(const Token* token) {
  const bool has_colon = token[1].kind == Token::kColon;
  const Token* const value = token + (has_colon ? 2 : 1);
  if (!value->is_text() || (!has_colon && !is_plain_word(value))) return token + 1;
  if (const auto [word, tokens] = words_->named_at(value); tokens > 0) {
    if (!has_colon) return value;
    add_name({words_->spelling(word), word}, true);
    return value + tokens;
  }
  if (value->kind != Token::kWord || value->is(Term::kDenial)) return value;
  const Token* end = end_of_unlisted(value);
  if (!has_colon && (is_open() || is_plain_word(end))) return value;
  while (value->is_stressed && is_plain_word(end) && !end->is_stressed) ++end;
  add_name({text_between(value, end)}, has_colon);
  return end;
}

/// A word that is not in the list is a name only if it is set like one.
const Token* Scanner::read_unlisted_name(const Token* token) {
  const Token* end = token + 1;
  const bool is_an_identifier =
      (token[-1].is_text() && token->gap <= Token::kApostrophe) ||
      (end->is_text() && end->gap <= Token::kUnderscore && !end->stands_alone);
  if (!is_an_identifier && !token->stands_alone) {
    // A listed word may follow in the same capitals.
    while (end < end_of_unlisted(token) && words_->named_at(end).tokens == 0) ++end;
    const bool heads_a_claim =
        is_at_head_ && (!end->is_text() || end->kind == Token::kNumber ||
                        is_filler(end->meaning.term) || is_key(end->meaning.term));
    const bool is_sure = token->is_in_capitals && is_at_head_ && !is_named_in_statement_;
    if ((heads_a_claim || token->is_stressed || token->is_in_capitals) && (is_sure || !is_open())) {
      add_name({.text = text_between(token, end), .may_be_a_label = !token->is_in_capitals}, false);
      return end;
    }
  }
  add({Clue::kProse});
  return end;
}

void Scanner::add_name(Name name, bool is_keyed) {
  if (!name.is_listed() && name.text.size() > kLongestName) return add({Clue::kProse});
  Object* const object = objects_.empty() ? nullptr : &objects_.back();
  if (!is_keyed && object != nullptr && (object->is_named || object->is_within_named)) return;
  // What was taken for an unlisted word only led up to this one.
  if (is_named_in_statement_ && !since_name_.has_coordinate() && !since_name_.has_denial &&
      !names_[clues_[*name_clue_].name].is_listed())
    clues_[*name_clue_] = {Clue::kProse};
  const Clue clue = {.kind = Clue::kName, .name = static_cast<std::uint32_t>(names_.size())};
  names_.push_back(name);
  if (is_keyed && object != nullptr && !object->holds_a_name) {
    for (Clue& other : std::span(clues_).subspan(object->first_clue)) {
      if (other.kind == Clue::kName) other = {};
    }
    clues_[object->first_clue] = {Clue::kBreak};
    clues_[object->first_clue + 1] = clue;
    name_clue_ = object->first_clue + 1;
    object->is_named = object->holds_a_name = true;
  } else {
    name_clue_ = clues_.size();
    clues_.push_back(clue);
  }
  is_named_in_statement_ = true;
  is_named_by_title_ = is_denied_ = false;
  since_name_ = {};
  if (!is_a_table_row_) role_ = Role::kNone;
}

void Scanner::close_object() {
  if (objects_.empty()) return;
  const Object object = objects_.back();
  objects_.pop_back();
  if (!objects_.empty() && object.holds_a_name) objects_.back().holds_a_name = true;
  if (object.is_named) stop(Clue::kBreak);
}

}  // namespace puzzlemill::wordsearch::grade
