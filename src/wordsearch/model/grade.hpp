#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/padded_text.hpp"
#include "base/share.hpp"
#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::wordsearch {

/// A claim gets the first that fits.
enum class Verdict : std::uint8_t {
  kUnlisted,
  kDuplicate,
  kCorrect,
  kReversed,
  kOtherBase,
  kTransposed,
  kWrong
};
inline constexpr std::array<std::string_view, 7> kVerdictNames = {
    "unlisted", "duplicate", "right", "reversed", "other_base", "transposed", "wrong"};

constexpr std::string_view name_of(Verdict verdict) {
  return kVerdictNames[static_cast<std::size_t>(verdict)];
}

/// Its places are numbered as the response had them.
struct GradedClaim {
  PaddedText word;
  Square start;
  Square end;
  Verdict verdict = Verdict::kWrong;
};

/// A view of a graded response. It lasts until its grader's next call.
struct Grade {
  std::span<const GradedClaim> claims;
  Share precision;
  Share recall;
  Share score;
};

}  // namespace puzzlemill::wordsearch
