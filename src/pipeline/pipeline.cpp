#include "pipeline/pipeline.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#include <algorithm>
#include <exception>
#include <vector>
#include "pipeline/cpu_quota.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace puzzlemill::pipeline {
namespace {

/// A token costs about as much as a small job, so chunks hold many. But they start small and grow,
/// so that a few heavy jobs still spread over the cores.
constexpr std::size_t kMostItems = 512;
constexpr std::size_t kGrowth = 16;
/// A chunk's output is written once it has this much, and buffers beyond it are not kept.
constexpr std::size_t kLargeBytes = std::size_t{4} << 20;

/// oneTBB already orders those who use one thing in turn, but inside a library that
/// ThreadSanitizer cannot see into. This says so again, for each thing apart.
class Turn {
 public:
  using Baton = std::atomic<bool>;

  explicit Turn(Baton& baton) : baton_(baton) { (void)baton_.load(std::memory_order_acquire); }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() { baton_.store(true, std::memory_order_release); }

 private:
  Baton& baton_;
};

struct alignas(64) Chunk {
  Turn::Baton baton;
  Items items;
  std::size_t done = 0;
  Buffer out;
  Buffer packed;
  jobs::Tally tally;
  std::exception_ptr failure;
};

/// What belongs to one thread.
struct alignas(64) Desk {
  Turn::Baton baton;
  std::unique_ptr<Worker> worker;
  std::unique_ptr<io::Packer> packer;
};

void give_back_freed_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

class Run {
 public:
  Run(Feed& feed, const MakeWorker& make_worker, io::Sink& sink, const Plan& plan,
      jobs::Tally& tally)
      : feed_(feed),
        make_worker_(make_worker),
        sink_(sink),
        plan_(plan),
        tally_(tally),
        compression_(sink.compression()),
        ring_(plan.threads == 1 ? 1 : 3 * plan.threads),
        desks_(plan.threads) {}

