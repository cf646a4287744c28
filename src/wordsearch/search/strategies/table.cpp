#include <array>

#include "wordsearch/search/strategies/all.hpp"

namespace puzzlemill::wordsearch {
namespace {

constexpr auto kStrategies = std::to_array<StrategyKind>({
    {"auto", "picks one of the next five by the job's shape (default)", make_auto},
    {"bitboard", "shifts and ANDs a bitset for each letter in SIMD registers", make_bitboard},
    {"bloom-filter", "tests every four cells in a line against a Bloom filter in SIMD registers",
     make_bloom_filter},
    {"prefix-filter", "hashes every four cells in a line into a filter of the words' beginnings",
     make_prefix_filter},
    {"trie", "walks a trie of the words from all cells together, a letter a round", make_trie_walk},
    {"automaton", "Aho-Corasick: linear in cells, letters and matches on any input",
     make_automaton},
    {"first-letter", "from each cell with the word's first letter, tries the eight neighbours",
     make_first_letter},
    {"double-letter", "anchors on two equal letters side by side, where the word has them",
     make_double_letter},
    {"rare-letter", "anchors on the word's letter that is rarest in the grid", make_rare_letter},
    {"lines", "unrolls rows, columns and diagonals, and searches them as strings", make_lines},
});

}  // namespace

std::span<const StrategyKind> strategies() { return kStrategies; }

}  // namespace puzzlemill::wordsearch
