#pragma once

#include <cstdint>
#include "base/random.hpp"

namespace puzzlemill::wordsearch::generator {

/// One puzzle's luck and patience. Work is counted in steps and not in time, so that whether a
/// puzzle can be built does not depend on the machine.
struct Effort {
  void spend(std::size_t steps) { steps_left -= static_cast<std::int64_t>(steps); }
  [[nodiscard]] bool is_spent() const { return steps_left < 0; }

  Random random;
  std::int64_t steps_left;
};

}  // namespace puzzlemill::wordsearch::generator
