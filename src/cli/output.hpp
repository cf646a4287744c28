#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <span>
#include <string>

#include "cli/command.hpp"
#include "io/sink.hpp"
#include "jobs/tally.hpp"

namespace puzzlemill::cli {

inline constexpr Option kOutputOption = {"--output", 'o', "FILE",
                                         "Write here, not to standard output"};

/// -o and -j.
Options output_options();

/// Some inputs, and the files that options name.
std::vector<std::string> all_inputs(const Arguments& arguments,
                                    std::span<const std::string> inputs);

/// The output, the threads and the closing words of a command that runs the pipeline. Make it last,
/// so that a command that cannot start leaves an existing file alone.
class Output {
 public:
  Output(const Arguments& arguments, std::span<const std::string> inputs);

  [[nodiscard]] io::FileSink& sink() { return sink_; }
  [[nodiscard]] std::size_t threads() const { return threads_; }
  [[nodiscard]] jobs::Tally& tally() { return tally_; }
  [[nodiscard]] bool wants_colour() const;

  /// Closes the output, says what failed, and returns the exit status.
  int finish();

 private:
  std::size_t threads_;
  std::shared_ptr<void> thread_allowance_;
  bool wants_statistics_;
  io::FileSink sink_;
  jobs::Tally tally_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace puzzlemill::cli
