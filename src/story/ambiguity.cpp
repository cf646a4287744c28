#include "story/ambiguity.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <tuple>

namespace puzzlemill::story {
namespace {

/// Two readings of one text. One is ahead by `overhang`; each has its next place to fill.
struct Race {
  auto operator<=>(const Race&) const = default;

  std::size_t ahead;
  std::size_t behind;
  std::string_view overhang;
};

template <class Visit>
void for_each_starting_with(const Alternatives& sorted, std::string_view start, Visit visit) {
  auto at = std::lower_bound(sorted.begin(), sorted.end(), start);
  for (; at != sorted.end() && at->starts_with(start); ++at) visit(*at);
}

/// The Sardinas-Patterson test: whether the reading behind can catch up so that both end together.
bool can_tie(std::span<const Alternatives> sentence, Race first, std::set<Race>& seen) {
  std::vector<Race> open = {first};
  while (!open.empty()) {
    const Race race = open.back();
    open.pop_back();
    if (race.overhang.empty() && race.ahead == race.behind) return true;
    if (race.behind == sentence.size() || !seen.insert(race).second) continue;
    const Alternatives& next = sentence[race.behind];
    for (std::size_t size = 1; size < race.overhang.size(); ++size) {
      if (std::binary_search(next.begin(), next.end(), race.overhang.substr(0, size))) {
        open.push_back({race.ahead, race.behind + 1, race.overhang.substr(size)});
      }
    }
    for_each_starting_with(next, race.overhang, [&](std::string_view longer) {
      open.push_back({race.behind + 1, race.ahead, longer.substr(race.overhang.size())});
    });
  }
  return false;
}

}  // namespace

std::bitset<256> continuations_in(const Alternatives& sorted) {
  std::bitset<256> bytes;
  for (auto shorter = sorted.begin(); shorter != sorted.end(); ++shorter) {
    for (auto longer = shorter + 1; longer != sorted.end() && longer->starts_with(*shorter);
         ++longer)
      bytes.set(static_cast<std::uint8_t>((*longer)[shorter->size()]));
  }
  return bytes;
}

std::optional<std::pair<std::string_view, std::string_view>> find_ambiguity(
    std::span<const Alternatives> sentence) {
  std::set<Race> seen;
  std::optional<std::pair<std::string_view, std::string_view>> found;
  for (std::size_t place = 0; place < sentence.size(); ++place) {
    for (const std::string_view shorter : sentence[place]) {
      for_each_starting_with(sentence[place], shorter, [&](std::string_view longer) {
        if (!found && longer != shorter &&
            can_tie(sentence, {place + 1, place + 1, longer.substr(shorter.size())}, seen)) {
          found = {shorter, longer};
        }
      });
    }
  }
  return found;
}

}  // namespace puzzlemill::story
