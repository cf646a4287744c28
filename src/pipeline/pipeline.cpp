#include "pipeline/pipeline.hpp"

#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#include <algorithm>
#include <exception>
#include <utility>
#include <vector>
#include "pipeline/cpu_quota.hpp"
#include "pipeline/memory_gate.hpp"
#include "pipeline/threads.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace puzzlemill::pipeline {
namespace {

/// A chunk has one more item for each so many that came before it.
constexpr std::size_t kGrowth = 16;
/// A chunk's output is written once it has this much, and buffers beyond it are not kept.
constexpr std::size_t kLargeBytes = std::size_t{4} << 20;

/// oneTBB already orders those who use one thing in turn, but inside a library that
/// ThreadSanitizer cannot see into. This says so again, for each thing apart.
class OrderedUse {
 public:
  using Flag = std::atomic<bool>;

  explicit OrderedUse(Flag& flag) : flag_(flag) { (void)flag_.load(std::memory_order_acquire); }
  OrderedUse(const OrderedUse&) = delete;
  OrderedUse& operator=(const OrderedUse&) = delete;
  ~OrderedUse() { flag_.store(true, std::memory_order_release); }

 private:
  Flag& flag_;
};

struct alignas(64) Chunk {
  OrderedUse::Flag in_use;
  std::unique_ptr<Items> items;
  std::size_t done = 0;
  std::size_t gated = 0;  ///< What it counts for in the MemoryGate.
  std::unique_ptr<io::Part> part;
  Buffer packed;
  jobs::Tally tally;
  std::exception_ptr failure;
};

/// What belongs to one thread.
struct alignas(64) ThreadState {
  OrderedUse::Flag in_use;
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
  Run(Feed& feed, const Work& work, io::Sink& sink, const Plan& plan, jobs::Tally& tally)
      : feed_(feed),
        work_(work),
        sink_(sink),
        plan_(plan),
        tally_(tally),
        compression_(sink.compression()),
        ring_(plan.threads == 1 ? 1 : 3 * plan.threads),
        threads_(plan.threads) {}

