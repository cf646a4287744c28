#include "io/spool.hpp"

#include <unistd.h>

#include <cstdlib>
#include <vector>

#include "io/error.hpp"

namespace puzzlemill::io {
namespace {

constexpr std::size_t kMostInMemory = std::size_t{2} << 20;

}  // namespace

void Spool::append(std::string_view bytes) {
  latest_ += bytes;
  if (latest_.size() > kMostInMemory) move_to_file();
}

void Spool::move_to_file() {
  if (!file_) {
    const char* chosen = std::getenv("TMPDIR");
    folder_ = chosen != nullptr && *chosen != 0 ? chosen : "/tmp";
    std::string name = folder_ + "/puzzlemill-XXXXXX";
    const int descriptor = mkstemp(name.data());
    if (descriptor < 0) throw Error::from_errno(folder_, "make a temporary file (see TMPDIR)");
    unlink(name.c_str());
    file_.reset(fdopen(descriptor, "w+"));
  }
  if (!file_ || std::fwrite(latest_.data(), 1, latest_.size(), file_.get()) != latest_.size() ||
      std::fflush(file_.get()) != 0)
    throw Error::from_errno(folder_, "write a temporary file (see TMPDIR)");
  latest_.clear();
}

void Spool::copy_to(Sink& sink) {
  if (file_) {
    std::rewind(file_.get());
    std::vector<char> block(kMostInMemory);
    while (const std::size_t got = std::fread(block.data(), 1, block.size(), file_.get()))
      sink.write({block.data(), got});
    if (std::ferror(file_.get()) != 0) throw Error::from_errno(folder_, "read a temporary file");
  }
  sink.write(latest_);
}

}  // namespace puzzlemill::io
