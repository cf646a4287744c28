#include "io/file_sink.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <array>
#include <chrono>
#include <climits>
#include <filesystem>
#include <thread>
#include <utility>
#include "io/error.hpp"
#include "io/source.hpp"

namespace puzzlemill::io {
namespace {

/// halt() can make a pipe this large without privileges, and then a whole piece fits.
constexpr int kLargestPipe = 1 << 20;
constexpr std::size_t kPiece = kLargestPipe / 2;

constexpr const char* kNoteName = "user.puzzlemill";

/// What makes a regular file the same file. `standard` is the descriptor that "-" stands for.
std::optional<std::pair<dev_t, ino_t>> identity_of(const std::string& path, int standard) {
  struct stat status {};
  const int failed = path == "-" ? fstat(standard, &status) : stat(path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

/// The whole lines that fit a piece, or one longer line.
std::string_view first_piece(std::string_view bytes) {
  if (bytes.size() <= kPiece) return bytes;
  std::size_t end = bytes.rfind('\n', kPiece);
  if (end == std::string_view::npos) end = bytes.find('\n');
  return bytes.substr(0, end == std::string_view::npos ? end : end + 1);
}

}  // namespace

std::optional<int> descriptor_named(std::string_view path) {
  if (path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  for (const std::string_view folder : {"/dev/fd/", "/proc/self/fd/"}) {
    const auto number =
        path.starts_with(folder) ? parse_whole_number(path.substr(folder.size())) : std::nullopt;
    if (number && *number <= INT_MAX) return static_cast<int>(*number);
  }
  return std::nullopt;
}

void check_is_no_input(const std::string& path, std::span<const std::string> inputs) {
  const auto identity = identity_of(path, STDOUT_FILENO);
  for (const std::string& input : inputs) {
    if (identity && identity == identity_of(input, STDIN_FILENO)) {
      throw Error(path == "-" ? "stdout" : path, fmt::format("the output is also an input, {}",
                                                             text::printable(input_name(input))));
    }
  }
}

FileSink::FileSink(const std::string& path, std::span<const std::string> inputs, Mode mode)
    : name_(path == "-" ? "stdout" : path), compression_(compression_for(path)) {
  check_is_no_input(path, inputs);
  // Opening such a file anew would lose the shell's place in it, and so what >> appends to.
  std::optional<int> inherited = descriptor_named(path);
  const auto identity = identity_of(path, STDOUT_FILENO);
  if (!inherited && identity && identity == identity_of("-", STDOUT_FILENO) &&
      mode == Mode::kReplace)
    inherited = STDOUT_FILENO;
  descriptor_ =
      inherited ? dup(*inherited) : open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor_ < 0) throw Error::from_errno(name_, "write");
  is_terminal_ = isatty(descriptor_) != 0;
  is_regular_ = identity_of(path, STDOUT_FILENO).has_value();
  is_own_file_ = is_regular_ && !inherited;
  if (is_own_file_ && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    ::close(descriptor_);
    throw Error(name_, "another run is still writing to it");
  }
  is_stale_ = is_own_file_ && mode == Mode::kReplace;
  is_new_ = !identity;
}

FileSink::~FileSink() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (replaced_ >= 0) ::close(replaced_);
  drop_draft();
}

/// An empty file would be no document.
void FileSink::drop_draft() const {
  if (draft_path_.empty()) return;
  unlink(draft_path_.c_str());
  if (is_new_) unlink(final_path_.c_str());
}

/// If the folder takes no new file, the document is written in place.
void FileSink::begin_document() {
  std::error_code failed;
  const std::filesystem::path path = std::filesystem::canonical(name_, failed);
  struct stat status {};
  if (!is_stale_ || failed || fstat(descriptor_, &status) != 0 || status.st_nlink > 1) return;
  begin_writing();
  std::string draft_path = path.parent_path() / ".puzzlemill-XXXXXX";
  if (const int draft = mkostemp(draft_path.data(), O_CLOEXEC); draft >= 0) {
    fchmod(draft, status.st_mode);
    replaced_ = descriptor_.exchange(draft);
    draft_path_ = std::move(draft_path);
    final_path_ = path;
    is_stale_ = false;
  }
  is_writing_ = false;
}

void FileSink::end_document() {
  if (draft_path_.empty()) return;
  begin_writing();
  if (rename(draft_path_.c_str(), final_path_.c_str()) != 0) fail(size_);
  draft_path_.clear();
  is_writing_ = false;
}

void FileSink::set_note(std::string_view note) {
  if (is_own_file_) fsetxattr(descriptor_, kNoteName, note.data(), note.size(), 0);
}

std::string FileSink::note() const {
  std::array<char, 256> note{};
  const ssize_t size = fgetxattr(descriptor_, kNoteName, note.data(), note.size());
  return {note.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

void FileSink::begin_writing() {
  is_writing_ = true;
  if (!is_halted_) return;
  is_writing_ = false;
  for (;;) pause();
}

void FileSink::cut_to(std::uint64_t size) {
  size_ = size;
  if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0 || lseek(descriptor_, 0, SEEK_END) < 0)
    throw Error::from_errno(name_, "write");
}

void FileSink::drop_stale() {
  if (!is_stale_.exchange(false)) return;
  fremovexattr(descriptor_, kNoteName);
  if (ftruncate(descriptor_, 0) != 0) fail(0);
}

void FileSink::write(std::string_view bytes) {
  Buffer packed;
  const auto packer = make_packer(compression_);
  write_packed(packer ? packer->pack(bytes, packed) : bytes, 0);
}

void FileSink::write_packed(std::string_view bytes, std::uint64_t items) {
  while (!bytes.empty()) {
    begin_writing();
    drop_stale();
    const std::string_view piece =
        is_regular_ || compression_ != Compression::kNone ? bytes : first_piece(bytes);
    is_between_items_ = false;
    write_all(piece);
    bytes.remove_prefix(piece.size());
    if (bytes.empty()) items_ += items;
    is_between_items_ = bytes.empty();
    is_writing_ = false;
  }
}

void FileSink::write_all(std::string_view bytes) {
  const std::uint64_t sound_size = size_;
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
      size_ += static_cast<std::size_t>(written);
    } else if (errno == EAGAIN) {
      pollfd wanted = {descriptor_, POLLOUT, 0};
      poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      fail(sound_size);
    }
  }
}

void FileSink::fail(std::uint64_t sound_size) {
  const int cause = errno;
  // A full disk leaves no torn line. If even this fails, --resume trims it.
  [[maybe_unused]] const bool is_trimmed =
      is_own_file_ && ftruncate(descriptor_, static_cast<off_t>(sound_size)) == 0;
  is_writing_ = false;
  throw Error::from_errno(name_, "write", cause);
}

void FileSink::close() {
  drop_stale();
  if (size_ == 0) write("");  // An empty file is not valid in any compression.
  if (::close(descriptor_.exchange(-1)) != 0) throw Error::from_errno(name_, "write");
}

std::optional<std::uint64_t> FileSink::halt() {
  is_halted_ = true;
#ifdef F_SETPIPE_SZ
  if (is_writing_) fcntl(descriptor_, F_SETPIPE_SZ, kLargestPipe);
#endif
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(700);
  while (is_writing_ && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  drop_draft();
  return is_between_items_ ? std::optional(items_.load()) : std::nullopt;
}

void write_file(const std::string& path, std::string_view bytes,
                std::span<const std::string> inputs) {
  FileSink sink(path, inputs);
  sink.begin_document();
  sink.write(bytes);
  sink.end_document();
  sink.close();
}

}  // namespace puzzlemill::io
