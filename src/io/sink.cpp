#include "io/sink.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <optional>
#include <utility>

#include "io/error.hpp"
#include "io/source.hpp"

namespace puzzlemill::io {
namespace {

/// What makes a regular file the same file. `standard` is the descriptor that "-" stands for.
std::optional<std::pair<dev_t, ino_t>> identity_of(const std::string& path, int standard) {
  struct stat status {};
  const int failed = path == "-" ? fstat(standard, &status) : stat(path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

}  // namespace

FileSink::FileSink(const std::string& path, std::span<const std::string> inputs)
    : name_(path == "-" ? "stdout" : path) {
  const auto identity = identity_of(path, STDOUT_FILENO);
  for (const std::string& input : inputs) {
    if (identity && identity == identity_of(input, STDIN_FILENO)) {
      throw Error(name_,
                  concat("the output is also an input, ", text::printable(input_name(input))));
    }
  }
  descriptor_ = path == "-" ? dup(STDOUT_FILENO)
                            : open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (descriptor_ < 0) throw Error::from_errno(name_, "write");
}

FileSink::~FileSink() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

void FileSink::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd wanted = {descriptor_, POLLOUT, 0};
      poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      throw Error::from_errno(name_, "write");
    }
  }
}

void FileSink::close() {
  if (::close(std::exchange(descriptor_, -1)) != 0) throw Error::from_errno(name_, "write");
}

bool FileSink::is_terminal() const { return isatty(descriptor_) != 0; }

}  // namespace puzzlemill::io
