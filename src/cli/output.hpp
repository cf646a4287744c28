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
#include "io/file_sink.hpp"

namespace puzzlemill::cli {

Option output_option();
Option rejects_option();

/// -o, -j, --progress and --quiet.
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
  Output(const Arguments& arguments, std::span<const std::string> inputs, Advice advice);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  [[nodiscard]] io::FileSink& sink() { return sink_; }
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
  io::FileSink sink_;
  std::optional<io::FileSink> rejects_;
  engine::Tally tally_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ProgressBar bar_;
  std::optional<Watcher> watcher_;
};

}  // namespace puzzlemill::cli
