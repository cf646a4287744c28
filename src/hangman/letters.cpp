#include "hangman/letters.hpp"

#include <array>
#include "text/fold.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::hangman {
namespace {

std::string key_of(const std::string& capital, const Lettering& lettering) {
  std::string key = capital;
  if (lettering.ignore_accents) key = text::folded(key, {.ignore_accents = true});
  if (!lettering.language.respells()) return text::folded(key);
  Buffer respelled;
  lettering.language.append_respelled(key, false, respelled);
  return text::folded(respelled.view(), {.ignore_accents = lettering.ignore_accents});
}

void work_out(std::string_view grapheme, const Lettering& lettering, Sign& sign) {
  thread_local Buffer upper;
  thread_local Buffer normal;
  normal.clear();
  text::append_nfc(lettering.language.own_capital(grapheme), normal);
  upper.clear();
  text::for_each_code_point(normal.view(), [](char32_t code_point) {
    text::append_code_point(text::to_upper(code_point), upper);
  });
  sign.shown = upper.view();
  sign.key = key_of(sign.shown, lettering);
  sign.category = text::category_of(text::first_code_point(grapheme));
}

}  // namespace

Lettering::Lettering(const Rules& rules) : ignore_accents(rules.ignore_accents) {
  if (const text::Language given(rules.language); given.respells()) language = given;
}

const Sign& sign_of(std::string_view grapheme, const Lettering& lettering) {
  struct Known {
    std::string grapheme;
    Lettering lettering;
    Sign sign;
  };
  // Any one alphabet's letters are close together, so they do not push each other out.
  thread_local std::array<Known, 256> recent;
  Known& known = recent[text::first_code_point(grapheme) % recent.size()];
  if (known.grapheme != grapheme || known.lettering != lettering) {
    work_out(grapheme, lettering, known.sign);
    known.grapheme = grapheme;
    known.lettering = lettering;
  }
  return known.sign;
}

WholeWord::WholeWord(std::string_view written, const Lettering& lettering) {
  for_each_sign(text::trim(written), lettering, [&](const Sign& sign) {
    shown += sign.shown;
    key += sign.key;
    has_letter = has_letter || sign.is_letter();
  });
}

Problem not_a_word(const WholeWord& word, std::string_view field) {
  return bad_field("{} in {} is neither a letter nor a word", text::quoted(word.shown), field);
}

Problem not_a_letter(const Sign& sign, std::string_view field) {
  return bad_field("{} in {} is not a letter", text::quoted(sign.shown), field);
}

void append_guess(std::string_view letter, Buffer& guesses) {
  const char* end = letter.data();
  const bool is_alone =
      text::stands_alone(text::decode(end)) && end == letter.data() + letter.size();
  if (!is_alone && !guesses.empty()) guesses.append(' ');
  guesses.append(letter);
}

}  // namespace puzzlemill::hangman
