#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include "base/buffer.hpp"
#include "io/job_reader.hpp"
#include "io/sink.hpp"
#include "jobs/origin.hpp"
#include "jobs/tally.hpp"

namespace puzzlemill::pipeline {

/// Consecutive items of work: jobs that were read, or just numbers.
struct Items {
  std::uint64_t first = 0;
  std::size_t count = 0;
  jobs::Origin origin;
  io::Batch batch;
  double share_done = 0;  ///< Of the whole feed, with these; 0 if its size is unknown.
};

class Feed {
 public:
  virtual ~Feed() = default;
  /// Gives from one to `most` items, or returns false at the end.
  virtual bool next(Items& items, std::size_t most) = 0;
  /// From any thread: nothing more is wanted, so next() may throw rather than wait.
  virtual void stop() {}
};

/// The numbers from `first`, `count` of them.
class NumberFeed final : public Feed {
 public:
  NumberFeed(std::uint64_t first, std::uint64_t count) : first_(first), count_(count) {}
  bool next(Items& items, std::size_t most) override;

 private:
  std::uint64_t first_;
  std::uint64_t count_;
  std::uint64_t given_ = 0;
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

/// What has been written so far, for another thread to watch.
struct Gauge {
  std::atomic<std::uint64_t> jobs = 0;
  std::atomic<std::uint64_t> failed = 0;
  std::atomic<double> share_done = 0;
};

struct Plan {
  std::size_t threads = 1;
  bool fails_fast = false;  ///< The first item with a failed job is the last.
  Gauge* gauge = nullptr;
};

/// Works through a feed, and writes the output in the feed's order. If the feed or a worker throws,
/// all that came before is still written. `tally` counts what was written.
void run(Feed& feed, const MakeWorker& make_worker, io::Sink& sink, const Plan& plan,
         jobs::Tally& tally);

/// One for each core that this process may use, within any container's quota.
std::size_t available_threads();

/// While the result lives, the process may run so many threads, even with fewer cores.
std::shared_ptr<void> allow_threads(std::size_t threads);

}  // namespace puzzlemill::pipeline
