#pragma once

#include <span>
#include <string>
#include <string_view>

#include "wordsearch/solver.hpp"

namespace puzzlemill::wordsearch {

/// A puzzle drawn as the insides of an SVG element.
struct Picture {
  int width = 0;
  int height = 0;
  std::string puzzle;    ///< The title, the letters and the word list.
  std::string capsules;  ///< What the key adds, beneath the letters.
};

/// It needs Options::marks_cells.
Picture draw(std::string_view title, const Solver& solved);

/// The solved puzzles, one below the other.
std::string svg_document(std::span<const Picture> pictures);

/// A page to print for each puzzle, and then one for each key.
std::string html_document(std::span<const Picture> pictures);

}  // namespace puzzlemill::wordsearch
