#pragma once

#include <span>

#include "base/padded_text.hpp"
#include "text/fold.hpp"
#include "wordsearch/encode/board.hpp"
#include "wordsearch/encode/word_set.hpp"
#include "wordsearch/model/grid_text.hpp"

// Short cuts from ASCII to letter codes, sixteen bytes at a time. False means that the input needs
// a more general way, never that it is wrong.
namespace puzzlemill::wordsearch {

/// Also tells whether the spellings are plain: short, and without a quote, a backslash or a
/// control.
bool encode_ascii_words(std::span<const PaddedText> words, text::Folding folding, WordSet& coded,
                        bool& are_plain);

/// Rows whose cells touch, or are set apart by one space, comma, semicolon or tab; or arrays.
/// `written` gets the cells as they were given.
bool encode_ascii_grid(const GridText& given, text::Folding folding, Board& board, Board& written);

}  // namespace puzzlemill::wordsearch
