#pragma once

#include <memory>
#include <vector>

#include "engine/pull/single_job.hpp"
#include "native/gil.hpp"

namespace puzzlemill::python {

/// Answers single jobs under some settings, for any number of threads.
class Solver {
 public:
  explicit Solver(engine::Settings settings) : settings_(std::move(settings)) {}

  py::object answer(py::handle job);

 private:
  engine::Settings settings_;
  std::vector<std::unique_ptr<engine::SingleJob>> idle_;  ///< The GIL guards it.
};

}  // namespace puzzlemill::python
