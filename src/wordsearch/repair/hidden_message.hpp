#pragma once

#include <string>
#include <string_view>

#include "wordsearch/model/options.hpp"
#include "wordsearch/repair/draft.hpp"
#include "wordsearch/repair/match_map.hpp"

namespace puzzlemill::wordsearch::repair {

/// What is known of a message in a puzzle's leftover.
class HiddenMessage {
 public:
  /// `stated` may be empty, or some text that the leftover does not spell.
  void find(std::string_view stated, const Options& options, const Draft& grid,
            const MatchMap& matches);

  /// Whether there is one that nobody has spelled out. It starts the leftover, so changes should
  /// come as late in that as they can.
  [[nodiscard]] bool has_unknown_end() const { return has_unknown_end_; }
  [[nodiscard]] bool exists() const { return has_unknown_end_ || !letters_.empty(); }
  /// Whether a cell lies between the first and the last of a stated one.
  [[nodiscard]] bool spans(Cell cell) const { return first_ <= cell && cell < end_; }

  /// Whether a stated one is still there, and first if it was.
  [[nodiscard]] bool is_intact(const Draft& grid, const MatchMap& matches) const;

 private:
  template <class Visit>
  std::string read_leftover(const Draft& grid, const MatchMap& matches, Visit visit) const;

  text::Folding folding_;
  std::string letters_;
  bool comes_first_ = false;
  bool has_unknown_end_ = false;
  Cell first_ = 0;
  Cell end_ = 0;
};

}  // namespace puzzlemill::wordsearch::repair
