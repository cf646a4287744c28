#include "reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <simdjson.h>

#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "base/embedded.hpp"
#include "base/strings.hpp"

namespace puzzlemill::bench {
namespace {

using Place = std::array<int, 2>;

/// The cells that spell a word from a place in a direction, or none.
std::vector<Place> trace(const Sample& sample, std::string_view word, Place start, int direction,
                         bool wrap) {
  const auto rows = static_cast<int>(sample.rows.size());
  const auto cols = static_cast<int>(sample.rows[0].size());
  const auto place = [&](int steps) -> Place {
    const Place at = {start[0] + steps * kSteps[direction][0],
                      start[1] + steps * kSteps[direction][1]};
    return wrap ? Place{(at[0] % rows + rows) % rows, (at[1] % cols + cols) % cols} : at;
  };
  int length = 0;
  for (; !word.empty(); ++length) {
    const auto [row, col] = place(length);
    if (row < 0 || row >= rows || col < 0 || col >= cols || (length > 0 && place(length) == start))
      return {};
    const std::string& cell = sample.rows[row][col].folded;
    if (cell.empty() || !word.starts_with(cell)) return {};
    word.remove_prefix(cell.size());
  }
  std::vector<Place> cells(length);
  for (int steps = 0; steps < length; ++steps) cells[steps] = place(steps);
  return cells;
}

template <class Visit>
void for_each_object(std::string_view lines, Visit visit) {
  simdjson::dom::parser parser;
  for_each_line(lines, [&](std::string_view line) {
    visit(parser.parse(line.data(), line.size()).get_object().value());
  });
}

std::string any_of_lines(std::string_view lines) { return join(split(lines, '\n'), "|"); }

}  // namespace

std::string Hit::ends() const {
  return fmt::format(R"("start":[{},{}],"end":[{},{}])", cells.front()[0] + 1, cells.front()[1] + 1,
                     cells.back()[0] + 1, cells.back()[1] + 1);
}

Hits find_naively(const Sample& sample, const Words& words, bool wrap) {
  std::map<char, std::vector<Place>> by_first_byte;
  for (int row = 0; row < std::ssize(sample.rows); ++row) {
    for (int col = 0; col < std::ssize(sample.rows[row]); ++col)
      by_first_byte[sample.rows[row][col].folded[0]].push_back({row, col});
  }
  Hits hits;
  for (const Text& word : words) {
    std::vector<Hit>& of_word = hits.emplace_back();
    std::set<std::set<Place>> seen;
    for (const Place start : by_first_byte[word.folded[0]]) {
      for (int direction = 0; direction < std::ssize(kSteps); ++direction) {
        const std::vector<Place> cells = trace(sample, word.folded, start, direction, wrap);
        if (!cells.empty() && seen.emplace(cells.begin(), cells.end()).second)
          of_word.push_back({direction, cells});
      }
    }
  }
  return hits;
}

std::string entries_of(const Words& words, const Hits& hits, bool counts, bool lists_missing) {
  constexpr std::array kNames = {"E", "SE", "S", "SW", "W", "NW", "N", "NE"};
  const auto match = [&](const Hit& hit) {
    return fmt::format(R"({{{},"dir":"{}"}})", hit.ends(), kNames[hit.direction]);
  };
  std::vector<std::string> entries;
  int missing = 0;
  int repeated = 0;
  for (std::size_t word = 0; word < words.size(); ++word) {
    const std::vector<Hit>& found = hits[word];
    if (found.empty() && !lists_missing) continue;
    missing += found.empty() ? 1 : 0;
    repeated += found.size() > 1 ? 1 : 0;
    entries.push_back(
        counts ? fmt::format(R"({{"word":"{}","count":{}}})", words[word].written, found.size())
               : fmt::format(R"({{"word":"{}","matches":[{}]}})", words[word].written,
                             join(found, ",", match)));
  }
  return fmt::format(R"("words":[{}],"missing":{},"repeated":{})", join(entries, ","), missing,
                     repeated);
}

std::string leftover_of(const Sample& sample, const Hits& hits) {
  auto rows = sample.rows;
  for (const std::vector<Hit>& of_word : hits) {
    for (const Hit& hit : of_word) {
      for (const auto [row, col] : hit.cells) rows[row][col] = {};
    }
  }
  std::string leftover;
  for (const std::vector<Text>& row : rows) {
    for (const Text& cell : row) leftover += cell.folded.empty() ? "" : cell.written;
  }
  return leftover;
}

std::string measures_of(const Sample& sample, const Hits& hits) {
  std::map<std::string, const std::vector<Hit>*> words;
  for (std::size_t word = 0; word < hits.size(); ++word)
    words.emplace(sample.words[word].folded, &hits[word]);
  std::map<Place, std::set<std::string>> owners;
  std::array<int, 8> by_direction{};
  int false_starts = 0;
  int nested = 0;
  const auto side = static_cast<int>(sample.rows.size());
  for (const auto& [word, found] : words) {
    for (const Hit& hit : *found) {
      ++by_direction[hit.direction];
      for (const Place& cell : hit.cells) owners[cell].insert(word);
    }
    for (int ray = 0; ray < 8 * side * side; ++ray) {
      const auto spells = [&](const std::string& letters) {
        return !trace(sample, letters, {ray / 8 / side, ray / 8 % side}, ray % 8, false).empty();
      };
      false_starts += spells(word.substr(0, 2)) && !spells(word) ? 1 : 0;
    }
    const std::array both_ways = {word, std::string(word.rbegin(), word.rend())};
    nested += std::ranges::any_of(words, [&](const auto& other) {
      return other.first.size() > both_ways[0].size() &&
             (other.first.find(both_ways[0]) != std::string::npos ||
              other.first.find(both_ways[1]) != std::string::npos);
    });
  }
  return fmt::format(
      R"("rows":{0},"columns":{0},"cells":{1},"covered":{2},"crossings":{3},"by_direction":[{4}],)"
      R"("false_starts":{5},"duplicates":{6},"nested":{7})",
      side, side * side, owners.size(),
      std::ranges::count_if(owners, [](const auto& cell) { return cell.second.size() > 1; }),
      fmt::join(by_direction, ","), false_starts, hits.size() - words.size(), nested);
}

std::string hangman_result(std::string_view word, std::string_view guesses) {
  const auto has = [](std::string_view letters, char letter) {
    return letters.find(letter) != std::string_view::npos;
  };
  std::string wrong;
  for (const char guess : guesses) {
    if (!has(word, guess) && !has(wrong, guess)) wrong += guess;
  }
  std::string pattern(word);
  std::ranges::replace_if(
      pattern, [&](char letter) { return !has(guesses, letter); }, '_');
  const auto part = [&](std::size_t miss, std::string_view drawn) {
    return wrong.size() >= miss ? drawn : " ";
  };
  const std::string_view status = wrong.size() == 6   ? "lost"
                                  : has(pattern, '_') ? "playing"
                                                      : "won";
  return fmt::format(
      R"("status":"{}","pattern":"{}","wrong":"{}","lives":{},"art":"  +---+\n  |   |\n  {}   |\n)"
      R"( {}{}{}  |\n {} {}  |\n      |\n=========\n{}{}{}")",
      status, pattern, wrong, 6 - wrong.size(), part(1, "O"), part(3, "/"), part(2, "|"),
      part(4, R"(\\)"), part(5, "/"), part(6, R"(\\)"), fmt::join(pattern, " "),
      wrong.empty() ? "" : R"(\n)", fmt::join(wrong, " "));
}

