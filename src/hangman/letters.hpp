#pragma once

#include <string>
#include <string_view>
#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "hangman/rules.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"

namespace puzzlemill::hangman {

/// One grapheme of a word or of some guesses.
struct Sign {
  [[nodiscard]] bool is_letter() const { return category == text::Category::kLetter; }

  std::string shown;  ///< In upper case.
  std::string key;    ///< Equal for letters that reveal each other.
  text::Category category;
};

/// Which letters count as the same, and what their capitals are.
struct Lettering {
  Lettering() = default;
  explicit Lettering(const Rules& rules);
  bool operator==(const Lettering&) const = default;

  text::Language language{};
  bool ignore_accents = false;
};

/// The result lasts until this thread's next call.
const Sign& sign_of(std::string_view grapheme, const Lettering& lettering = {});

template <class Visit>
void for_each_sign(std::string_view written, const Lettering& lettering, Visit visit) {
  text::for_each_grapheme(written,
                          [&](std::string_view grapheme) { visit(sign_of(grapheme, lettering)); });
}

/// A guess of a whole word, whose spaces and punctuation do not count.
struct WholeWord {
  WholeWord(std::string_view written, const Lettering& lettering);

  std::string shown;
  std::string key;
  bool has_letter = false;
};

Problem not_a_letter(const Sign& sign, std::string_view field);
Problem not_a_word(const WholeWord& word, std::string_view field);

/// Calls `visit` with each letter among some guesses, until it returns a problem. Spaces and
/// punctuation are skipped, and anything else is a problem with `field`.
template <class Visit>
Problem for_each_guess(std::string_view written, const Lettering& lettering, std::string_view field,
                       Visit visit) {
  Problem problem;
  for_each_sign(written, lettering, [&](const Sign& sign) {
    if (problem || text::is_ignored(sign.category)) return;
    problem = sign.is_letter() ? visit(sign) : not_a_letter(sign, field);
  });
  return problem;
}

/// Appends a letter to some guesses, after a space if it might join the one before.
void append_guess(std::string_view letter, Buffer& guesses);

}  // namespace puzzlemill::hangman
