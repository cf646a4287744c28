#pragma once

#include <optional>
#include <vector>

#include "base/padded_text.hpp"
#include "wordsearch/model/grid_text.hpp"
#include "wordsearch/model/options.hpp"

namespace puzzlemill::wordsearch {

/// A claim that a word runs from one place to another, or from a place in a direction. Places count
/// from the options' base.
struct Answer {
  PaddedText word;
  Square start;
  Square end;  ///< It means nothing if there is a direction.
  std::optional<Direction> direction = {};
};

/// A word search to solve. Its texts belong to the caller.
struct Request {
  GridText grid;
  std::vector<PaddedText> words;  ///< They mean nothing unless `has_words`.
  bool has_words = false;         ///< Without a list, the dictionary is searched.
  std::vector<Answer> answers;
  bool has_answers = false;
  Options options;
};

}  // namespace puzzlemill::wordsearch
