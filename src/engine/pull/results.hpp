#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/usage_error.hpp"
#include "engine/pull/operation.hpp"
#include "engine/target.hpp"
#include "formats/json/parser.hpp"
#include "io/file_sinks.hpp"

namespace puzzlemill::engine {

using json::Value;
using ArrowArray = arrow::Array;
using ArrowSchema = arrow::Schema;
using ArrowStream = arrow::Stream;
using arrow::Owned;

/// Parses a line that was written here, and that lies in a Buffer.
Value read_result(std::string_view line, json::Parser& parser);

inline UsageError read_already() {
  return UsageError("results can be read only once; run the jobs again");
}

/// An operation's output, made a portion at a time as it is asked for. No thread runs between two
/// calls, so dropping it ends the work, and a process may fork. It can be read once, in one of
/// three ways, by one thread at a time. All that came before a failure is delivered before that is
/// thrown.
class Results {
 public:
  struct Options {
    std::size_t threads = 1;
    bool fails_fast = false;
    std::optional<std::string> rejects = {};  ///< A file for the failed jobs.
    std::vector<std::string> inputs = {};     ///< Files that no output may replace.
    bool restores_members = false;            ///< Of next_value(); see Operation::begin_lines().
  };

  Results(std::unique_ptr<Operation> operation, Options options, Poll poll);

  /// A line of the NDJSON, which lasts until the next call.
  std::optional<Value> next_value();
  /// Whether that would return at once.
  [[nodiscard]] bool has_value_ready() const { return lines_read_ < lines_.bytes.size(); }

  /// Writes NDJSON, compressed as the name says.
  void write(const std::string& path);
  /// The same, with a path for each split.
  void write_splits(std::span<const std::string> paths);
  [[nodiscard]] std::span<const std::string> splits() const { return operation_->splits(); }

  Owned<ArrowSchema> schema();
  /// None at the end.
  Owned<ArrowArray> next_batch();

  /// After the last row: throws if there were fewer than were asked for, as when stories dry up.
  /// next_value() does so itself. A writer first finishes its files, so that they keep those rows.
  void check_is_whole() const { operation_->check_is_whole(); }
  /// Throws if writing there would destroy an input.
  void check_output(const std::string& path) const;
  [[nodiscard]] const Tally& tally() const { return tally_; }

  /// Before the process ends: stops the work of all Results, and waits for that a moment.
  static void stop_all();

 private:
  enum class Form : std::uint8_t { kUnread, kValues, kFile, kTable, kFailed };
  struct Lines final : io::Sink {
    void write(std::string_view more) override { bytes.append(more); }
    Buffer bytes;
  };

  void check_unread() const;
  void begin(Form form);
  bool advance(io::Sink& sink);
  void run_portion(io::Sink& sink);
  void poll_if_due();

  std::unique_ptr<Operation> operation_;
  Options options_;
  Poll poll_;
  std::chrono::steady_clock::time_point last_poll_;
  std::chrono::milliseconds portion_time_{5};
  std::size_t chunk_items_ = 1;

  Form form_ = Form::kUnread;
  Lines lines_;
  std::size_t lines_read_ = 0;
  json::Parser parser_;
  arrow::Document* table_ = nullptr;
  std::optional<io::FileSink> rejects_;

  Tally tally_;
  bool has_run_dry_ = false;
  bool has_ended_ = false;
  std::exception_ptr failure_;
};

}  // namespace puzzlemill::engine
