#include "wordsearch/generate/symbol_table.hpp"

#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::wordsearch::generator {

void SymbolTable::spell(std::string_view text, std::vector<Symbol>& symbols) {
  const auto take = [&](std::string_view grapheme) {
    Symbol& symbol = grapheme.size() == 1 ? ascii_[static_cast<std::uint8_t>(grapheme[0])]
                                          : others_[std::string(grapheme)];
    if (symbol == kNoSymbol) symbol = add(grapheme);
    symbols.push_back(symbol);
  };
  thread_local Buffer folded;
  folded.clear();
  text::append_folded(text, {}, folded);
  text::for_each_grapheme(folded.view(), take);
}

Symbol SymbolTable::add(std::string_view grapheme) {
  Buffer upper;
  std::size_t characters = 0;
  text::for_each_code_point(grapheme, [&](char32_t character) {
    text::append_code_point(text::to_upper(character), upper);
    is_simple_ = is_simple_ && ++characters == 1 && text::stands_alone(character);
  });
  shown_.emplace_back(text::folded(upper.view()) == grapheme ? upper.view() : grapheme);
  return size();
}

}  // namespace puzzlemill::wordsearch::generator
