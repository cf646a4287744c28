#include "pipeline/threads.hpp"

#include <sys/resource.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <list>
#include <system_error>
#include <thread>

namespace puzzlemill::pipeline {
namespace {

/// A thread's stack and heap take address space long before they take memory.
std::size_t threads_within_address_limit() {
  constexpr std::size_t kBytesAThread = std::size_t{160} << 20;
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return SIZE_MAX;
  return std::max<std::size_t>(limit.rlim_cur / kBytesAThread, 1);
}

/// A thread that does an arena's tasks for as long as this lives. oneTBB lends it tasks while it
/// waits for one that never runs.
class Helper {
 public:
  explicit Helper(tbb::task_arena& arena)
      : awaited_(group_.defer([] {})), thread_([this, &arena] { help(arena); }) {}
  Helper(const Helper&) = delete;
  Helper& operator=(const Helper&) = delete;
  ~Helper() {
    dismiss();
    thread_.join();
  }

  void dismiss() { awaited_ = {}; }

 private:
  void help(tbb::task_arena& arena) {
    try {
      arena.execute([this] { group_.wait(); });
    } catch (const std::bad_alloc&) {
      // The others do its share.
    }
  }

  tbb::task_group group_;
  tbb::task_handle awaited_;
  std::thread thread_;
};

}  // namespace

void on_threads(std::size_t most, const std::function<void()>& work) {
  const auto slots = static_cast<unsigned>(std::min(most, threads_within_address_limit()));
  tbb::task_arena arena(static_cast<int>(slots), slots);
  arena.initialize();
  std::list<Helper> helpers;
  try {
    while (helpers.size() + 1 < slots) helpers.emplace_back(arena);
  } catch (const std::system_error&) {
    // Something is used up, and the jobs need some of it too.
    while (helpers.size() > slots / 2 || helpers.size() > std::thread::hardware_concurrency())
      helpers.pop_back();
  }
  arena.execute(work);
  for (Helper& helper : helpers) helper.dismiss();
}

}  // namespace puzzlemill::pipeline
