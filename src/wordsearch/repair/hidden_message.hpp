#pragma once

#include <string>
#include <string_view>

#include "wordsearch/model/options.hpp"
#include "wordsearch/repair/draft.hpp"
#include "wordsearch/repair/match_map.hpp"

namespace puzzlemill::wordsearch::repair {

/// What is known of a message in a puzzle's leftover, and how a repair keeps clear of it.
class HiddenMessage {
 public:
  /// `stated` may be empty.
  void find(std::string_view stated, const Options& options, const Draft& grid,
            const MatchMap& matches);

  /// A flaw may have garbled a stated message, and then the cure lies within it. Since the outcome
  /// can be checked, attempts take turns at being careful and bold.
  void begin_attempt(std::size_t number);

  [[nodiscard]] bool exists() const { return is_stated() || is_implied_; }
  [[nodiscard]] bool is_stated() const { return !letters_.empty(); }
  /// A message starts the leftover, so where its cells are unknown, changes come as late as they
  /// can.
  [[nodiscard]] bool wants_late_changes() const { return care_ == Care::kLateChanges; }
  [[nodiscard]] bool guards(Cell cell) const {
    return care_ == Care::kGuardedCells && first_ <= cell && cell < end_;
  }

  /// Whether the leftover spells a stated one, and starts with it if it did.
  [[nodiscard]] bool is_intact(const Draft& grid, const MatchMap& matches) const;

 private:
  enum class Care : std::uint8_t { kGuardedCells, kNone, kLateChanges };

  std::string letters_;
  bool is_implied_ = false;
  bool comes_first_ = false;
  Cell first_ = 0;
  Cell end_ = 0;
  Care care_ = Care::kNone;
};

}  // namespace puzzlemill::wordsearch::repair
