#pragma once

#include "base/buffer.hpp"
#include "wordsearch/repair/key.hpp"

namespace puzzlemill::json {

/// Appends a key brought up to date, in the form that it had. `key` is the text that `answers` were
/// read from.
void rewrite_key(PaddedText key, std::span<const wordsearch::Answer> answers,
                 const wordsearch::repair::KeyUpdate& update, Buffer& out);

}  // namespace puzzlemill::json
