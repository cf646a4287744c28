#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/padded_text.hpp"
#include "wordsearch/grade/vocabulary.hpp"
#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::wordsearch::grade {

/// No longer text is taken for a name, or for several tokens of one. That keeps time and output
/// linear.
inline constexpr std::size_t kLongestName = 256;

/// A piece of a line. `start_row`, `startRow`, `R1` and `can't` are two each.
struct Token {
  enum Kind : std::uint8_t {
    kEnd,
    kWord,
    kNumber,
    kOpen,  ///< A round or a square bracket.
    kClose,
    kOpenBrace,
    kCloseBrace,
    // Those from here to kBar may stand between the numbers of a place.
    kComma,
    kSemicolon,
    kSlash,
    kBar,    ///< Or a tab.
    kColon,  ///< Or an equals sign.
    kDash,
    kLink,  ///< Such as `->`.
    kFullStop,
  };
  /// What lies between it and the token before, from the least to the most.
  enum Gap : std::uint8_t { kNothing, kUnderscore, kApostrophe, kSpace };

  [[nodiscard]] bool is_text() const { return kind == kWord || kind == kNumber; }
  [[nodiscard]] bool is(Term wanted) const { return meaning.term == wanted; }
  [[nodiscard]] bool is_a_separator() const { return kind >= kComma && kind <= kBar; }
  [[nodiscard]] bool is_a_heading() const { return is(Term::kHeading) || is(Term::kSide); }
  [[nodiscard]] bool is_sideways() const {
    return is(Term::kHeading) && (meaning.detail == kEast || meaning.detail == kWest);
  }
  [[nodiscard]] bool is_one_letter() const { return kind == kWord && has_one_character; }

  PaddedText text = {};
  int number = 0;
  Meaning meaning = {};
  Kind kind = kEnd;
  Gap gap = kSpace;
  bool is_stressed = false;  ///< It follows a quote or a sign of emphasis.
  bool has_one_character = false;
  bool is_in_capitals = false;  ///< It has several, and no small letter.
  bool stands_alone = false;    ///< It is a symbol, or of a script that has no spaces.
};

/// Cuts text into lines of tokens. Where JSON is spread over lines, they count as one.
class Tokenizer {
 public:
  /// So many tokens of kEnd stand on either side of a line, for looking back and ahead.
  static constexpr std::size_t kMargin = 6;

  void begin(PaddedText text);
  [[nodiscard]] bool is_done() const { return at_ >= end_; }
  /// It lasts until the next call.
  std::span<const Token> next_line();
  [[nodiscard]] bool had_a_number() const { return had_a_number_; }

 private:
  Token& add(Token::Kind kind, const char* start);
  void make_room();
  void add_gap(bool is_stressed);
  void read_word();
  void read_foreign_word(const char* start);
  void read_number();
  void read_foreign();
  void read_mark(char mark, const char* start);
  bool read_escape();
  bool read_tag();
  bool line_goes_on();
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < end_ ? at_[ahead] : '\0';
  }

  const char* at_ = nullptr;
  const char* end_ = nullptr;
  std::vector<Token> tokens_;
  Token* next_ = nullptr;
  Token* last_room_ = nullptr;  ///< A margin's room follows it.
  bool had_a_number_ = false;
  std::size_t depth_ = 0;  ///< Of brackets.
};

}  // namespace puzzlemill::wordsearch::grade
