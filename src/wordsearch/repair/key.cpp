#include "wordsearch/repair/key.hpp"

#include <algorithm>
#include <bit>

#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/utf8.hpp"
#include "wordsearch/model/direction_names.hpp"

namespace puzzlemill::wordsearch::repair {
namespace {

/// The answer counts from `base`.
Line line_of(const Answer& answer, int base) {
  const auto towards = std::countr_zero(directions_towards(answer.start, answer.end));
  return {answer.start.moved(kNorthWest, base),
          answer.direction.value_or(static_cast<Direction>(towards))};
}

Answer with_columns_first(Answer answer) {
  answer.start = transposed(answer.start);
  answer.end = transposed(answer.end);
  if (answer.direction) answer.direction = transposed(*answer.direction);
  return answer;
}

/// Some keys have their words in capitals, whatever the list has.
std::string in_keys_case(PaddedText word, const Request& request) {
  const auto is_in_capitals = [](std::string_view text) {
    bool has_lower_case = false;
    text::for_each_code_point(text, [&](char32_t letter) {
      has_lower_case = has_lower_case || text::is_lower_case(letter);
    });
    return !has_lower_case;
  };
  if (request.answers.empty() || !is_in_capitals(request.answers[0].word)) return std::string(word);
  std::string capitals = text::Language().upper_case(word);
  const text::Folding folding = request.options.folding;
  return text::folded(capitals, folding) == text::folded(word, folding) ? capitals
                                                                        : std::string(word);
}

/// The match that an answer gives from its start.
const Match* match_from_start(const Answer& answer, int base, std::span<const Match> matches,
                              const Solution& solution) {
  const Line line = line_of(answer, base);
  if (!solution.shape.contains(line.start)) return nullptr;
  const auto start = static_cast<std::uint32_t>(solution.shape.cell(line.start));
  for (const Match& match : std::ranges::equal_range(matches, start, {}, &Match::start)) {
    if (answer.direction ? match.length == 1 || match.direction() == line.direction
                         : solution.end_of(match) == answer.end.moved(kNorthWest, base))
      return &match;
  }
  return nullptr;
}

/// A right answer may also read a palindrome from its far end or, where lines wrap, start anywhere
/// on a match that fills its line.
const Match* match_read_otherwise(const Answer& answer, int base, std::span<const Match> matches,
                                  const Solution& solution, bool wraps, Effort& effort) {
  const Shape& shape = solution.shape;
  const Line line = line_of(answer, base);
  const Square other = answer.direction ? shape.wrapped(line.start.moved(line.direction))
                                        : answer.end.moved(kNorthWest, base);
  if (!effort.spend(matches.size())) return nullptr;
  for (const Match& match : matches) {
    const bool leads_back = answer.direction ? match.direction() == opposite(line.direction)
                                             : solution.start_of(match) == other;
    if (leads_back && solution.end_of(match) == line.start) return &match;
  }
  for (const Match& match : matches) {
    if (!wraps || !effort.spend(match.length)) break;
    int hits = 0;
    solution.for_each_cell(match, [&](Cell cell) {
      hits += int{cell == shape.cell(line.start)} + int{cell == shape.cell(other)};
    });
    if (hits == 2) return &match;
  }
  return nullptr;
}

}  // namespace

Problem Key::inform(std::span<Word> words, const Solution& solution, Effort& effort) const {
  const auto base = static_cast<int>(request.options.base);
  std::size_t right_from_other_base = 0;
  std::size_t right_if_transposed = 0;
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    const Answer& answer = request.answers[at];
    Word& word = words[word_of[at]];
    const auto matches = solution.matches_of(solution.entries[word_of[at]]);
    if (verdicts[at] == 0) {
      word.claimed = line_of(answer, base);
      if (match_from_start(answer, 1 - base, matches, solution) != nullptr) ++right_from_other_base;
      if (match_from_start(with_columns_first(answer), base, matches, solution) != nullptr)
        ++right_if_transposed;
      continue;
    }
    const Match* match = match_from_start(answer, base, matches, solution);
    if (match == nullptr)
      match = match_read_otherwise(answer, base, matches, solution, request.options.wrap, effort);
    if (match != nullptr) word.keyed.push_back(*match);
  }
  for (Word& word : words) std::ranges::sort(word.keyed, {}, &Match::order);
  const auto right = static_cast<std::size_t>(std::ranges::count(verdicts, 1));
  if (right_from_other_base > right && 2 * right_from_other_base >= verdicts.size())
    return bad_field("answers seems to count from {0}, not from {1}; give --base {0}", 1 - base,
                     base);
  if (right_if_transposed > std::max<std::size_t>(right, 1) &&
      2 * right_if_transposed >= verdicts.size())
    return bad_field("answers seems to give each column before its row; a place is [row, column]");
  return {};
}

KeyUpdate Key::update(std::span<const Word> words, const MatchMap& matches) const {
  if (!request.has_answers) return {};
  std::vector<const Match*> own_matches(words.size());
  for (const Match& match : matches.solution().matches) {
    const Match*& own = own_matches[match.word()];
    if (own == nullptr || matches.fate_of(match) == MatchMap::Fate::kKept) own = &match;
  }
  const Solution& solution = matches.solution();
  std::vector<bool> is_answered(words.size());
  // Each word gets one right answer, if it is in the grid.
  const auto place_of = [&](WordIndex word,
                            std::string spelling) -> std::optional<KeyUpdate::Place> {
    if (own_matches[word] == nullptr || is_answered[word]) return std::nullopt;
    is_answered[word] = true;
    KeyUpdate::Place place = {std::move(spelling), {}, own_matches[word]->direction()};
    solution.for_each_cell(*own_matches[word], [&](Cell cell) {
      place.cells.push_back(solution.shape.square(static_cast<std::uint32_t>(cell))
                                .moved(kSouthEast, static_cast<int>(request.options.base)));
    });
    return place;
  };
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    if (verdicts[at] != 0) is_answered[word_of[at]] = true;
  }
  KeyUpdate update;
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    if (verdicts[at] == 0)
      update.corrections.push_back(
          {at, place_of(word_of[at], std::string(request.answers[at].word))});
  }
  for (WordIndex word = 0; word < words.size(); ++word) {
    if (is_answered[word] || !words[word].is_listed) continue;
    if (auto place = place_of(word, in_keys_case(words[word].spelling, request)))
      update.additions.push_back(std::move(*place));
  }
  return update;
}

}  // namespace puzzlemill::wordsearch::repair