bool are_stories(std::string_view results, std::size_t count,
                 const std::vector<std::string>& things) {
  const std::regex story(
      fmt::format("That's not my ({0}), its (?:{1}) is too (?:{2})\\.\n(?:That's not my \\1, its "
                  "(?:{1}) is too (?:{2})\\.\n){{4}}"
                  "That's my \\1! Its (?:{1}) is so (?:{2})\\.",
                  things.empty() ? any_of_lines(embedded::kThings) : join(things, "|"),
                  any_of_lines(embedded::kParts), any_of_lines(embedded::kProperties)));
  std::set<std::string> told;
  for_each_object(results, [&](simdjson::dom::object result) {
    const std::string text(result["text"].get_string().value());
    if (std::regex_match(text, story)) told.insert(text);
  });
  return told.size() == count;
}

bool are_games(std::string_view results, const std::vector<std::string>& words) {
  std::size_t game = 0;
  std::size_t right = 0;
  for_each_object(results, [&](simdjson::dom::object result) {
    const std::string_view guesses = result["guesses"];
    const std::string fields = hangman_result(words.at(game++), guesses);
    const std::string start =
        fmt::format(R"("status":"{}")", result["status"].get_string().value());
    const std::string lives =
        fmt::format(R"("lives":{})", 6 - result["misses"].get_int64().value());
    if (fields.starts_with(start) && fields.find(lives) != std::string::npos) ++right;
  });
  return right == words.size();
}

std::vector<Sample> samples_in(std::string_view jobs) {
  std::vector<Sample> samples;
  for_each_object(jobs, [&](simdjson::dom::object job) {
    Sample& sample = samples.emplace_back();
    for (const std::string_view row : job["grid"]) {
      std::vector<Text>& cells = sample.rows.emplace_back();
      for (const char letter : row) cells.push_back({{letter}, {static_cast<char>(letter | 0x20)}});
    }
    for (const std::string_view word : job["words"]) {
      Text& text = sample.words.emplace_back(Text{std::string(word), ""});
      for (const char letter : word) text.folded += static_cast<char>(letter | 0x20);
    }
  });
  return samples;
}

}  // namespace puzzlemill::bench
