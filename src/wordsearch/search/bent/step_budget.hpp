#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/limits.hpp"
#include "base/problem.hpp"

namespace puzzlemill::wordsearch {

/// The steps that a search for bent words may still take. Each cell or word that it is through with
/// gives some back. So a large puzzle has steps in proportion, and yet one that explodes ends as
/// soon as a small one does.
class StepBudget {
 public:
  void spend(std::size_t steps) { left_ -= static_cast<std::int64_t>(steps); }
  void earn() {
    if (!is_spent()) left_ = std::min(left_ + limits::kBentStepsEarned, limits::kBentSteps);
  }
  [[nodiscard]] bool is_spent() const { return left_ < 0; }

  static Problem problem() {
    return too_large("the words can bend in so many ways that the search takes more than {} steps",
                     limits::kBentSteps);
  }

 private:
  std::int64_t left_ = limits::kBentSteps;
};

}  // namespace puzzlemill::wordsearch
