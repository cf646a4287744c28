#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include "cli/command.hpp"
#include "cli/progress_bar.hpp"
#include "cli/watcher.hpp"
#include "engine/target.hpp"
#include "io/file_sinks.hpp"

namespace puzzlemill::cli {

Option output_option();
Options rejects_option();

/// -j, --progress and --quiet.
Options running_options();

/// Those, and -o.
Options output_options();

/// Some inputs, and the files that options name.
std::vector<std::string> all_inputs(const Arguments& arguments,
                                    std::span<const std::string> inputs);

/// How to go on after a signal, given the items written if that is known.
using Advice = std::function<std::string(std::optional<std::uint64_t> written)>;

/// The output, the threads, the signals and the closing words of a command that runs the pipeline.
/// Make it last, so that a command that cannot start leaves an existing file alone.
class Output {
 public:
  /// With `paths`, those are written in place of what -o names.
  Output(const Arguments& arguments, std::span<const std::string> inputs, Advice advice,
         std::vector<std::string> paths = {});
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  [[nodiscard]] io::FileSink& sink() { return sinks_.front(); }
  [[nodiscard]] std::span<io::Sink* const> sinks() const { return sinks_.all(); }
  /// Replaces the usual table of --stats.
  void describe_with(std::function<std::string(const engine::Tally&)> describe) {
    describe_ = std::move(describe);
  }
  [[nodiscard]] const engine::Tally& tally() const { return tally_; }
  [[nodiscard]] const engine::Plan& plan() const { return plan_; }
  [[nodiscard]] engine::Target target();

  /// Closes the output, says what failed, and returns the exit status. `earlier` has the jobs that
  /// the output held already.
  int finish(engine::Tally earlier = {});

 private:
  void report_stop();

  engine::Progress progress_;
  engine::Plan plan_;
  bool wants_statistics_;
  bool expects_answers_;
  Advice advice_;
  std::function<std::string(const engine::Tally&)> describe_;
  io::FileSinks sinks_;
  std::optional<io::FileSink> rejects_;
  engine::Tally tally_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ProgressBar bar_;
  std::optional<Watcher> watcher_;
};

}  // namespace puzzlemill::cli
