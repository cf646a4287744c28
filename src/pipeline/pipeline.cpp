#include "pipeline/pipeline.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <exception>
#include <vector>

namespace puzzlemill::pipeline {
namespace {

/// A token costs about as much as a small job, so chunks hold many. But they start small and grow,
/// so that a few heavy jobs still spread over the cores.
constexpr std::size_t kMostItems = 512;
constexpr std::size_t kGrowth = 16;

/// A chunk's output is written once it has this much, and buffers beyond it are not kept.
constexpr std::size_t kLargeBytes = std::size_t{4} << 20;

struct alignas(64) Chunk {
  Items items;
  std::size_t done = 0;
  Buffer out;
  jobs::Tally tally;
  std::exception_ptr failure;
};

class Run {
 public:
  Run(Feed& feed, const MakeWorker& make_worker, io::Sink& sink, std::size_t threads,
      jobs::Tally& tally)
      : feed_(feed),
        make_worker_(make_worker),
        sink_(sink),
        tally_(tally),
        ring_(threads == 1 ? 1 : 3 * threads),
        workers_(threads) {}

  void go() {
    using tbb::filter_mode;
    const auto reading = [this](tbb::flow_control& flow) {
      Chunk* chunk = read();
      if (chunk == nullptr) flow.stop();
      return chunk;
    };
    const auto working = [this](Chunk* chunk) { return work(*chunk), chunk; };
    const auto writing = [this](Chunk* chunk) { write(*chunk); };
    tbb::task_arena(static_cast<int>(workers_.size())).execute([&] {
      tbb::parallel_pipeline(
          ring_.size(), tbb::make_filter<void, Chunk*>(filter_mode::serial_in_order, reading) &
                            tbb::make_filter<Chunk*, Chunk*>(filter_mode::parallel, working) &
                            tbb::make_filter<Chunk*, void>(filter_mode::serial_in_order, writing));
    });
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  /// Chunks finish in order and no more are under way than the ring holds, so the next one is free.
  Chunk* read() {
    if (stop_ || feed_failed_) return nullptr;
    Chunk& chunk = ring_[chunks_read_++ % ring_.size()];
    chunk.done = 0;
    if (const std::size_t fitting = items_that_fit_.exchange(0)) warmth_ = (fitting - 1) * kGrowth;
    try {
      if (!feed_.next(chunk.items, std::min(kMostItems, 1 + warmth_ / kGrowth), stop_))
        return nullptr;
      warmth_ += chunk.items.count;
    } catch (...) {
      chunk.items.count = 0;
      chunk.failure = std::current_exception();
      feed_failed_ = true;
    }
    return &chunk;
  }

  void work(Chunk& chunk) {
    auto& worker = workers_[static_cast<std::size_t>(tbb::this_task_arena::current_thread_index())];
    std::size_t whole = chunk.out.size();
    try {
      if (!worker) worker = make_worker_();
      for (; chunk.done < chunk.items.count && whole < kLargeBytes; ++chunk.done) {
        worker->work(chunk.items, chunk.done, chunk.out, chunk.tally);
        whole = chunk.out.size();
      }
      if (whole >= kLargeBytes) items_that_fit_ = chunk.done;
      const bool was_huge = whole > 2 * kLargeBytes || chunk.items.batch.text.size() > kLargeBytes;
      if (was_huge || worker->is_bloated()) worker.reset();
    } catch (...) {
      chunk.out.truncate(whole);
      chunk.failure = std::current_exception();
    }
  }

  /// Also finishes a chunk whose output grew too large to hold.
  void write(Chunk& chunk) {
    try {
      while (!stop_) {
        sink_.write(chunk.out.view());
        tally_.add(chunk.tally);
        chunk.out.clear();
        chunk.tally = {};
        if (chunk.failure) std::rethrow_exception(chunk.failure);
        if (chunk.done == chunk.items.count) break;
        work(chunk);
      }
    } catch (...) {
      failure_ = std::current_exception();
      stop_ = true;
    }
    if (chunk.out.capacity() > 2 * kLargeBytes) chunk.out = {};
    if (chunk.items.batch.text.capacity() > kLargeBytes) chunk.items.batch = {};
  }

  Feed& feed_;
  const MakeWorker& make_worker_;
  io::Sink& sink_;
  jobs::Tally& tally_;
  std::vector<Chunk> ring_;
  std::vector<std::unique_ptr<Worker>> workers_;

  // The reading stage's own.
  std::size_t chunks_read_ = 0;
  std::size_t warmth_ = 0;
  bool feed_failed_ = false;

  std::atomic<std::size_t> items_that_fit_ = 0;
  std::atomic<bool> stop_ = false;
  std::exception_ptr failure_;
};

}  // namespace

bool NumberFeed::next(Items& items, std::size_t most, const std::atomic<bool>& /*stop*/) {
  items.first = next_;
  items.count = std::min<std::uint64_t>(most, end_ - next_);
  next_ += items.count;
  return items.count > 0;
}

void run(Feed& feed, const MakeWorker& make_worker, io::Sink& sink, std::size_t threads,
         jobs::Tally& tally) {
  Run(feed, make_worker, sink, threads, tally).go();
}

std::size_t available_threads() {
  return static_cast<std::size_t>(tbb::info::default_concurrency());
}

std::shared_ptr<void> allow_threads(std::size_t threads) {
  return std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism,
                                               threads);
}

}  // namespace puzzlemill::pipeline
