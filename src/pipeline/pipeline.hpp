#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "base/buffer.hpp"
#include "io/job_reader.hpp"
#include "io/sink.hpp"
#include "jobs/tally.hpp"

namespace puzzlemill::pipeline {

/// Consecutive items of work: jobs that were read, or just numbers.
struct Items {
  std::uint64_t first = 0;
  std::size_t count = 0;
  std::string_view file;
  io::Batch batch;
};

class Feed {
 public:
  virtual ~Feed() = default;

  /// Gives from one to `most` items, or returns false at the end. Once `stop` is set it may throw
  /// rather than wait.
  virtual bool next(Items& items, std::size_t most, const std::atomic<bool>& stop) = 0;
};

/// The numbers from `first`, `count` of them.
class NumberFeed final : public Feed {
 public:
  NumberFeed(std::uint64_t first, std::uint64_t count) : next_(first), end_(first + count) {}
  bool next(Items& items, std::size_t most, const std::atomic<bool>& stop) override;

 private:
  std::uint64_t next_;
  std::uint64_t end_;
};

/// Turns items into output. Each thread has its own.
class Worker {
 public:
  virtual ~Worker() = default;
  virtual void work(const Items& items, std::size_t index, Buffer& out, jobs::Tally& tally) = 0;

  /// Whether it should be replaced, to give back its memory.
  [[nodiscard]] virtual bool is_bloated() const { return false; }
};

using MakeWorker = std::function<std::unique_ptr<Worker>()>;

/// Works through a feed on so many threads, and writes the output in the feed's order. If the feed
/// or a worker throws, all that came before is still written. `tally` counts what was written.
void run(Feed& feed, const MakeWorker& make_worker, io::Sink& sink, std::size_t threads,
         jobs::Tally& tally);

std::size_t available_threads();

/// While the result lives, the process may run so many threads, even with fewer cores.
std::shared_ptr<void> allow_threads(std::size_t threads);

}  // namespace puzzlemill::pipeline
