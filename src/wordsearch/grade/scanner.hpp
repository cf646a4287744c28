#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "wordsearch/grade/clue.hpp"
#include "wordsearch/grade/listed_words.hpp"
#include "wordsearch/grade/table_header.hpp"

namespace puzzlemill::wordsearch::grade {

/// Finds the names, places and directions in any text, in one pass. It has no grammar of a whole
/// answer, so prose, lists, tables and JSON, sound or broken, are all the same to it.
///
/// Each function that reads takes its first token, and returns the one after its last.
class Scanner {
 public:
  /// The grid has so many columns, and the first has that number.
  void scan(PaddedText text, ListedWords& words, int columns, int first_column);

  [[nodiscard]] std::span<const Clue> clues() const { return clues_; }
  [[nodiscard]] std::span<const Name> names() const { return names_; }

 private:
  /// An object in braces. A member `word` names all of it, wherever that member stands.
  struct Object {
    std::size_t first_clue;
    bool is_named = false;
    bool holds_a_name = false;
    bool is_within_named = false;
  };

  void scan_line(std::span<const Token> line);
  const Token* read_mark(const Token* token);
  const Token* read_word(const Token* token);
  void read_denial(const Token* token);
  void add(Clue clue) {
    if (clue.kind == Clue::kProse ? clues_.back().kind == Clue::kProse
                                  : is_denied_ && clue.is_coordinate())
      return;
    since_name_.add(clue);
    clues_.push_back(clue);
  }
  void stop(Clue::Kind kind);

  // These are in scan_names.cpp.
  const Token* read_name(const Token* token);
  const Token* read_keyed_name(const Token* token);
  const Token* read_unlisted_name(const Token* token);
  [[nodiscard]] bool is_meant_as_a_name(const Token* token) const;
  [[nodiscard]] bool is_meant_as_a_heading(const Token* token) const;
  [[nodiscard]] bool is_a_title(const Token* token) const;
  [[nodiscard]] bool is_open() const;
  void add_name(Name name, bool is_keyed);
  void close_object();

  // These are in scan_places.cpp.
  const Token* read_numbers(const Token* token);
  const Token* read_axis(const Token* token);
  const Token* read_coordinates(const Token* number, Term axis, bool may_be_a_list);
  const Token* read_odd_place(const Token* token);
  const Token* read_ordinal(const Token* token, int number);
  const Token* read_lettered_place(const Token* token);
  const Token* read_step(const Token* token);
  const Token* read_heading(const Token* token);
  const Token* read_direction(const Token* token);
  void set_role(Role role);
  void add_place(Square at);
  void add_coordinate(Term axis, int number);
  [[nodiscard]] bool follows_a_coordinate() const { return clues_.back().is_coordinate(); }

  Tokenizer tokenizer_;
  ListedWords* words_ = nullptr;
  int first_column_ = 1;
  int columns_ = 0;
  TableHeader header_;
  std::vector<Clue> clues_;
  std::vector<Name> names_;
  std::vector<Object> objects_;

  // About the line.
  const Token* line_start_ = nullptr;
  bool is_a_table_row_ = false;
  std::size_t cell_ = 0;

  // About the statement.
  bool is_at_head_ = true;  ///< No word has come since its start, or that of an item.
  bool is_denied_ = false;  ///< The places that come now are where the word is not.
  Role role_ = Role::kNone;
  Term last_axis_ = Term::kNone;  ///< The one that has had the role.
  std::optional<int> step_down_;
  std::optional<int> step_right_;

  // About the last name.
  std::optional<std::size_t> name_clue_;
  bool is_named_in_statement_ = false;
  bool is_named_by_title_ = false;  ///< It heads the statement, before a colon.
  Progress since_name_;
};

}  // namespace puzzlemill::wordsearch::grade
