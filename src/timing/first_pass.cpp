#include "timing/first_pass.hpp"

#include <malloc.h>

#include <algorithm>
#include <future>
#include <map>

#include "base/interruption.hpp"
#include "base/random.hpp"

namespace puzzlemill::timing {
namespace {

std::uint64_t heap_bytes_in_use() {
#if __GLIBC_PREREQ(2, 33)
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#else
  const auto heap = mallinfo();
  return std::uint64_t{static_cast<unsigned>(heap.uordblks)} + static_cast<unsigned>(heap.hblkhd);
#endif
}

/// While it lives, the dictionaries of some puzzles have none of the indexes built so far.
class IndexesSetAside {
 public:
  explicit IndexesSetAside(std::span<const StoredPuzzle> puzzles) {
    for (const StoredPuzzle& stored : puzzles) {
      const wordsearch::WordSet& words = stored.encoded.searched_words();
      const bool is_new = words.is_shared() && !indexes_.contains(&words);
      if (is_new) indexes_[&words] = words.take_indexes();
      if (is_new || first_users.empty()) first_users.push_back(&stored);
    }
  }
  IndexesSetAside(const IndexesSetAside&) = delete;
  IndexesSetAside& operator=(const IndexesSetAside&) = delete;
  ~IndexesSetAside() {
    for (auto& [words, indexes] : indexes_) words->give_back(indexes);
  }

  /// The first puzzle, and the first that has each dictionary.
  std::vector<const StoredPuzzle*> first_users;

 private:
  std::map<const wordsearch::WordSet*, wordsearch::WordSet::Indexes> indexes_;
};

/// How much longer preparing a puzzle takes the first time than the second.
Seconds time_setup(wordsearch::Strategy& strategy, const StoredPuzzle& stored) {
  const auto prepare = [&] {
    const auto start = std::chrono::steady_clock::now();
    strategy.prepare(for_strategy(stored.encoded));
    return Seconds(std::chrono::steady_clock::now() - start);
  };
  const Seconds first = prepare();
  return std::max(first - prepare(), Seconds::zero());
}

void note_answer(const wordsearch::Matches& matches, FirstPass& pass) {
  std::uint64_t& digest = pass.digests.emplace_back(0);
  if (matches.over_limit()) return void(++pass.over_limit);
  digest = 1;
  for (const wordsearch::Entry& entry : matches.entries()) {
    pass.matches += entry.count;
    digest = mix(mix(digest + entry.word) + entry.count);
  }
  for (const wordsearch::Match& match : matches.listed()) digest = mix(digest + match.order);
}

}  // namespace

FirstPass run_first_pass(wordsearch::Strategy& strategy, std::span<const StoredPuzzle> puzzles,
                         Seconds time_limit) {
  const IndexesSetAside set_aside(puzzles);
  FirstPass pass;
  pass.digests.reserve(puzzles.size());
  wordsearch::Searcher searcher;
  std::atomic<bool> is_late = false;
  const std::uint64_t bytes_before = heap_bytes_in_use();
  const auto deadline = std::chrono::steady_clock::now() + time_limit;
  auto done = std::async(std::launch::async, [&] {
    const Interruption interruption(is_late);
    for (const StoredPuzzle* stored : set_aside.first_users)
      pass.setup += time_setup(strategy, *stored);
    for (const StoredPuzzle& stored : puzzles) {
      stored.search(strategy, searcher);
      if (searcher.matches().was_abandoned()) return;
      note_answer(searcher.matches(), pass);
    }
  });
  // Scratch only grows, but building an index takes more for a while, so this keeps looking.
  std::uint64_t most_bytes = bytes_before;
  for (bool is_done = false; !is_done;) {
    is_done = done.wait_for(std::chrono::milliseconds(1)) == std::future_status::ready;
    most_bytes = std::max(most_bytes, heap_bytes_in_use());
    if (std::chrono::steady_clock::now() > deadline) {
      searcher.matches().abandon();
      is_late = true;
    }
  }
  pass.peak_bytes = most_bytes - bytes_before;
  try {
    done.get();
  } catch (const Interruption::Thrown&) {
    // It was cut off while it built an index.
  }
  return pass;
}

}  // namespace puzzlemill::timing
