#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <typeindex>
#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "base/buffer.hpp"
#include "base/bytes16.hpp"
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
  /// Where a word is among the letters.
  class Word {
   public:
    Word() = default;
    Word(std::size_t start, std::size_t length, Symmetry symmetry)
        : start_(static_cast<std::uint32_t>(start)),
          form_(static_cast<std::uint32_t>(length) | std::uint32_t{symmetry} << kLengthBits) {}

    [[nodiscard]] std::size_t start() const { return start_; }
    [[nodiscard]] std::size_t length() const { return form_ & ((1U << kLengthBits) - 1); }
    [[nodiscard]] Symmetry symmetry() const { return static_cast<Symmetry>(form_ >> kLengthBits); }
    /// The length if the word is asymmetric, and otherwise more than any length.
    [[nodiscard]] std::uint32_t length_if_asymmetric() const { return form_; }

   private:
    static constexpr int kLengthBits = 30;

    std::uint32_t start_ = 0;
    std::uint32_t form_ = 0;
  };

  /// The words in two pointers, which a hot loop can keep in registers.
  struct View {
    Letters operator[](WordIndex word) const {
      return {letters + words[word].start(), words[word].length()};
    }

    const Letter* letters;
    const Word* words;
  };

  void clear() {
    letters_.clear();
    size_ = longest_ = 0;
  }

  /// Append a word's letters here, then call end_word().
  Buffer& letters() { return letters_; }

  void end_word() {
    const std::size_t start =
        size_ == 0 ? 0 : words_[size_ - 1].start() + words_[size_ - 1].length();
    const std::size_t length = letters_.size() - start;
    at_least(words_, size_ + 1)[size_] = describe(bytes(), start, length);
    ++size_;
    longest_ = std::max(longest_, length);
  }

  void add(std::string_view word) {
    letters_.append(word);
    end_word();
  }

  /// Empties the set, and returns room for so many letters. fill() then says where words end.
  Letter* start_over(std::size_t letter_count) {
    clear();
    return reinterpret_cast<Letter*>(letters_.room(letter_count));
  }

  /// `write(index, to)` returns a word's length, and writes its letters unless they are there. If
  /// the length is 0, this stops and returns false.
  template <class Write>
  bool fill(std::size_t count, Write write) {
    auto* letters = reinterpret_cast<Letter*>(letters_.data());
    Word* words = at_least(words_, count);
    std::size_t start = 0;
    std::size_t most = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const std::size_t length = write(index, letters + start);
      if (length == 0) return false;
      words[index] = describe(letters, start, length);
      start += length;
      most = std::max(most, length);
    }
    letters_.truncate(start);
    size_ = count;
    longest_ = most;
    return true;
  }

  /// Gives a word, or a new one after the last, other letters, which are already in letters().
  void redefine(WordIndex word, std::size_t start, std::size_t length, Symmetry symmetry) {
    size_ = std::max<std::size_t>(size_, word + 1);
    longest_ = std::max(longest_, length);
    at_least(words_, size_)[word] = {start, length, symmetry};
  }
  void set_symmetry(WordIndex word, Symmetry symmetry) {
    words_[word] = {words_[word].start(), words_[word].length(), symmetry};
  }

  [[nodiscard]] WordIndex size() const { return static_cast<WordIndex>(size_); }
  [[nodiscard]] std::size_t letter_count() const { return letters_.size(); }
  [[nodiscard]] Symmetry symmetry(WordIndex word) const { return words_[word].symmetry(); }
  [[nodiscard]] std::size_t longest() const { return longest_; }
  [[nodiscard]] View view() const { return {bytes(), words_.data()}; }
  [[nodiscard]] Letters operator[](WordIndex word) const { return view()[word]; }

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

  // With these two, `compare` lets each strategy build the indexes of shared words afresh. No
  // search may be under way.
  using Indexes = std::map<std::type_index, std::shared_ptr<void>>;
  [[nodiscard]] Indexes take_indexes() const { return std::exchange(shared_->by_type, {}); }
  void give_back(Indexes& indexes) const { shared_->by_type.merge(indexes); }

 private:
  struct SharedIndexes {
    std::mutex mutex;
    Indexes by_type;
  };

  static Word describe(const Letter* letters, std::size_t start, std::size_t length) {
    const Letter* first = letters + start;
    // Two pairs at once: one alone is equal often enough to upset the branch predictor.
    if (length > 1 && load<std::uint16_t>(first) !=
                          std::rotl(load<std::uint16_t>(first + length - 2), 8)) [[likely]] {
      return {start, length, kAsymmetric};
    }
    return {start, length, symmetry_of({first, length})};
  }

  [[gnu::noinline]] static Symmetry symmetry_of(Letters word) {
    if (word.size() == 1) return kSingleLetter;
    return std::equal(word.begin(), word.end(), word.rbegin()) ? kPalindrome : kAsymmetric;
  }

  [[nodiscard]] const Letter* bytes() const {
    return reinterpret_cast<const Letter*>(letters_.data());
  }

  Buffer letters_;
  std::vector<Word> words_;
  std::size_t size_ = 0;
  std::size_t longest_ = 0;
  std::unique_ptr<SharedIndexes> shared_;
};

}  // namespace puzzlemill::wordsearch
