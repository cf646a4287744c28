#pragma once

#include "engine/job_loader.hpp"
#include "engine/pull/results.hpp"
#include "engine/pull/row_feed.hpp"
#include "formats/json/result_writer.hpp"

namespace puzzlemill::engine {

/// Answers one job after another on the caller's thread, and keeps its scratch between them.
class SingleJob {
 public:
  /// The settings must outlive it.
  explicit SingleJob(const Settings& settings) : loader_(settings) {}

  /// The result of the one job in `rows`, as `run` writes it. It lasts until the next call.
  Value answer();
  /// Whether it should be replaced, to give back its memory.
  [[nodiscard]] bool is_bloated() const;

  StoredRows rows;

 private:
  JobLoader loader_;
  json::ResultWriter writer_;
  Buffer line_;
  json::Parser parser_;
};

}  // namespace puzzlemill::engine
