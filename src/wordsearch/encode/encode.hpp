#pragma once

#include <span>
#include <string_view>

#include "base/padded_text.hpp"
#include "base/problem.hpp"
#include "text/fold.hpp"
#include "wordsearch/encode/alphabet.hpp"
#include "wordsearch/encode/board.hpp"
#include "wordsearch/encode/word_set.hpp"
#include "wordsearch/model/grid.hpp"

// From text to letter codes. The functions that return a bool are short cuts: false means that
// their input needs a more general one, never that it is wrong.
namespace puzzlemill::wordsearch {

/// Words of up to 32 of the letters A to Z, which are also plain spellings.
bool encode_plain_words(std::span<const PaddedText> words, text::Folding folding, WordSet& coded);

/// Short words whose characters fold one by one.
bool encode_simple_words(std::span<const PaddedText> words, text::Folding folding,
                         Alphabet& alphabet, WordSet& coded);

/// Any words, as the bytes of their folded UTF-8.
Problem fold_words(std::span<const PaddedText> words, text::Folding folding, WordSet& folded);

/// Folded words, unless they have too many different letters.
bool encode_folded_words(const WordSet& folded, Alphabet& alphabet, WordSet& coded);

/// A rectangle of characters that fold one by one: in rows, touching or set apart by single spaces,
/// or in cells.
bool encode_simple_grid(const GridText& given, text::Folding folding, const Alphabet& alphabet,
                        Board& board);

/// A folded grid, unless some cell holds several letters.
bool encode_folded_grid(const Grid& folded, const Alphabet& alphabet, Board& board);

}  // namespace puzzlemill::wordsearch
