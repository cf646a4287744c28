#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "formats/arrow/document.hpp"
#include "pipeline/pipeline.hpp"

namespace puzzlemill::engine {

/// Comes often, on the caller's thread, while that waits. It may throw to end the work.
using Poll = std::function<void()>;

/// Work whose output is pulled through Results. All but make_worker() run on the caller's thread.
class Operation {
 public:
  virtual ~Operation() = default;

  /// The parts that its rows are dealt into, if any.
  [[nodiscard]] virtual std::span<const std::string> splits() const { return {}; }
  /// Before all else: gives each of those a file of its own.
  virtual void use_files(std::span<io::Sink* const> /*files*/) {}

  // One of these comes first.
  /// For NDJSON. A caller that `restores_members` takes those that only pass through from its own
  /// jobs, so their values need not be read.
  virtual void begin_lines(bool /*restores_members*/) {}
  /// Fixes the columns. The document lasts as long as the operation.
  virtual arrow::Document& begin_table(const Poll& poll) = 0;

  virtual pipeline::Feed& feed() = 0;
  /// Whether the feed has more. It comes before each run of the pipeline.
  virtual bool refill(bool has_run_dry) { return !has_run_dry; }
  /// After the last of its output: throws if that is less than was asked for.
  virtual void check_is_whole() const {}
  /// Whether the feed may have to wait, as for a pipe.
  [[nodiscard]] virtual bool may_wait() const { return false; }

  /// Its parts are the table's if there is one, and else those of the format `ndjson`.
  [[nodiscard]] virtual std::unique_ptr<pipeline::Worker> make_worker() const = 0;
  /// May change how the pipeline is to do that work.
  virtual void adapt(pipeline::Work& /*work*/) {}
};

}  // namespace puzzlemill::engine
