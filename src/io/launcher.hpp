#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "io/temporary_file.hpp"

namespace puzzlemill::io {

/// Runs other programs, and measures them. It does so from a copy of this process that it makes at
/// once, because Linux counts a parent's memory in its child's peak: make it before reading much.
/// The copy also ends a program, with all that it started, however this process ends.
class Launcher {
 public:
  /// The arguments of /bin/sh.
  using Command = std::vector<std::string>;

  struct Limits {
    std::chrono::duration<double> time;
    std::uint64_t output_bytes;
  };

  struct Outcome {
    enum Ending : std::uint8_t { kExited, kSignalled, kTimedOut, kWroteTooMuch, kNotStarted };

    [[nodiscard]] bool is_success() const { return ending == kExited && number == 0; }

    Ending ending = kExited;
    int number = 0;  ///< The exit status, the signal, or the errno.
    std::chrono::duration<double> took{};
    std::uint64_t peak_bytes = 0;  ///< Resident, of its largest process.
  };

  explicit Launcher(std::vector<Command> commands);
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  ~Launcher();

  /// Runs one of the commands on some standard input, and takes its standard output.
  Outcome run(std::size_t command, std::string_view input, const Limits& limits, Buffer& output);
  /// The last line that the last program wrote to standard error.
  [[nodiscard]] std::string last_words() const;

 private:
  struct Request {
    std::size_t command;
    Limits limits;
  };

  [[noreturn]] void serve(pid_t parent);
  Outcome launch(const Request& request);
  [[nodiscard]] Outcome::Ending await(pid_t child, const Limits& limits) const;

  std::vector<Command> commands_;
  // Files and not pipes, so that no program's time depends on how fast this one reads.
  TemporaryFile input_;
  TemporaryFile output_;
  TemporaryFile errors_;
  int socket_ = -1;
  pid_t copy_ = -1;
};

}  // namespace puzzlemill::io
