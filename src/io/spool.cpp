#include "io/spool.hpp"

namespace puzzlemill::io {
namespace {

constexpr std::size_t kMostInMemory = std::size_t{2} << 20;

}  // namespace

void Spool::append(std::string_view bytes) {
  latest_ += bytes;
  if (latest_.size() <= kMostInMemory) return;
  if (!file_) file_ = std::make_unique<TemporaryFile>();
  file_->append(latest_);
  latest_.clear();
}

void Spool::copy_to(Sink& sink) {
  Buffer block;
  for (std::uint64_t at = 0; file_ && file_->read(at, kMostInMemory, block); at += block.size())
    sink.write(block.view());
  sink.write(latest_);
}

}  // namespace puzzlemill::io
