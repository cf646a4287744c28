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
  explicit StepBudget(std::int64_t steps = limits::kBentSteps) : left_(steps) {}

  void spend(std::size_t steps) { left_ -= static_cast<std::int64_t>(steps); }
  void earn(std::int64_t steps = limits::kBentStepsEarned) {
    if (!is_spent()) left_ = std::min(left_ + steps, limits::kBentSteps);
  }
  void give_up() { left_ = -1; }
  [[nodiscard]] bool is_spent() const { return left_ < 0; }

  static Problem problem() {
    return too_large("the words can bend in too many ways to try them all");
  }

 private:
  std::int64_t left_;
};

}  // namespace puzzlemill::wordsearch
