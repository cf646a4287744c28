#pragma once

#include <cstdint>

#include "engine/operation.hpp"
#include "engine/target.hpp"
#include "jobs/job_maker.hpp"

namespace puzzlemill::engine {

using jobs::kMixNames;
using jobs::Mix;
using wordsearch::generator::Recipe;

/// A series of generated jobs. A puzzle that cannot be made throws, with the reason.
class Generation {
 public:
  Generation(Mix mix, Recipe recipe, const Series& series, bool with_answers);

  /// Makes the first job and drops it, to learn whether any can be made.
  void try_first() const;
  void write(const Target& target) const;
  [[nodiscard]] std::unique_ptr<Operation> operation() const;

 private:
  std::shared_ptr<jobs::JobRecipe> recipe_ = std::make_shared<jobs::JobRecipe>();
  Series series_;
  bool with_answers_;
};

}  // namespace puzzlemill::engine
