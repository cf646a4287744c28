#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <initializer_list>

#include "cli/dispatch.hpp"

namespace {

/// A file that is opened later would take the number of a closed one, and so get its messages.
/// These face the wrong way, so reading jobs or writing results still fails.
void fill_closed_descriptors() {
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(standard, F_GETFD) < 0)
      open("/dev/null", standard == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

}  // namespace

int main(int argc, char** argv) {
  fill_closed_descriptors();
  // A closed pipe ends the run quietly, even under a parent that ignores the signal. A file that
  // passes its size limit is a failed write like any other.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  return puzzlemill::cli::dispatch({argv + 1, argv + argc});
}