  void go() {
    using tbb::filter_mode;
    order_all_uses();
    on_threads(threads_.size(), [&] {
      auto chunks = tbb::make_filter<void, Chunk*>(filter_mode::serial_in_order,
                                                   Stage<&Run::read_or_stop>{this});
      if (work_.select) {
        chunks = chunks & passing<&Run::preview>(filter_mode::parallel) &
                 passing<&Run::select>(filter_mode::serial_in_order);
      }
      tbb::parallel_pipeline(ring_.size(),
                             chunks & passing<&Run::work_on>(filter_mode::parallel) &
                                 tbb::make_filter<Chunk*, void>(filter_mode::serial_in_order,
                                                                Stage<&Run::write>{this}));
    });
    order_all_uses();
    if (!failure_ || (is_sink_sound_ && tally_.jobs > 0)) work_.finish();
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

  template <auto Method>
  tbb::filter<Chunk*, Chunk*> passing(tbb::filter_mode mode) {
    return tbb::make_filter<Chunk*, Chunk*>(mode, Stage<Method>{this});
  }

  Chunk* read_or_stop(tbb::flow_control& flow) {
    Chunk* chunk = read();
    if (chunk == nullptr) flow.stop();
    return chunk;
  }

  ThreadState& this_thread() {
    return threads_[static_cast<std::size_t>(tbb::this_task_arena::current_thread_index())];
  }

  Chunk* preview(Chunk* chunk) {
    const OrderedUse use(chunk->in_use);
    ThreadState& thread = this_thread();
    const OrderedUse threads_use(thread.in_use);
    std::size_t done = 0;
    try {
      if (!thread.worker) thread.worker = work_.make_worker();
      for (; done < chunk->items->count && !is_stopped(); ++done)
        thread.worker->preview(*chunk->items, done);
    } catch (...) {
      chunk->failure = std::current_exception();
    }
    chunk->items->count = done;
    return chunk;
  }

  Chunk* select(Chunk* chunk) {
    const OrderedUse use(selecting_);
    const OrderedUse chunks_use(chunk->in_use);
    try {
      work_.select(*chunk->items);
    } catch (...) {
      chunk->items->count = 0;
      chunk->failure = std::current_exception();
    }
    return chunk;
  }

  Chunk* work_on(Chunk* chunk) {
    const OrderedUse use(chunk->in_use);
    work(*chunk);
    return chunk;
  }

  void order_all_uses() {
    const OrderedUse reading(reading_);
    const OrderedUse selecting(selecting_);
    const OrderedUse writing(writing_);
    for (Chunk& chunk : ring_) const OrderedUse use(chunk.in_use);
    for (ThreadState& thread : threads_) const OrderedUse use(thread.in_use);
  }

  /// Chunks finish in order and no more are under way than the ring holds, so the next one is free.
  Chunk* read() {
    const OrderedUse use(reading_);
    if (is_stopped() || feed_failed_) return nullptr;
    Chunk& chunk = ring_[chunks_read_++ % ring_.size()];
    const OrderedUse chunks_use(chunk.in_use);
    if (!chunk.items) {
      chunk.items = feed_.make_items();
      chunk.part = work_.make_part();
    }
    chunk.done = 0;
    if (const std::size_t fitting = items_that_fit_.exchange(0))
      items_read_ = (fitting - 1) * kGrowth;
    try {
      if (!feed_.next(*chunk.items, std::min(plan_.chunks.most_items, 1 + items_read_ / kGrowth)))
        return nullptr;
      items_read_ += chunk.items->count;
      chunk.gated = gate_.enter(chunk.items->size());
    } catch (...) {
      chunk.items->count = 0;
      chunk.failure = std::current_exception();
      feed_failed_ = true;
    }
    return &chunk;
  }

  [[nodiscard]] bool is_stopped() const {
    return stop_ || (plan_.is_cancelled != nullptr && *plan_.is_cancelled);
  }

  [[nodiscard]] bool ends_the_run(const Chunk& chunk) const {
    return plan_.fails_fast && chunk.tally.failed > 0;
  }

  void work(Chunk& chunk) {
    ThreadState& thread = this_thread();
    const OrderedUse use(thread.in_use);
    io::Part& part = *chunk.part;
    const std::size_t first = chunk.done;
    std::size_t whole = 0;
    try {
      if (!thread.worker) thread.worker = work_.make_worker();
      if (chunk.done == 0 && !chunk.failure) thread.worker->unpack(*chunk.items);
      for (; chunk.done < chunk.items->count && part.size() < kLargeBytes && !ends_the_run(chunk) &&
             !is_stopped();
           ++chunk.done) {
        thread.worker->work(*chunk.items, chunk.done, part, chunk.tally);
        whole = part.bytes.size();
      }
      thread.worker->end_part(part);
      if (part.size() > 2 * plan_.chunks.bytes)
        items_that_fit_ = 1 + (chunk.done - first) * plan_.chunks.bytes / part.size();
      if (part.size() > 2 * kLargeBytes || thread.worker->is_bloated()) {
        thread.worker.reset();
        give_back_freed_memory();
      }
    } catch (...) {
      part.bytes.truncate(whole);
      chunk.failure = std::current_exception();
    }
    if (compression_ == io::Compression::kNone || part.bytes.empty()) return;
    try {
      if (!thread.packer) thread.packer = io::make_packer(compression_);
      thread.packer->pack(part.bytes.view(), chunk.packed);
    } catch (const std::bad_alloc&) {
      chunk.packed.clear();
      chunk.tally = {};
      chunk.failure = std::current_exception();
    }
  }

  void stop() {
    stop_ = true;
    feed_.stop();
  }

  void flush(Chunk& chunk) {
    chunk.part->before_writing();
    if (std::string& rejects = chunk.part->rejects; !rejects.empty())
      plan_.rejects->write(std::exchange(rejects, {}));
    sink_.write_packed(
        (compression_ == io::Compression::kNone ? chunk.part->bytes : chunk.packed).view(),
        chunk.tally.jobs);
    if (ends_the_run(chunk)) stop();
    tally_.add(chunk.tally);
    work_.after_writing(tally_);
    chunk.part->bytes.clear();
    chunk.packed.clear();
    chunk.tally = {};
    if (plan_.progress == nullptr) return;
    plan_.progress->jobs = tally_.jobs;
    plan_.progress->failed = tally_.failed;
    plan_.progress->share_done = chunk.items->share_done;
  }

  /// Also finishes a chunk whose output grew too large to hold.
  void write(Chunk* token) {
    Chunk& chunk = *token;
    const OrderedUse use(writing_);
    const OrderedUse chunks_use(chunk.in_use);
    try {
      while (!is_stopped()) {
        is_sink_sound_ = false;
        flush(chunk);
        is_sink_sound_ = true;
        if (chunk.failure) std::rethrow_exception(chunk.failure);
        if (chunk.done == chunk.items->count) break;
        work(chunk);
      }
    } catch (...) {
      failure_ = std::current_exception();
      stop();
    }
    if (chunk.part->bytes.capacity() > 2 * kLargeBytes || chunk.items->memory() > kLargeBytes) {
      chunk.items.reset();
      chunk.part.reset();
      chunk.packed = {};
      give_back_freed_memory();
    }
    gate_.leave(std::exchange(chunk.gated, 0));
  }

  Feed& feed_;
  const Work& work_;
  io::Sink& sink_;
  const Plan plan_;
  jobs::Tally& tally_;
  const io::Compression compression_;
  std::vector<Chunk> ring_;
  std::vector<ThreadState> threads_;
  MemoryGate gate_;
  alignas(64) std::atomic<bool> stop_ = false;

  // The reading stage's own.
  alignas(64) OrderedUse::Flag reading_;
  std::size_t chunks_read_ = 0;
  std::size_t items_read_ = (plan_.chunks.first_items - 1) * kGrowth;
  bool feed_failed_ = false;
  std::atomic<std::size_t> items_that_fit_ = 0;

  OrderedUse::Flag selecting_;
  OrderedUse::Flag writing_;
  std::exception_ptr failure_;
  bool is_sink_sound_ = true;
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

void run(Feed& feed, const Work& work, io::Sink& sink, const Plan& plan, jobs::Tally& tally) {
  Run(feed, work, sink, plan, tally).go();
}

std::size_t available_threads() {
  const auto cores = static_cast<std::size_t>(tbb::info::default_concurrency());
  return std::min(cores, cpu_quota().value_or(cores));
}

}  // namespace puzzlemill::pipeline
