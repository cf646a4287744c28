#include "hangman/letters.hpp"

#include "base/buffer.hpp"
#include "text/fold.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::hangman {

void split_signs(std::string_view written, std::vector<Sign>& signs) {
  thread_local Buffer upper;
  thread_local Buffer normal;
  signs.clear();
  text::for_each_grapheme(written, [&](std::string_view grapheme) {
    normal.clear();
    text::append_nfc(grapheme, normal);
    upper.clear();
    text::for_each_code_point(normal.view(), [](char32_t code_point) {
      text::append_code_point(text::to_upper(code_point), upper);
    });
    normal.clear();
    text::append_folded(upper.view(), {}, normal);
    signs.push_back({std::string(upper.view()), std::string(normal.view()),
                     text::category_of(text::first_code_point(grapheme))});
  });
}

Problem split_guesses(std::string_view written, std::string_view name, std::vector<Sign>& letters) {
  split_signs(written, letters);
  std::erase_if(letters, [](const Sign& sign) { return text::is_ignored(sign.category); });
  for (const Sign& sign : letters) {
    if (!sign.is_letter())
      return bad_field(text::quoted(sign.shown), " in ", name, " is not a letter");
  }
  return {};
}

}  // namespace puzzlemill::hangman
