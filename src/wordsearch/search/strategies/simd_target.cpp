#include "wordsearch/search/strategies/simd_target.hpp"

#include <hwy/targets.h>

namespace puzzlemill::wordsearch {

std::string_view simd_target() { return hwy::TargetName(hwy::SupportedAndGeneratedTargets()[0]); }

void for_each_simd_target(const std::function<void()>& visit) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    visit();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace puzzlemill::wordsearch
