#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>
#include "base/lazy.hpp"
#include "hangman/context_counts.hpp"
#include "hangman/guess_cache.hpp"
#include "hangman/length_index.hpp"
#include "hangman/letters.hpp"

namespace puzzlemill::hangman {

/// What players know: every entry of a dictionary that is made of letters only, each once. All
/// threads share one.
class Lexicon {
 public:
  /// `lines` is UTF-8, with one entry a line.
  explicit Lexicon(std::string lines, const Lettering& lettering = {});
  static const Lexicon& embedded();

  [[nodiscard]] const Lettering& lettering() const { return lettering_; }
  /// The same entries under another lettering. It is made on first use.
  [[nodiscard]] const Lexicon& with(const Lettering& lettering) const;

  /// The dictionary's letters, and A to Z.
  [[nodiscard]] LetterId alphabet_size() const { return static_cast<LetterId>(alphabet_.size()); }
  [[nodiscard]] const std::string& shown(LetterId letter) const { return alphabet_[letter].shown; }
  [[nodiscard]] LetterId id_of(const Sign& sign) const;
  /// The alphabet, the letters in most words first.
  [[nodiscard]] std::span<const LetterId> usual_order() const { return usual_order_; }

  /// Null if no word has that length. It is built on first use.
  [[nodiscard]] const LengthIndex* index(std::size_t length) const;
  /// In lower case.
  [[nodiscard]] const std::string& spelling(std::size_t length, WordId word) const {
    return by_length_.at(length).spellings[word];
  }

  /// How often a letter follows another. kForeign stands for a word's edge, and kHidden for any.
  [[nodiscard]] std::uint64_t pair_count(LetterId first, LetterId second) const;

  /// It is made on first use.
  [[nodiscard]] const ContextCounts& contexts() const { return *contexts_; }

  [[nodiscard]] GuessCache& guess_cache() const { return guess_cache_; }

 private:
  struct Words {
    std::vector<LetterId> letters;
    std::vector<std::string> spellings;
    std::unique_ptr<Lazy<LengthIndex>> index;
  };
  using PairCounts = std::unordered_map<std::uint64_t, std::uint64_t>;

  void learn_alphabet(std::string_view lines);
  void learn_words(std::string_view lines);
  [[nodiscard]] std::unique_ptr<PairCounts> count_pairs() const;
  [[nodiscard]] std::unique_ptr<ContextCounts> list_contexts() const;

  std::string lines_;
  Lettering lettering_;
  std::vector<Sign> alphabet_;  ///< By key.
  std::vector<LetterId> usual_order_;
  std::map<std::size_t, Words> by_length_;
  Lazy<PairCounts> pair_counts_{[this] { return count_pairs(); }};
  Lazy<ContextCounts> contexts_{[this] { return list_contexts(); }};
  mutable GuessCache guess_cache_;
  mutable std::mutex others_mutex_;
  mutable std::vector<std::unique_ptr<Lexicon>> others_;
};

}  // namespace puzzlemill::hangman
