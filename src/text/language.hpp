#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"

namespace puzzlemill::text {

/// A number for a character's script, or 0 for what scripts share, such as digits and accents.
int script_of(char32_t character);

/// The language's own part of a tag, such as "pt" of "pt-BR". Empty unless it is a tag. People also
/// write one as a locale, with an underscore.
std::string language_in(std::string_view tag);

/// What a language's puzzles do with its letters, beyond what folding knows.
class Language {
 public:
  /// From a BCP 47 tag. Anything else, and most languages, have no rules.
  explicit Language(std::string_view tag);
  Language() = default;

  static bool is_tag(std::string_view text);
  /// "German" has the form of a tag too, but every real language has two or three letters.
  static bool is_short_tag(std::string_view text);

  /// Such as "de", if it has rules.
  [[nodiscard]] std::string_view name() const;

  [[nodiscard]] bool respells() const;
  [[nodiscard]] bool has_own_capitals() const;
  /// Whether the capital of i is not I. All else in A to Z is the same in every language.
  [[nodiscard]] bool has_dotless_i() const;
  /// Appends a text so that spellings which the language takes for the same fold alike.
  void append_respelled(std::string_view text, bool case_sensitive, Buffer& out) const;

  bool operator==(const Language&) const = default;

  /// A letter's capital, if the language has one of its own for it; or else the letter.
  [[nodiscard]] std::string own_capital(std::string_view letter) const;
  [[nodiscard]] std::string upper_case(std::string_view text) const;
  [[nodiscard]] std::string lower_case(std::string_view text) const;

  /// Whether a consonant joins the next one, in a cell of several graphemes.
  [[nodiscard]] bool has_conjuncts() const;
  /// A text's graphemes, with each conjunct as one.
  [[nodiscard]] std::vector<std::string_view> cut(std::string_view text) const;

  struct Rules;

 private:
  [[nodiscard]] const Rules& rules() const;

  std::uint8_t index_ = 0;  ///< In the table of rules, whose first row has none.
};

}  // namespace puzzlemill::text
