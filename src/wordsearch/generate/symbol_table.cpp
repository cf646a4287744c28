#include "wordsearch/generate/symbol_table.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::wordsearch::generator {

inline Symbol& SymbolTable::symbol_of(std::string_view grapheme) {
  return grapheme.size() == 1 ? ascii_[static_cast<std::uint8_t>(grapheme[0])]
                              : others_[std::string(grapheme)];
}

void SymbolTable::spell(std::string_view text, std::vector<Symbol>& symbols) {
  const auto take = [&](std::string_view grapheme) {
    Symbol& symbol = symbol_of(grapheme);
    if (symbol == kNoSymbol) symbol = add(grapheme);
    traits_ |= entries_[symbol].traits;
    symbols.push_back(symbol);
  };
  const auto is_plain = [](char byte) { return static_cast<unsigned>((byte | 0x20) - 'a') < 26; };
  if (style_.language == text::Language() && std::ranges::all_of(text, is_plain)) {
    for (const char byte : text) {
      const char lower_case = static_cast<char>(byte | 0x20);
      take({&lower_case, 1});
    }
    return;
  }
  thread_local Buffer respelled;
  thread_local Buffer folded;
  if (style_.language.has_own_capitals()) {
    respelled.clear();
    style_.language.append_respelled(text, false, respelled);
    text = respelled.view();
  }
  folded.clear();
  text::append_folded(text, {.ignore_accents = style_.ignores_accents}, folded);
  if (!style_.language.has_conjuncts()) return text::for_each_grapheme(folded.view(), take);
  for (const std::string_view cell : style_.language.cut(folded.view())) take(cell);
}

void SymbolTable::rewind_to(Symbol last) {
  for (; size() > last; entries_.pop_back()) {
    const std::string& grapheme = entries_.back().folded;
    grapheme.size() == 1 ? void(symbol_of(grapheme) = kNoSymbol) : void(others_.erase(grapheme));
  }
  traits_ = 0;
}

Symbol SymbolTable::add(std::string_view grapheme) {
  const char32_t first = text::first_code_point(grapheme);
  unsigned traits = text::category_of(first) == text::Category::kLetter ? 0 : kIsNoLetter;
  std::size_t characters = 0;
  text::for_each_code_point(grapheme, [&](char32_t character) {
    if (++characters > 1 || !text::stands_alone(character)) traits |= kJoins;
  });
  entries_.push_back({style_.is_lower_case ? std::string(grapheme) : in_upper_case(grapheme),
                      std::string(grapheme), traits});
  return size();
}

std::string SymbolTable::in_upper_case(std::string_view grapheme) const {
  if (style_.language.has_own_capitals()) return style_.language.own_capital(grapheme);
  thread_local Buffer upper;
  upper.clear();
  text::for_each_code_point(grapheme, [&](char32_t character) {
    text::append_code_point(text::to_upper(character), upper);
  });
  return std::string(text::folded(upper.view()) == grapheme ? upper.view() : grapheme);
}

}  // namespace puzzlemill::wordsearch::generator
