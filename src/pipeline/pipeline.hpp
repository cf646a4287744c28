#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "io/part.hpp"
#include "io/sink.hpp"
#include "jobs/tally.hpp"

namespace puzzlemill::pipeline {

/// Consecutive items of work. They are just numbers, unless a feed has its own kind.
struct Items {
  Items() = default;
  Items(Items&&) = default;
  Items& operator=(Items&&) = default;
  virtual ~Items() = default;

  // Roughly, in bytes: what they hold, and what they have room for.
  [[nodiscard]] virtual std::size_t size() const { return 0; }
  [[nodiscard]] virtual std::size_t memory() const { return 0; }

  std::uint64_t first = 0;
  std::size_t count = 0;
  double share_done = 0;  ///< Of the whole feed, with these; 0 if its size is unknown.
};

class Feed {
 public:
  virtual ~Feed() = default;
  /// What next() is to fill.
  [[nodiscard]] virtual std::unique_ptr<Items> make_items() const {
    return std::make_unique<Items>();
  }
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
  /// Only where the work selects: makes known in the items what that needs of one.
  virtual void preview(Items& /*items*/, std::size_t /*index*/) {}
  /// Comes before any work on some items, and may change their count.
  virtual void unpack(Items& /*items*/) {}
  virtual void work(const Items& items, std::size_t index, io::Part& part, jobs::Tally& tally) = 0;
  /// Comes before a part is written, but on any thread.
  virtual void end_part(io::Part& /*part*/) {}
  /// Whether it should be replaced, to give back its memory.
  [[nodiscard]] virtual bool is_bloated() const { return false; }
};

/// Any thread may call the first two.
struct Work {
  std::function<std::unique_ptr<Worker>()> make_worker;
  std::function<std::unique_ptr<io::Part>()> make_part = [] {
    return std::make_unique<io::Part>();
  };
  /// Comes after the last part. If the feed or a worker fails, it still does once something has
  /// been written.
  std::function<void()> finish = [] {};
  /// Comes in order after each write, with all that has been written.
  std::function<void(const jobs::Tally&)> after_writing = [](const jobs::Tally&) {};
  /// If there is one, it gets all items in order, between their preview and the work on them. It
  /// may drop some.
  std::function<void(Items&)> select = {};
};

/// What has been written so far, for another thread to watch.
struct Progress {
  std::atomic<std::uint64_t> jobs = 0;
  std::atomic<std::uint64_t> failed = 0;
  std::atomic<double> share_done = 0;
};

/// A chunk costs about as much as a small job, so it holds many. But chunks start small and grow,
/// so that a few heavy jobs still spread over the cores.
struct ChunkSize {
  std::size_t first_items = 1;
  std::size_t most_items = 512;
  /// Of output. Much more than the default would push a dictionary's index out of the core's cache.
  std::size_t bytes = std::size_t{192} << 10;
};

struct Plan {
  std::size_t threads = 1;
  bool fails_fast = false;  ///< The first item with a failed job is the last.
  Progress* progress = nullptr;
  /// Once it is true, the run ends as soon as it can, and writes no more.
  const std::atomic<bool>* is_cancelled = nullptr;
  io::Sink* rejects = nullptr;  ///< For the parts' failed jobs.
  ChunkSize chunks = {};
};

/// Works through a feed, and writes the output in the feed's order. If the feed or a worker throws,
/// all that came before is still written. `tally` counts what was written.
void run(Feed& feed, const Work& work, io::Sink& sink, const Plan& plan, jobs::Tally& tally);

/// One for each core that this process may use, within any container's quota.
std::size_t available_threads();

}  // namespace puzzlemill::pipeline