  void go() {
    using tbb::filter_mode;
    take_every_turn();
    tbb::task_arena(static_cast<int>(desks_.size())).execute([&] {
      tbb::parallel_pipeline(ring_.size(),
                             tbb::make_filter<void, Chunk*>(filter_mode::serial_in_order,
                                                            Stage<&Run::read_or_stop>{this}) &
                                 tbb::make_filter<Chunk*, Chunk*>(filter_mode::parallel,
                                                                  Stage<&Run::work_in_turn>{this}) &
                                 tbb::make_filter<Chunk*, void>(filter_mode::serial_in_order,
                                                                Stage<&Run::write>{this}));
    });
    take_every_turn();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  /// oneTBB copies this to other threads, which ThreadSanitizer cannot follow either.
  template <auto Method>
  struct Stage {
    template <class Token>
    [[gnu::no_sanitize_thread]] auto operator()(Token&& token) const {
      return (run->*Method)(token);
    }

    Run* run;
  };

  Chunk* read_or_stop(tbb::flow_control& flow) {
    Chunk* chunk = read();
    if (chunk == nullptr) flow.stop();
    return chunk;
  }

  Chunk* work_in_turn(Chunk* chunk) {
    const Turn turn(chunk->baton);
    work(*chunk);
    return chunk;
  }

  void take_every_turn() {
    const Turn reading(reading_);
    const Turn writing(writing_);
    for (Chunk& chunk : ring_) const Turn turn(chunk.baton);
    for (Desk& desk : desks_) const Turn turn(desk.baton);
  }

  /// Chunks finish in order and no more are under way than the ring holds, so the next one is free.
  Chunk* read() {
    const Turn turn(reading_);
    if (stop_ || feed_failed_) return nullptr;
    Chunk& chunk = ring_[chunks_read_++ % ring_.size()];
    const Turn chunks_turn(chunk.baton);
    chunk.done = 0;
    if (const std::size_t fitting = items_that_fit_.exchange(0)) warmth_ = (fitting - 1) * kGrowth;
    try {
      if (!feed_.next(chunk.items, std::min(kMostItems, 1 + warmth_ / kGrowth))) return nullptr;
      warmth_ += chunk.items.count;
    } catch (...) {
      chunk.items.count = 0;
      chunk.failure = std::current_exception();
      feed_failed_ = true;
    }
    return &chunk;
  }

  [[nodiscard]] bool ends_the_run(const Chunk& chunk) const {
    return plan_.fails_fast && chunk.tally.failed > 0;
  }

  void work(Chunk& chunk) {
    Desk& desk = desks_[static_cast<std::size_t>(tbb::this_task_arena::current_thread_index())];
    const Turn turn(desk.baton);
    std::size_t whole = 0;
    try {
      if (!desk.worker) desk.worker = make_worker_();
      for (;
           chunk.done < chunk.items.count && whole < kLargeBytes && !ends_the_run(chunk) && !stop_;
           ++chunk.done) {
        desk.worker->work(chunk.items, chunk.done, chunk.out, chunk.tally);
        whole = chunk.out.size();
      }
      if (whole >= kLargeBytes) items_that_fit_ = chunk.done;
      if (whole > 2 * kLargeBytes || desk.worker->is_bloated()) {
        desk.worker.reset();
        give_back_freed_memory();
      }
    } catch (...) {
      chunk.out.truncate(whole);
      chunk.failure = std::current_exception();
    }
    if (compression_ == io::Compression::kNone || chunk.out.empty()) return;
    if (!desk.packer) desk.packer = io::make_packer(compression_);
    desk.packer->pack(chunk.out.view(), chunk.packed);
  }

  void stop() {
    stop_ = true;
    feed_.stop();
  }

  void flush(Chunk& chunk) {
    sink_.write_packed((compression_ == io::Compression::kNone ? chunk.out : chunk.packed).view(),
                       chunk.tally.jobs);
    if (ends_the_run(chunk)) stop();
    tally_.add(chunk.tally);
    chunk.out.clear();
    chunk.packed.clear();
    chunk.tally = {};
    if (plan_.gauge == nullptr) return;
    plan_.gauge->jobs = tally_.jobs;
    plan_.gauge->failed = tally_.failed;
    plan_.gauge->share_done = chunk.items.share_done;
  }

  /// Also finishes a chunk whose output grew too large to hold.
  void write(Chunk* token) {
    Chunk& chunk = *token;
    const Turn turn(writing_);
    const Turn chunks_turn(chunk.baton);
    try {
      while (!stop_) {
        flush(chunk);
        if (chunk.failure) std::rethrow_exception(chunk.failure);
        if (chunk.done == chunk.items.count) break;
        work(chunk);
      }
    } catch (...) {
      failure_ = std::current_exception();
      stop();
    }
    if (chunk.out.capacity() > 2 * kLargeBytes || chunk.items.batch.text.capacity() > kLargeBytes) {
      chunk.out = {};
      chunk.packed = {};
      chunk.items.batch = {};
      give_back_freed_memory();
    }
  }

  Feed& feed_;
  const MakeWorker& make_worker_;
  io::Sink& sink_;
  const Plan plan_;
  jobs::Tally& tally_;
  const io::Compression compression_;
  std::vector<Chunk> ring_;
  std::vector<Desk> desks_;
  alignas(64) std::atomic<bool> stop_ = false;

  // The reading stage's own.
  alignas(64) Turn::Baton reading_;
  std::size_t chunks_read_ = 0;
  std::size_t warmth_ = 0;
  bool feed_failed_ = false;
  std::atomic<std::size_t> items_that_fit_ = 0;

  Turn::Baton writing_;
  std::exception_ptr failure_;
};

}  // namespace

bool NumberFeed::next(Items& items, std::size_t most) {
  if (given_ == count_) return false;
  items.first = first_ + given_;
  items.count = std::min<std::uint64_t>(most, count_ - given_);
  given_ += items.count;
  items.share_done = static_cast<double>(given_) / static_cast<double>(count_);
  return true;
}

void run(Feed& feed, const MakeWorker& make_worker, io::Sink& sink, const Plan& plan,
         jobs::Tally& tally) {
  Run(feed, make_worker, sink, plan, tally).go();
}

std::size_t available_threads() {
  const auto cores = static_cast<std::size_t>(tbb::info::default_concurrency());
  return std::min(cores, cpu_quota().value_or(cores));
}

std::shared_ptr<void> allow_threads(std::size_t threads) {
  return std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism,
                                               threads);
}

}  // namespace puzzlemill::pipeline
