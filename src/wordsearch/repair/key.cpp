#include "wordsearch/repair/key.hpp"

#include <algorithm>
#include <bit>

namespace puzzlemill::wordsearch::repair {
namespace {

/// The answer counts from `base`.
Line line_of(const Answer& answer, int base) {
  const auto towards = std::countr_zero(directions_towards(answer.start, answer.end));
  return {answer.start.moved(kNorthWest, base),
          answer.direction.value_or(static_cast<Direction>(towards))};
}

/// The match that an answer gives, from either end. Where lines wrap, it may also start anywhere on
/// a match that fills its line.
const Match* match_given(const Answer& answer, int base, std::span<const Match> matches,
                         const Solution& solution, bool wraps) {
  const Line line = line_of(answer, base);
  const Square end = answer.end.moved(kNorthWest, base);
  for (const Match& match : matches) {
    const Square first = solution.start_of(match);
    const Square last = solution.end_of(match);
    const bool is_one_cell = match.length == 1;
    if (first == line.start &&
        (answer.direction ? is_one_cell || match.direction() == line.direction : last == end))
      return &match;
    if (last == line.start &&
        (answer.direction ? match.direction() == opposite(line.direction) : first == end))
      return &match;
  }
  if (!wraps) return nullptr;
  const Square other =
      answer.direction ? solution.shape.wrapped(line.start.moved(line.direction)) : end;
  const auto found = std::ranges::find_if(matches, [&](const Match& match) {
    int hits = 0;
    solution.for_each_cell(match, [&](Cell cell) {
      hits +=
          int{cell == solution.shape.cell(line.start)} + int{cell == solution.shape.cell(other)};
    });
    return hits == 2;
  });
  return found == matches.end() ? nullptr : &*found;
}

}  // namespace

Problem Key::inform(std::span<Word> words, const Solution& solution) const {
  const auto base = static_cast<int>(request.options.base);
  std::size_t right_from_other_base = 0;
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    const Answer& answer = request.answers[at];
    Word& word = words[word_of[at]];
    const auto matches = solution.matches_of(solution.entries[word_of[at]]);
    if (verdicts[at] == 0) {
      word.claimed = line_of(answer, base);
      right_from_other_base += match_given(answer, 1 - base, matches, solution, false) ? 1 : 0;
    } else if (const Match* match =
                   match_given(answer, base, matches, solution, request.options.wrap)) {
      word.keyed.push_back(*match);
    }
  }
  for (Word& word : words) std::ranges::sort(word.keyed, {}, &Match::order);
  if (right_from_other_base < 2 || 2 * right_from_other_base <= verdicts.size()) return {};
  return bad_field("answers seems to count from {0}, not from {1}; give --base {0}", 1 - base,
                   base);
}

KeyUpdate Key::update(std::span<const Word> words, const MatchMap& matches) const {
  const auto place_of = [&](WordIndex word, PaddedText spelling) -> std::optional<Answer> {
    const std::span<const Match> all = matches.matches_of(word);
    if (all.empty()) return std::nullopt;
    const auto own = std::ranges::find(all, MatchMap::Fate::kKept,
                                       [&](const Match& match) { return matches.fate_of(match); });
    const Match& match = own != all.end() ? *own : all.front();
    const auto base = static_cast<int>(request.options.base);
    return Answer{spelling, matches.solution().start_of(match).moved(kSouthEast, base),
                  matches.solution().end_of(match).moved(kSouthEast, base), match.direction()};
  };
  KeyUpdate update;
  if (!request.has_answers) return update;
  std::vector<bool> is_answered(words.size());
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    is_answered[word_of[at]] = true;
    if (verdicts[at] == 0)
      update.corrections.push_back({at, place_of(word_of[at], request.answers[at].word)});
  }
  for (WordIndex word = 0; word < words.size(); ++word) {
    const auto place = is_answered[word] ? std::nullopt : place_of(word, words[word].spelling);
    if (place) update.additions.push_back(*place);
  }
  return update;
}

}  // namespace puzzlemill::wordsearch::repair
