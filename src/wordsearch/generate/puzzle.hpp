#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wordsearch/generate/frame.hpp"
#include "wordsearch/generate/recipe.hpp"
#include "wordsearch/generate/symbol_table.hpp"

namespace puzzlemill::wordsearch::generator {

/// A view of a generated puzzle. It lasts until its generator's next call.
struct Puzzle {
  struct HiddenWord {
    std::string_view spelling;
    Square start;  ///< Both count from 1.
    Square end;
    std::uint32_t entry;
  };

  [[nodiscard]] const std::string& cell(Square at) const {
    return symbol_table->shown(symbols[static_cast<std::size_t>(frame.cell(at))]);
  }

  Frame frame;
  Symbols symbols;
  const SymbolTable* symbol_table = nullptr;
  const Recipe* recipe = nullptr;
  std::vector<HiddenWord> words;  ///< In the order of their list.
  std::vector<HiddenWord> secret_words;
};

}  // namespace puzzlemill::wordsearch::generator
