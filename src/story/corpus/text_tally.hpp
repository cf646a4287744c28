#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace puzzlemill::story {

/// Counts different words by their hashes. Once they are too many, it keeps only those whose hash
/// starts with some zeros, and estimates. The order in which they come makes no difference.
class Vocabulary {
 public:
  static constexpr std::size_t kMostKept = 500'000;

  void add(std::uint64_t hash);
  void add(const Vocabulary& other);

  [[nodiscard]] std::uint64_t size() const { return std::uint64_t{hashes_.size()} << zeros_; }
  [[nodiscard]] bool is_exact() const { return zeros_ == 0; }

 private:
  void thin_out(int zeros);

  std::unordered_set<std::uint64_t> hashes_;
  int zeros_ = 0;
};

/// What one split of a corpus has.
struct TextTally {
  void add(const TextTally& later);

  std::uint64_t stories = 0;
  std::uint64_t bytes = 0;
  std::uint64_t words = 0;
  Vocabulary vocabulary;
};

/// Counts the words of one thread's stories, for tallies that will all be added up.
class WordCounter {
 public:
  void count(std::string_view text, std::size_t split, TextTally& tally);

 private:
  /// Most words were met a moment ago, and need not go into a vocabulary again.
  std::vector<std::uint64_t> recent_;
};

}  // namespace puzzlemill::story
