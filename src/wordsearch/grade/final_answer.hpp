#pragma once

#include "base/buffer.hpp"

namespace puzzlemill::wordsearch::grade {

/// The part of a response that counts: what follows the reasoning, and of that the last pair of
/// `<answer>` tags if it has one. JSON's escapes of characters are undone, in `scratch`.
PaddedText final_answer(PaddedText response, Buffer& scratch);

}  // namespace puzzlemill::wordsearch::grade
