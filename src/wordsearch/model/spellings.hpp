#pragma once

#include <cstddef>
#include <span>

#include "base/padded_text.hpp"
#include "base/pen.hpp"

namespace puzzlemill::wordsearch {

/// A view of some words as they were given, with what lets a writer copy them quickly.
struct Spellings {
  using Slot = Piece<15>;

  PaddedText operator[](std::size_t word) const { return texts[word]; }

  std::span<const PaddedText> texts;
  /// None is longer than its slack, or holds a quote, a backslash or a control.
  bool are_plain = false;
  /// For a dictionary, each text again, which then costs one cache miss and not two. A slot is
  /// empty if its text is too long or not plain.
  std::span<const Slot> slots = {};
};

}  // namespace puzzlemill::wordsearch
