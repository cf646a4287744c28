#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "story/story.hpp"

namespace puzzlemill::story {

/// Deals stories into the parts of a corpus. The parts of stored corpora rest on this arithmetic,
/// so it may never change.
class Splits {
 public:
  Splits() = default;
  /// Takes what was typed after --split, and throws a UsageError if that is wrong.
  Splits(std::string_view typed, bool holds_out);

  /// Empty if the corpus is not split.
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  [[nodiscard]] std::size_t of(const Story& story) const {
    return names_.size() < 2 ? 0 : choose_for(story);
  }

 private:
  [[nodiscard]] std::size_t choose_for(const Story& story) const;

  std::vector<std::string> names_;
  std::vector<double> ends_;  ///< Of each one's share of the numbers from 0 to 1.
  bool holds_out_ = false;
};

}  // namespace puzzlemill::story
