#pragma once

#include <cstdint>
#include <span>
#include <vector>
#include "hangman/view.hpp"

namespace puzzlemill::hangman {

using WordId = std::uint32_t;

/// A lexicon's words of one length, with a bitset of them for each position and letter.
class LengthIndex {
 public:
  /// `letters` holds the words end to end, and must outlive it.
  LengthIndex(std::span<const LetterId> letters, std::size_t length);

  [[nodiscard]] std::span<const LetterId> word(WordId word) const {
    return letters_.subspan(word * length_, length_);
  }
  /// A word's letters, each once.
  [[nodiscard]] std::span<const LetterId> letter_set(WordId word) const {
    return std::span(letter_sets_)
        .subspan(set_starts_[word], set_starts_[word + 1] - set_starts_[word]);
  }

  /// Lists, in order, the words that fit a view with no foreign sign in its pattern. `shown` has
  /// the pattern's letters, each once.
  void select(const View& view, std::span<const LetterId> shown,
              std::vector<std::uint64_t>& scratch, std::vector<WordId>& fitting) const;

 private:
  /// The position after the last stands for "anywhere". Null if no word has the letter there.
  [[nodiscard]] const std::uint64_t* words_with(LetterId letter, std::size_t position) const;
  void add_bitsets(std::size_t position);

  std::span<const LetterId> letters_;
  std::size_t length_;
  std::size_t size_;
  std::size_t blocks_;
  std::vector<LetterId> letter_sets_;
  std::vector<std::size_t> set_starts_ = {0};
  // Only letters that occur get a bitset, since an alphabet may have thousands.
  std::vector<LetterId> labels_;                    ///< Of the bitsets; sorted within a position.
  std::vector<std::size_t> position_starts_ = {0};  ///< In labels_.
  std::vector<std::uint64_t> bits_;
};

}  // namespace puzzlemill::hangman
