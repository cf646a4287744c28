#include "workloads.hpp"

#include <algorithm>
#include <vector>

#include "base/embedded.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "formats/json/write.hpp"
#include "text/utf8.hpp"
#include "wordsearch/model/shape.hpp"

namespace puzzlemill::bench {
namespace {

std::string random_letters(std::size_t count, std::size_t alphabet, Random& random) {
  std::string letters(count, 'A');
  for (char& letter : letters) letter = static_cast<char>('A' + random.below(alphabet));
  return letters;
}

std::string word_in(const std::vector<std::string>& grid, const Recipe& recipe, Random& random) {
  const auto shape = wordsearch::Shape::of(grid.size(), grid.size());
  const std::size_t length =
      std::min(grid.size(), recipe.shortest + random.below(recipe.longest - recipe.shortest + 1));
  std::string word;
  while (word.size() < length) {
    word.clear();
    const auto direction = wordsearch::kDirections[random.below(8)];
    wordsearch::Square at = {static_cast<int>(random.below(grid.size())),
                             static_cast<int>(random.below(grid.size()))};
    for (; shape.contains(at) && word.size() < length; at = at.moved(direction))
      word += grid[at.row][at.col];
  }
  return word;
}

void append_list(const std::vector<std::string>& texts, bool cyrillic, bool spaced, Buffer& out) {
  json::append_array(texts, out, [&](const std::string& letters) {
    out.append('"');
    for (const char& letter : letters) {
      if (spaced && &letter != letters.data()) out.append(' ');
      text::append_code_point((cyrillic ? U'А' : U'A') + static_cast<char32_t>(letter - 'A'), out);
    }
    out.append('"');
  });
}

}  // namespace

std::string puzzle_jobs(const Recipe& recipe) {
  const auto side = static_cast<std::size_t>(recipe.side);
  const std::size_t jobs =
      std::clamp<std::size_t>(800'000 / (side * side + 10 * recipe.words), 1, 2000);
  Random random(1);
  Buffer out;
  for (std::size_t id = 0; id < jobs; ++id) {
    std::vector<std::string> grid(side);
    for (std::string& row : grid) row = random_letters(side, recipe.alphabet, random);
    std::vector<std::string> words(recipe.words);
    for (std::string& word : words) word = word_in(grid, recipe, random);
    out.print(R"({"id":)", id, R"(,"type":"wordsearch","grid":)");
    append_list(grid, recipe.cyrillic, recipe.spaced, out);
    out.append(R"(,"words":)");
    append_list(words, recipe.cyrillic, false, out);
    out.append(recipe.count ? ",\"count\":true}\n" : "}\n");
  }
  return std::string(out.view());
}

std::string hangman_jobs() {
  Random random(1);
  std::string jobs;
  for (int id = 0; id < 10'000; ++id) {
    // Its first letter, Z, is never guessed, so no game ends early.
    const std::string word = 'Z' + random_letters(3 + random.below(8), 25, random);
    const std::string hits = word.substr(1, random.below(5));
    jobs += fmt::format("{{\"id\":{},\"type\":\"hangman\",\"word\":\"{}\",\"guesses\":\"{}{}\"}}\n",
                        id, word, hits, random_letters(random.below(7), 25, random));
  }
  return jobs;
}

std::string play_jobs(std::string_view player) {
  std::string jobs;
  for_each_line(embedded::kWords, [&](std::string_view word) {
    jobs += fmt::format("{{\"type\":\"hangman_play\",\"word\":\"{}\",\"player\":\"{}\"}}\n", word,
                        player);
  });
  return jobs;
}

std::string story_jobs() {
  std::string jobs;
  for (int id = 0; id < 10'000; ++id) {
    jobs += fmt::format("{{\"id\":{},\"type\":\"story\",\"seed\":7,\"index\":{}}}\n", id, id);
  }
  return jobs;
}

}  // namespace puzzlemill::bench
