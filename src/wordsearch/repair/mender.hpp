#pragma once

#include <span>
#include <vector>

#include "wordsearch/repair/lettering.hpp"
#include "wordsearch/repair/place_finder.hpp"

namespace puzzlemill::wordsearch::repair {

/// The words that a round had to work on, or could not.
struct Findings {
  [[nodiscard]] bool is_stuck() const {
    return !without_room.empty() || !unbreakable.empty() || !keyed_twice.empty() ||
           !foreign.empty();
  }

  /// One wrong letter may have broken two words, or broken one and spelled another again.
  bool may_share_a_cause = false;
  std::vector<WordIndex> mended;
  std::vector<WordIndex> without_room;
  std::vector<WordIndex> unbreakable;
  std::vector<WordIndex> keyed_twice;
  std::vector<WordIndex> foreign;  ///< In another script than the grid.
};

/// One round of a repair. It chooses each word's own match, lays the words that have none, and
/// breaks the matches that are left. New cells may spell new matches, which the next round's search
/// finds.
class Mender {
 public:
  /// They must outlive it.
  Mender(Draft& grid, MatchMap& matches, const HiddenMessage& message, CellFolder& folder,
         Effort& effort)
      : grid_(grid),
        matches_(matches),
        message_(message),
        effort_(effort),
        lettering_(folder),
        places_(grid, matches, message, effort) {}

  /// Comes before a puzzle's first round. `letters` has those of each word.
  void begin(const Options& options, std::span<Word> words, const DistinctWords& letters);

  /// The map must have just read the solution of the draft.
  const Findings& mend(std::size_t round);

 private:
  void keep_keyed_and_only_matches();
  void choose_own_match(WordIndex word);
  void lay_missing_words();
  void lay(const Placement& place);
  bool break_match(const Match& match, std::size_t round);
  [[nodiscard]] bool is_free(Cell cell) const;
  [[nodiscard]] std::size_t count(WordIndex word, MatchMap::Fate fate) const;
  Content filler_for(Cell cell, std::size_t round);
  Lettering& lettering();

  Draft& grid_;
  MatchMap& matches_;
  const HiddenMessage& message_;
  Effort& effort_;
  Lettering lettering_;
  bool has_read_lettering_ = false;
  PlaceFinder places_;

  Options options_;
  std::span<Word> words_;
  const DistinctWords* letters_ = nullptr;
  std::vector<WordIndex> longest_first_;
  std::vector<WordIndex> missing_;
  std::vector<Cell> chosen_cells_;  ///< Of the matches that were kept in the place of others.

  Findings findings_;
};

}  // namespace puzzlemill::wordsearch::repair
