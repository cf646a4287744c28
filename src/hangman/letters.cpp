#include "hangman/letters.hpp"

#include <array>
#include "text/fold.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::hangman {
namespace {

void work_out(std::string_view grapheme, Sign& sign) {
  thread_local Buffer upper;
  thread_local Buffer normal;
  normal.clear();
  text::append_nfc(grapheme, normal);
  upper.clear();
  text::for_each_code_point(normal.view(), [](char32_t code_point) {
    text::append_code_point(text::to_upper(code_point), upper);
  });
  normal.clear();
  text::append_folded(upper.view(), {}, normal);
  sign.shown = upper.view();
  sign.key = normal.view();
  sign.category = text::category_of(text::first_code_point(grapheme));
}

}  // namespace

const Sign& sign_of(std::string_view grapheme) {
  struct Known {
    std::string grapheme;
    Sign sign;
  };
  // Any one alphabet's letters are close together, so they do not push each other out.
  thread_local std::array<Known, 256> recent;
  Known& known = recent[text::first_code_point(grapheme) % recent.size()];
  if (known.grapheme != grapheme) {
    work_out(grapheme, known.sign);
    known.grapheme = grapheme;
  }
  return known.sign;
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
