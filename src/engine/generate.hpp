#pragma once

#include <memory>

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

  /// Its parts are TableWriters, or else take NDJSON.
  [[nodiscard]] std::unique_ptr<pipeline::Worker> make_worker(bool is_for_a_table) const;
  [[nodiscard]] const jobs::JobRecipe& recipe() const { return *recipe_; }
  [[nodiscard]] const Series& series() const { return series_; }
  [[nodiscard]] bool has_answers() const { return with_answers_; }

 private:
  std::shared_ptr<jobs::JobRecipe> recipe_ = std::make_shared<jobs::JobRecipe>();
  Series series_;
  bool with_answers_;
};

}  // namespace puzzlemill::engine
