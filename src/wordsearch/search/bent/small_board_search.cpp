#include "wordsearch/search/bent/small_board_search.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/random.hpp"
#include "wordsearch/search/bent/trie_steps.hpp"

namespace puzzlemill::wordsearch {

bool SmallBoardSearch::search(const BentBoard& board, const Trie& trie, BentMatches& matches) {
  if (!walk_.walk(board, trie) || !read_endings(board, trie)) return false;
  sort_by_word(board.words().size());
  if (!matches.wants_paths()) {
    count(matches);
    return true;
  }
  for (std::size_t first = 0, end = 0; first < reading_count_; first = end) {
    while (end < reading_count_ && readings_[end].word == readings_[first].word) ++end;
    list(std::span(readings_).subspan(first, end - first), board.shape(), matches);
  }
  return true;
}

bool SmallBoardSearch::read_endings(const BentBoard& board, const Trie& trie) {
  constexpr std::size_t kMostReadings = std::size_t{1} << 20;
  const auto endings = walk_.endings();
  std::array<std::uint32_t, SmallBoardWalk::kMostCells> room{};
  std::size_t count = 0;
  for (std::uint32_t at = 0; at < endings.size() && count <= kMostReadings; ++at) {
    const bool is_sure = (endings[at].used & walk_.doubtful_cells()) == 0;
    for_each_word_at(trie, trie.nodes[endings[at].leaf], [&](WordIndex word) {
      if (!is_sure && !board.spells(walk_.path_of(endings[at], room.data()), board.words()[word]))
        return;
      at_least(readings_, count + 1)[count] = {word, at};
      ++count;
    });
  }
  reading_count_ = count;
  return count <= kMostReadings;
}

// A radix sort, since comparing would take longer than the walk did.
void SmallBoardSearch::sort_by_word(WordIndex word_count) {
  for (int shift = 0; std::uint64_t{word_count} >> shift != 0; shift += 8) {
    const std::span<const Reading> readings(readings_.data(), reading_count_);
    Reading* const dealt = at_least(dealt_, readings.size());
    std::array<std::uint32_t, 256> places{};
    for (const Reading& reading : readings) ++places[reading.word >> shift & 0xFF];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const Reading& reading : readings) dealt[places[reading.word >> shift & 0xFF]++] = reading;
    readings_.swap(dealt_);
  }
}

// Whether a word goes on is a coin toss, so the runs are counted without a branch. Few words have
// two readings on the same cells, and a filter of one bit for each set of cells finds those.
void SmallBoardSearch::count(BentMatches& matches) {
  const Reading* const readings = readings_.data();
  const SmallBoardWalk::Ending* const endings = walk_.endings().data();
  Entry* const entries = matches.begin_entries(reading_count_);
  std::uint32_t* const suspects = at_least(suspects_, reading_count_);
  std::size_t suspect_count = 0;
  std::uint32_t count = 0;
  std::uint32_t first = 0;
  WordIndex previous = ~WordIndex{0};
  std::uint64_t filter = 0;
  for (std::uint32_t at = 0; at < reading_count_; ++at) {
    const auto [word, ending] = readings[at];
    const std::uint32_t is_new = word != previous ? 1 : 0;
    count += is_new;
    first += (at - first) & -is_new;
    entries[count - 1] = {word, first, at + 1 - first};  // For now, its part of the readings.
    previous = word;

    const std::uint64_t bit = std::uint64_t{1} << (endings[ending].used * kGoldenStep >> 58);
    filter &= std::uint64_t{is_new} - 1;
    suspects[suspect_count] = count - 1;
    suspect_count += (filter & bit) != 0 ? 1 : 0;
    filter |= bit;
  }
  matches.end_entries(count);
  if (matches.wanted().first_only) {
    for (Entry& entry : std::span(entries, count)) entry.count = 1;
    return;
  }
  for (const std::uint32_t at :
       std::span(suspects, std::unique(suspects, suspects + suspect_count)))
    entries[at].count = count_cell_sets({readings + entries[at].first_match, entries[at].count});
}

std::size_t SmallBoardSearch::count_cell_sets(std::span<const Reading> readings) {
  cell_sets_.resize(readings.size());
  std::ranges::transform(readings, cell_sets_.begin(),
                         [&](Reading reading) { return walk_.endings()[reading.ending].used; });
  std::ranges::sort(cell_sets_);
  return cell_sets_.size() - std::ranges::unique(cell_sets_).size();
}

/// The readings are all of one word.
void SmallBoardSearch::list(std::span<const Reading> readings, const Shape& shape,
                            BentMatches& matches) {
  std::uint32_t* room = at_least(path_cells_, readings.size() * SmallBoardWalk::kMostCells);
  const WordIndex word = readings[0].word;
  if (readings.size() == 1)
    return matches.add(word, walk_.path_of(walk_.endings()[readings[0].ending], room));
  candidates_.clear();
  for (const Reading& reading : readings) {
    const SmallBoardWalk::Ending& ending = walk_.endings()[reading.ending];
    candidates_.push_back({ending.used, walk_.path_of(ending, room)});
    room += candidates_.back().path.size();
  }
  const auto in_order = [&](const Candidate& a, const Candidate& b) {
    return comes_before(a.path, b.path, shape);
  };
  if (matches.wanted().first_only)
    return matches.add(word, std::ranges::min_element(candidates_, in_order)->path);
  if (count_cell_sets(readings) < readings.size()) {
    std::ranges::sort(candidates_, [&](const Candidate& a, const Candidate& b) {
      return a.used != b.used ? a.used < b.used : in_order(a, b);
    });
    candidates_.erase(std::ranges::unique(candidates_, {}, &Candidate::used).begin(),
                      candidates_.end());
  }
  std::ranges::sort(candidates_, in_order);
  for (const Candidate& candidate : candidates_) matches.add(word, candidate.path);
}

}  // namespace puzzlemill::wordsearch
