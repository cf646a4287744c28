#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/padded_text.hpp"
#include "wordsearch/model/grid_text.hpp"
#include "wordsearch/model/options.hpp"

namespace puzzlemill::wordsearch {

/// A claim that a word runs from one place to another, or from a place in a direction. Places count
/// from the options' base.
struct Answer {
  /// The end of one whose cells do not lie on a line.
  static constexpr Square kNoEnd = {-1, -1};

  PaddedText word;
  Square start;
  Square end;  ///< It means nothing if there is a direction.
  std::optional<Direction> direction = {};
  /// Its part of the request's `answer_cells`. Only a bent word is held to them.
  std::uint32_t first_cell = 0;
  std::uint32_t cell_count = 0;
};

/// A word search to solve. Its texts belong to the caller.
struct Request {
  [[nodiscard]] std::span<const Square> cells_of(const Answer& answer) const {
    return std::span(answer_cells).subspan(answer.first_cell, answer.cell_count);
  }

  GridText grid;
  std::vector<PaddedText> words;  ///< They mean nothing unless `has_words`.
  bool has_words = false;         ///< Without a list, the dictionary is searched.
  std::vector<Answer> answers;
  std::vector<Square> answer_cells;
  bool has_answers = false;
  Options options;
};

}  // namespace puzzlemill::wordsearch
