#include "wordsearch/model/respelling.hpp"

#include <utility>

#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::wordsearch {
namespace {

/// A noncharacter, which Unicode keeps for a program's own use. Folding leaves it as it is.
constexpr std::string_view kSpace = "\uFDD0";

bool has_letters(std::string_view text) {
  bool found = false;
  text::for_each_code_point(text, [&](char32_t character) {
    found = found || !text::is_ignored(text::category_of(character));
  });
  return found;
}

}  // namespace

void Respelling::append_cell(std::string_view cell, Buffer& out) const {
  marks_spaces && !has_letters(cell) ? out.append(kSpace)
                                     : language.append_respelled(cell, case_sensitive, out);
}

void Respelling::append_word(std::string_view word, Buffer& out) const {
  if (!marks_spaces) return language.append_respelled(word, case_sensitive, out);
  bool is_first = true;
  for (const char *at = word.data(), *end = at + word.size(); at < end;) {
    const char* const start = at;
    const char* part_end = at;
    while (at < end && !text::is_blank(text::decode(at))) part_end = at;
    if (!has_letters({start, part_end})) continue;
    if (!std::exchange(is_first, false)) out.append(kSpace);
    language.append_respelled({start, part_end}, case_sensitive, out);
  }
}

std::string Respelling::name() const {
  return fmt::format("{} {} {}", language.name(), marks_spaces, case_sensitive);
}

}  // namespace puzzlemill::wordsearch
