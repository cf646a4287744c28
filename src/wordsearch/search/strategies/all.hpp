#pragma once

#include <memory>

#include "wordsearch/search/strategy.hpp"

namespace puzzlemill::wordsearch {

std::unique_ptr<Strategy> make_auto();
std::unique_ptr<Strategy> make_bitboard();
std::unique_ptr<Strategy> make_bloom_filter();
std::unique_ptr<Strategy> make_prefix_filter();
std::unique_ptr<Strategy> make_trie_walk();
std::unique_ptr<Strategy> make_automaton();
std::unique_ptr<Strategy> make_first_letter();
std::unique_ptr<Strategy> make_double_letter();
std::unique_ptr<Strategy> make_rare_letter();
std::unique_ptr<Strategy> make_lines();

/// `auto`, with `fallback` in the automaton's place for repetitive grids.
std::unique_ptr<Strategy> make_auto_over(std::unique_ptr<Strategy> fallback);

}  // namespace puzzlemill::wordsearch
