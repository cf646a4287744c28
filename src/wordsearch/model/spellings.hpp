#pragma once

#include <cstddef>
#include <span>

#include "base/padded_text.hpp"
#include "base/pen.hpp"

namespace puzzlemill::wordsearch {

/// Whether a byte is a quote, a backslash or a control.
constexpr bool needs_escaping(char byte) {
  return static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\' || byte == 0x7F;
}

/// A view of some words as they were given, with what lets a writer copy them quickly.
struct Spellings {
  using Slot = Piece<15>;

  PaddedText operator[](std::size_t word) const { return texts[word]; }

  std::span<const PaddedText> texts;
  /// None is longer than its slack, or needs escaping.
  bool are_plain = false;
  /// For a dictionary, each text again, which then costs one cache miss and not two. A slot is
  /// empty if its text is too long or not plain.
  std::span<const Slot> slots = {};
};

}  // namespace puzzlemill::wordsearch
