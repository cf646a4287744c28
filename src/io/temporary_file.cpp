#include "io/temporary_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

#include "io/error.hpp"

namespace puzzlemill::io {

TemporaryFile::TemporaryFile() {
  const char* chosen = std::getenv("TMPDIR");
  folder_ = chosen != nullptr && *chosen != 0 ? chosen : "/tmp";
  std::string name = folder_ + "/puzzlemill-XXXXXX";
  descriptor_ = mkostemp(name.data(), O_CLOEXEC | O_APPEND);
  if (descriptor_ < 0) throw Error::from_errno(folder_, "make a temporary file (see TMPDIR)");
  unlink(name.c_str());
}

TemporaryFile::~TemporaryFile() { close(descriptor_); }

void TemporaryFile::append(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
    if (written < 0) throw Error::from_errno(folder_, "write a temporary file (see TMPDIR)");
    bytes.remove_prefix(written);
  }
}

void TemporaryFile::clear() {
  if (ftruncate(descriptor_, 0) != 0) throw Error::from_errno(folder_, "empty a temporary file");
}

bool TemporaryFile::read(std::uint64_t offset, std::size_t most, Buffer& bytes) const {
  bytes.clear();
  for (ssize_t got = 1; got > 0 && bytes.size() < most;) {
    const std::size_t left = most - bytes.size();
    char* const to = bytes.room(left);
    got = pread(descriptor_, to, left, static_cast<off_t>(offset + bytes.size()));
    if (got < 0) throw Error::from_errno(folder_, "read a temporary file");
    bytes.commit(to + got);
  }
  return !bytes.empty();
}

std::uint64_t TemporaryFile::size() const {
  struct stat status {};
  fstat(descriptor_, &status);
  return status.st_size;
}

}  // namespace puzzlemill::io
