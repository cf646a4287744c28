#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <typeindex>
#include <vector>

#include "base/bits.hpp"
#include "base/buffer.hpp"
#include "wordsearch/encode/letter.hpp"
#include "wordsearch/model/match.hpp"

namespace puzzlemill::wordsearch {

inline std::string_view as_text(Letters bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Which directions read the same cells as the same word.
enum Symmetry : std::uint8_t { kAsymmetric, kPalindrome, kSingleLetter };

/// The words to find, as letters. None is empty, and 32 bytes may be read from the start of any.
class WordSet {
 public:
  void clear() {
    letters_.clear();
    size_ = 0;
  }

  /// Append a word's letters here, then call end_word().
  Buffer& letters() { return letters_; }

  void end_word() {
    const std::size_t start = size_ == 0 ? 0 : words_[size_ - 1].start + words_[size_ - 1].length;
    const std::size_t length = letters_.size() - start;
    at_least(words_, size_ + 1)[size_] = describe(bytes(), start, length);
    ++size_;
  }

  void add(std::string_view word) {
    letters_.append(word);
    end_word();
  }

  /// Replaces the words, with the bookkeeping in registers. `write(index, to)` writes up to
  /// `longest` letters and returns how many; if that is 0 it stops there and returns false.
  template <class Write>
  bool fill(std::size_t count, std::size_t longest, Write write) {
    clear();
    auto* letters = reinterpret_cast<Letter*>(letters_.room(count * longest));
    Word* words = at_least(words_, count);
    std::size_t start = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const std::size_t length = write(index, letters + start);
      if (length == 0) return false;
      words[index] = describe(letters, start, length);
      start += length;
    }
    letters_.truncate(start);
    size_ = count;
    return true;
  }

  [[nodiscard]] WordIndex size() const { return static_cast<WordIndex>(size_); }
  [[nodiscard]] std::size_t letter_count() const { return letters_.size(); }
  [[nodiscard]] Symmetry symmetry(WordIndex word) const { return words_[word].symmetry; }
  [[nodiscard]] Letters operator[](WordIndex word) const {
    return {bytes() + words_[word].start, words_[word].length};
  }

  /// Promises that the words will not change, so that all threads can share their indexes.
  void share() { shared_ = std::make_unique<SharedIndexes>(); }
  [[nodiscard]] bool is_shared() const { return shared_ != nullptr; }

  /// An `Index` on which `build(*this)` was called: once if the words are shared, else in
  /// `scratch`.
  template <class Index>
  const Index& indexed(Index& scratch) const {
    if (!shared_) {
      scratch.build(*this);
      return scratch;
    }
    const std::scoped_lock lock(shared_->mutex);
    std::shared_ptr<void>& slot = shared_->by_type[typeid(Index)];
    if (!slot) {
      auto index = std::make_shared<Index>();
      index->build(*this);
      slot = std::move(index);
    }
    return *static_cast<const Index*>(slot.get());
  }

 private:
  struct Word {
    std::uint32_t start;
    std::uint32_t length;
    Symmetry symmetry;
  };
  struct SharedIndexes {
    std::mutex mutex;
    std::map<std::type_index, std::shared_ptr<void>> by_type;
  };

  static Word describe(const Letter* letters, std::size_t start, std::size_t length) {
    const Letter* first = letters + start;
    const Letter* last = first + length - 1;
    // Two pairs at once: one alone is equal often enough to upset the branch predictor.
    const std::size_t in = length > 1 ? 1 : 0;
    Symmetry symmetry = kAsymmetric;
    if (((*first ^ *last) | (first[in] ^ *(last - in))) == 0) [[unlikely]] {
      const bool mirrored = std::equal(first, last, std::reverse_iterator(last + 1));
      symmetry = length == 1 ? kSingleLetter : mirrored ? kPalindrome : kAsymmetric;
    }
    return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(length), symmetry};
  }

  [[nodiscard]] const Letter* bytes() const {
    return reinterpret_cast<const Letter*>(letters_.data());
  }

  Buffer letters_;
  std::vector<Word> words_;
  std::size_t size_ = 0;
  std::unique_ptr<SharedIndexes> shared_;
};

}  // namespace puzzlemill::wordsearch
