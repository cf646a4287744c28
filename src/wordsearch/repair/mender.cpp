#include "wordsearch/repair/mender.hpp"

#include <algorithm>
#include <numeric>

namespace puzzlemill::wordsearch::repair {

using Fate = MatchMap::Fate;

void Mender::begin(const Options& options, std::span<Word> words, const DistinctWords& letters) {
  options_ = options;
  words_ = words;
  letters_ = &letters;
  has_read_lettering_ = false;
  longest_first_.resize(words.size());
  std::iota(longest_first_.begin(), longest_first_.end(), 0);
  std::ranges::sort(longest_first_, {},
                    [&](WordIndex word) { return (~letters[word].size() << 32) + word; });
}

/// Only on first use, which comes before any change.
Lettering& Mender::lettering() {
  if (!std::exchange(has_read_lettering_, true)) lettering_.read(grid_, options_, *letters_);
  return lettering_;
}

std::size_t Mender::count(WordIndex word, Fate fate) const {
  return std::ranges::count_if(matches_.matches_of(word),
                               [&](const Match& match) { return matches_.fate_of(match) == fate; });
}

bool Mender::is_free(Cell cell) const {
  return grid_[cell].symbol != kHole && !matches_[cell].is_kept;
}

void Mender::keep_keyed_and_only_matches() {
  for (const WordIndex word : longest_first_) {
    const std::span<const Match> matches = matches_.matches_of(word);
    const Word& own = words_[word];
    for (const Match& match : matches) {
      const bool is_keyed = std::ranges::binary_search(own.keyed, match.order, {}, &Match::order);
      const bool is_only =
          own.is_listed ? matches.size() == 1 : own.keyed.empty() && &match == matches.data();
      if (is_keyed || is_only) {
        if (!effort_.spend(matches_.keep(match, is_keyed))) return;
      } else if (!own.is_listed && matches_.fate_of(match) == Fate::kSpare) {
        matches_.pass_over(match);
      }
    }
  }
}

/// It keeps the match that is the least use to break.
void Mender::choose_own_match(WordIndex word) {
  const Match* best = nullptr;
  std::tuple<bool, std::int64_t, Cell> best_rank;
  for (const Match& match : matches_.matches_of(word)) {
    if (matches_.fate_of(match) != Fate::kSpare) continue;
    std::uint32_t most_broken = 0;
    Cell first = grid_.shape().size();
    matches_.solution().for_each_cell(match, [&](Cell cell) {
      if (!is_free(cell)) return;
      most_broken = std::max(most_broken, matches_[cell].spare);
      first = std::min(first, cell);
    });
    const std::tuple rank = {
        most_broken > 0, message_.wants_late_changes() ? 0 : effort_.or_any(most_broken), first};
    if (best != nullptr && rank >= best_rank) continue;
    best = &match;
    best_rank = rank;
  }
  if (best != nullptr) {
    effort_.spend(matches_.keep(*best, false));
    matches_.solution().for_each_cell(*best, [&](Cell cell) { chosen_cells_.push_back(cell); });
  } else if (words_[word].is_listed && words_[word].keyed.empty() &&
             (matches_.matches_of(word).empty() || !message_.wants_late_changes())) {
    missing_.push_back(word);
  }
}

void Mender::lay(const Placement& place) {
  places_.for_each_cell(place.line, place.cells, [&](Cell cell, const Content& content) {
    if (grid_[cell].symbol != content.symbol) {
      grid_.set(cell, content);
      matches_.break_at(cell);
    }
    matches_.keep_cell(cell);
    places_.note_taken(cell);
  });
}

void Mender::lay_missing_words() {
  places_.begin(options_, missing_.size());

  // A word that lies within another can do without a place of its own, so it comes last.
  std::ranges::sort(missing_, {}, [&](WordIndex word) {
    return std::tuple(!matches_.matches_of(word).empty(), ~(*letters_)[word].size(), word);
  });
  for (const WordIndex word : missing_) {
    Word& own = words_[word];
    if (!lettering().can_write(own.spelling)) {
      findings_.foreign.push_back(word);
      continue;
    }
    if (own.spellings.empty())
      own.spellings = lettering().spellings_of(own.spelling, options_.spaces);
    const bool lies_within_another = !matches_.matches_of(word).empty();
    if (const auto place = places_.find(own, lies_within_another)) {
      lay(*place);
      findings_.mended.push_back(word);
    } else if (!lies_within_another) {
      findings_.without_room.push_back(word);
    }
  }
  std::ranges::sort(chosen_cells_);
  const auto is_chosen = [&](Cell cell) { return std::ranges::binary_search(chosen_cells_, cell); };
  const bool is_near = places_.met_misspelling() || !places_.obstacles().empty();
  findings_.may_share_a_cause =
      (is_near && missing_.size() > 1) || std::ranges::any_of(places_.obstacles(), is_chosen);
}

/// A letter from outside the grid is the last resort.
Content Mender::filler_for(Cell cell, std::size_t round) {
  constexpr std::size_t kRoundsWithOwnLetters = 6;
  const std::span<const Content> filler = lettering().filler();
  if (round >= kRoundsWithOwnLetters) {
    const Content unused = lettering().unused_letter();
    if (unused.symbol != kHole && grid_.may_take(cell, unused.symbol)) return unused;
  }
  const std::size_t first = Random(effort_.or_any(0) + round, cell).below(filler.size());
  for (std::size_t done = 0; done < filler.size(); ++done) {
    const Content& content = filler[(first + done) % filler.size()];
    if (grid_.may_take(cell, content.symbol)) return content;
  }
  const Content unused = lettering().unused_letter();
  return grid_.may_take(cell, unused.symbol) ? unused : Content();
}

/// If other words have all its cells, it breaks one of those, which the next round lays again.
bool Mender::break_match(const Match& match, std::size_t round) {
  std::optional<Cell> best;
  std::tuple<bool, bool, std::uint32_t, std::int64_t> best_rank;
  std::int64_t from_middle = -std::int64_t{match.length - 1};
  matches_.solution().for_each_cell(match, [&](Cell cell) {
    // A change in the middle leaves no near miss.
    const std::int64_t liking = message_.exists() ? cell : effort_.or_any(-std::abs(from_middle));
    from_middle += 2;
    const bool may_move_a_word = grid_[cell].symbol != kHole && !matches_[cell].is_keyed &&
                                 !grid_.is_changed(cell) && !message_.exists();
    const std::tuple rank = {is_free(cell), grid_.is_changed(cell), matches_[cell].spare, liking};
    if ((!is_free(cell) && !may_move_a_word) || (best && rank <= best_rank)) return;
    best = cell;
    best_rank = rank;
  });
  const Content filler = best ? filler_for(*best, round) : Content();
  if (filler.symbol == kHole) return false;
  grid_.set(*best, filler);
  matches_.break_at(*best);
  return true;
}

const Findings& Mender::mend(std::size_t round) {
  findings_ = {};
  missing_.clear();
  chosen_cells_.clear();
  keep_keyed_and_only_matches();
  for (const WordIndex word : longest_first_) {
    const std::size_t kept = count(word, Fate::kKept);
    if (kept == 0 && effort_.steps_left >= 0) choose_own_match(word);
    if (kept > 1 && words_[word].is_listed) findings_.keyed_twice.push_back(word);
  }
  if (!missing_.empty()) lay_missing_words();
  for (const WordIndex word : longest_first_) {
    if (count(word, Fate::kSpare) == 0) continue;
    bool is_broken = true;
    for (const Match& match : matches_.matches_of(word)) {
      if (matches_.fate_of(match) == Fate::kSpare && !break_match(match, round)) is_broken = false;
    }
    (is_broken ? findings_.mended : findings_.unbreakable).push_back(word);
  }
  return findings_;
}

}  // namespace puzzlemill::wordsearch::repair
