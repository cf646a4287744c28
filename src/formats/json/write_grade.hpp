#pragma once

#include <span>

#include "base/buffer.hpp"
#include "wordsearch/model/grade.hpp"

namespace puzzlemill::json {

void append_claims(std::span<const wordsearch::GradedClaim> claims, Buffer& out);

/// It always has a decimal point.
void append_share(Share share, Buffer& out);

}  // namespace puzzlemill::json
