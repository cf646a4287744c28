#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

#include "story/corpus/seen_texts.hpp"

namespace puzzlemill::story {

/// Decides which stories a corpus has, where that depends on the stories before them.
class Selector {
 public:
  struct Wishes {
    std::uint64_t start = 0;  ///< Earlier stories are only noted.
    std::optional<std::uint64_t> count = {};
    std::optional<std::uint64_t> bytes = {};
    bool is_unique = false;
  };
  struct Candidate {
    std::uint64_t index = 0;
    WideHash hash = {};  ///< If they are to be unique.
    std::uint64_t bytes = 0;
    bool has_failed = false;
  };

  explicit Selector(const Wishes& wishes) : wishes_(wishes), is_done_(wishes.count == 0U) {}

  void prefetch(const Candidate& candidate) const {
    if (wishes_.is_unique) seen_.prefetch(candidate.hash);
  }
  /// They must come in the order of their indexes. A failed story is taken for its error's sake.
  bool takes(const Candidate& candidate);

  /// Any thread may ask.
  [[nodiscard]] bool is_done() const { return is_done_.load(std::memory_order_relaxed); }
  [[nodiscard]] double share_done() const;
  /// After the last candidate: why the corpus is smaller than was wished, or nothing.
  [[nodiscard]] std::string shortfall() const;

 private:
  /// Gives up after too many in a row that do not bring the end nearer.
  void note_try(bool is_progress);

  Wishes wishes_;
  SeenTexts seen_;
  std::uint64_t count_ = 0;
  std::uint64_t bytes_ = 0;
  std::uint64_t tries_in_vain_ = 0;
  std::string shortfall_;
  alignas(64) std::atomic<bool> is_done_;
};

}  // namespace puzzlemill::story
