#include "hangman/length_index.hpp"

#include <algorithm>
#include "base/bits.hpp"

namespace puzzlemill::hangman {
namespace {

void make_set(std::vector<LetterId>& letters, std::size_t from) {
  const auto first = letters.begin() + static_cast<std::ptrdiff_t>(from);
  std::sort(first, letters.end());
  letters.erase(std::unique(first, letters.end()), letters.end());
}

}  // namespace

LengthIndex::LengthIndex(std::span<const LetterId> letters, std::size_t length)
    : letters_(letters),
      length_(length),
      size_(letters.size() / length),
      blocks_((size_ + 63) / 64) {
  for (WordId id = 0; id < size_; ++id) {
    letter_sets_.insert(letter_sets_.end(), word(id).begin(), word(id).end());
    make_set(letter_sets_, set_starts_.back());
    set_starts_.push_back(letter_sets_.size());
  }
  for (std::size_t position = 0; position <= length; ++position) add_bitsets(position);
}

void LengthIndex::add_bitsets(std::size_t position) {
  const auto letters_of = [&](WordId id) {
    return position == length_ ? letter_set(id) : word(id).subspan(position, 1);
  };
  for (WordId id = 0; id < size_; ++id)
    labels_.insert(labels_.end(), letters_of(id).begin(), letters_of(id).end());
  make_set(labels_, position_starts_.back());
  position_starts_.push_back(labels_.size());
  bits_.resize(labels_.size() * blocks_);
  for (WordId id = 0; id < size_; ++id) {
    for (const LetterId letter : letters_of(id)) {
      bits_[static_cast<std::size_t>(words_with(letter, position) - bits_.data()) + id / 64] |=
          std::uint64_t{1} << (id % 64);
    }
  }
}

const std::uint64_t* LengthIndex::words_with(LetterId letter, std::size_t position) const {
  const LetterId* end = labels_.data() + position_starts_[position + 1];
  const LetterId* label =
      std::lower_bound(labels_.data() + position_starts_[position], end, letter);
  if (label == end || *label != letter) return nullptr;
  return &bits_[static_cast<std::size_t>(label - labels_.data()) * blocks_];
}

void LengthIndex::select(const View& view, std::span<const LetterId> shown,
                         std::vector<std::uint64_t>& scratch, std::vector<WordId>& fitting) const {
  fitting.clear();
  scratch.assign(blocks_, ~std::uint64_t{0});
  scratch.back() >>= 64 * blocks_ - size_;
  const auto keep = [&, blocks = blocks_](const std::uint64_t* words, std::uint64_t flip) {
    for (std::size_t block = 0; words != nullptr && block < blocks; ++block)
      scratch[block] &= words[block] ^ flip;
  };
  constexpr std::uint64_t kOthers = ~std::uint64_t{0};
  for (const LetterId letter : view.wrong) keep(words_with(letter, length_), kOthers);
  for (std::size_t position = 0; position < length_; ++position) {
    if (view.pattern[position] == kHidden) {
      for (const LetterId letter : shown) keep(words_with(letter, position), kOthers);
    } else if (const std::uint64_t* words = words_with(view.pattern[position], position)) {
      keep(words, 0);
    } else {
      return;
    }
  }
  for (std::size_t block = 0; block < blocks_; ++block) {
    for (std::uint64_t left = scratch[block]; left != 0;)
      fitting.push_back(static_cast<WordId>(64 * block + pop_lowest(left)));
  }
}

}  // namespace puzzlemill::hangman
