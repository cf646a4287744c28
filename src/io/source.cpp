#include "io/source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "io/error.hpp"

namespace puzzlemill::io {
namespace {

class FileSource final : public Source {
 public:
  FileSource(const std::string& path, const std::atomic<bool>* stop)
      : name_(input_name(path)),
        // A named pipe then waits for its writer in read(), which can be stopped.
        descriptor_(path == "-" ? dup(STDIN_FILENO)
                                : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)),
        stop_(stop) {
    if (descriptor_ < 0) throw Error::from_errno(name_, "open");
    is_regular_ = fstat(descriptor_, &at_first_) == 0 && S_ISREG(at_first_.st_mode);
  }
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;
  ~FileSource() override { close(descriptor_); }

  std::size_t read(char* to, std::size_t most) override {
    for (;;) {
      if (!is_regular_) wait_for_bytes();
      const ssize_t got = ::read(descriptor_, to, most);
      if (got == 0 && most > 0 && is_regular_) check_unchanged();
      if (got >= 0) return static_cast<std::size_t>(got);
      if (errno != EINTR && errno != EAGAIN) throw Error::from_errno(name_, "read");
    }
  }

  [[nodiscard]] bool is_stored() const override { return is_regular_; }

  void seek(std::uint64_t offset) {
    if (lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET) < 0)
      throw Error::from_errno(name_, "read");
  }

 private:
  /// A file may grow. One that was cut, and perhaps written again, has lost some of its jobs.
  void check_unchanged() const {
    struct stat now {};
    if (fstat(descriptor_, &now) != 0) return;
    if (now.st_size < at_first_.st_size)
      throw Error(name_, "the file became shorter while it was read");
    if (now.st_size == at_first_.st_size && now.st_size > 0 && now.st_mtime != at_first_.st_mtime)
      throw Error(name_, "the file was changed while it was read");
  }

  void wait_for_bytes() const {
    constexpr int kMilliseconds = 100;
    pollfd wanted = {descriptor_, POLLIN, 0};
    while (poll(&wanted, 1, kMilliseconds) == 0) {
      if (stop_ != nullptr && *stop_) throw Error(name_, "reading was stopped");
    }
  }

  std::string name_;
  int descriptor_;
  const std::atomic<bool>* stop_;
  struct stat at_first_ {};
  bool is_regular_ = false;
};

class ByteSource final : public Source {
 public:
  explicit ByteSource(std::string bytes) : bytes_(std::move(bytes)) {}

  std::size_t read(char* to, std::size_t most) override {
    const std::size_t count = bytes_.copy(to, most, at_);
    at_ += count;
    return count;
  }

  [[nodiscard]] bool is_stored() const override { return true; }

 private:
  std::string bytes_;
  std::size_t at_ = 0;
};

}  // namespace

std::size_t BlockSource::read(char* to, std::size_t most) {
  while (given_ == block_.size()) {
    block_.clear();
    given_ = 0;
    if (!fill(block_)) return 0;
  }
  const std::size_t count = block_.view().copy(to, most, given_);
  given_ += count;
  return count;
}

std::string input_name(std::string_view path) { return std::string(path == "-" ? "stdin" : path); }

void check_readable(const std::string& path) {
  if (path == "-") return;
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 || access(path.c_str(), R_OK) != 0) {
    throw Error::from_errno(path, "open");
  }
  if (S_ISDIR(status.st_mode)) throw Error::from_errno(path, "read", EISDIR);
}

std::unique_ptr<Source> open_file(const std::string& path, const std::atomic<bool>* stop) {
  return std::make_unique<FileSource>(path, stop);
}

std::unique_ptr<Source> open_file_at(const std::string& path, std::uint64_t offset) {
  auto source = std::make_unique<FileSource>(path, nullptr);
  source->seek(offset);
  return source;
}

std::optional<std::uint64_t> stored_size(const std::string& path) {
  struct stat status {};
  const int failed = path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

std::unique_ptr<Source> open_bytes(std::string bytes) {
  return std::make_unique<ByteSource>(std::move(bytes));
}

std::unique_ptr<Source> with_head(std::string head, std::unique_ptr<Source> rest) {
  class Joined final : public Source {
   public:
    Joined(std::string first, std::unique_ptr<Source> second)
        : head_(std::move(first)), rest_(std::move(second)) {}
    std::size_t read(char* to, std::size_t most) override {
      const std::size_t got = head_.read(to, most);
      return got > 0 ? got : rest_->read(to, most);
    }
    [[nodiscard]] bool is_stored() const override { return rest_->is_stored(); }

   private:
    ByteSource head_;
    std::unique_ptr<Source> rest_;
  };
  return std::make_unique<Joined>(std::move(head), std::move(rest));
}

bool read_up_to(Source& source, std::size_t size, std::string& bytes) {
  std::array<char, 1 << 16> block;
  while (bytes.size() < size) {
    const std::size_t got = source.read(block.data(), block.size());
    if (got == 0) return false;
    bytes.append(block.data(), got);
  }
  return true;
}

std::string read_all(Source& source) {
  std::string all;
  read_up_to(source, SIZE_MAX, all);
  return all;
}

}  // namespace puzzlemill::io
