#include "wordsearch/search/strategies/all.hpp"
#include "wordsearch/search/strategies/bloom_filter.hpp"
#include "wordsearch/search/strategies/prefix_filter.hpp"
#include "wordsearch/search/strategies/trie_walk.hpp"

// The thresholds here are where the strategies cross in `compare --sweep`.
namespace puzzlemill::wordsearch {
namespace {

/// Bitboards cost by the word, so only with a bounded list are they linear.
bool has_few_words(const WordSet& words, WordIndex most) {
  return words.size() <= most && words.letter_count() <= 16 * std::size_t{most};
}

class Auto final : public Strategy {
 public:
  explicit Auto(std::unique_ptr<Strategy> fallback) : fallback_(std::move(fallback)) {}

  void prepare(const Puzzle& puzzle) override {
    filter_ = filter_for(puzzle);
    filter_ != nullptr ? filter_->prepare(puzzle) : bitboard_->prepare(puzzle);
  }

  void search(const Puzzle& puzzle, Matches& matches) override {
    if (filter_ == nullptr) return bitboard_->search(puzzle, matches);
    // A repetitive grid keeps a filter's candidates alive. By this many steps a cell it has lost to
    // bitboards, or to the automaton, which is linear on anything.
    const bool is_short = has_few_words(puzzle.words, 128);
    if (filter_->search_within(is_short ? 1 + puzzle.words.size() / 32 : 12, puzzle, matches))
      return;
    matches.restart();
    Strategy& second = is_short ? *bitboard_ : *fallback_;
    second.prepare(puzzle);
    second.search(puzzle, matches);
  }

 private:
  /// Null if bitboards are faster than any filter.
  Filter* filter_for(const Puzzle& puzzle) {
    const WordSet& words = puzzle.words;
    const Shape& shape = puzzle.board.shape();
    const bool is_little = shape.size() < 1024;
    if (has_few_words(words, is_little ? 1 : 3)) return nullptr;
    // A dictionary's index is built once, so its words cost nothing each.
    if (words.is_shared()) {
      if (words.size() <= 150) return &bloom_filter_;
      return words.size() <= 1500 ? static_cast<Filter*>(&prefix_filter_) : &trie_walk_;
    }
    if (shape.is_small() && words.size() <= 2000) return nullptr;
    // More words fill the Bloom filter, which costs least where there are few cells to pass it.
    if (words.size() <= (is_little ? 500U : 200U)) return &bloom_filter_;
    return &prefix_filter_;
  }

  std::unique_ptr<Strategy> bitboard_ = make_bitboard();
  BloomFilter bloom_filter_;
  PrefixFilter prefix_filter_;
  TrieWalk trie_walk_;
  Filter* filter_ = nullptr;
  std::unique_ptr<Strategy> fallback_;
};

}  // namespace

std::unique_ptr<Strategy> make_auto_over(std::unique_ptr<Strategy> fallback) {
  return std::make_unique<Auto>(std::move(fallback));
}

std::unique_ptr<Strategy> make_auto() { return make_auto_over(make_automaton()); }

}  // namespace puzzlemill::wordsearch
