#pragma once

#include <bitset>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/problem.hpp"
#include "base/text_store.hpp"
#include "story/ambiguity.hpp"

namespace puzzlemill::story {

/// A copy of some of a theme's texts, which can tell whether the next job has the same.
class KeptTexts {
 public:
  /// Returns whether they changed. `built_in` is the same part of the default theme.
  bool update(std::span<const PaddedText> given, std::span<const PaddedText> built_in);
  void forget() { is_known_ = false; }

  [[nodiscard]] std::span<const PaddedText> texts() const { return texts_; }

 private:
  bool is_known_ = false;
  std::vector<PaddedText> texts_;
  TextStore store_;
};

/// The words that may fill one slot.
struct WordList {
  /// Keeps each once. The texts must outlive it.
  Problem learn(std::string_view name, std::span<const PaddedText> given);

  std::vector<PaddedText> entries;
  Alternatives sorted;
  std::size_t longest = 0;
  /// Where one entry begins with another: the bytes with which it goes on.
  std::bitset<256> continuations;
};

/// In NFC, in which entries are compared.
std::string normalised(std::string_view entry);

/// Line breaks must stay where the templates have them, or lines could not be told apart.
bool is_one_line(std::string_view entry);

}  // namespace puzzlemill::story
