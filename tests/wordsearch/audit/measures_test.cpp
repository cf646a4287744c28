#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "support/jobs.hpp"
#include "support/random_puzzle.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::test {
namespace {

using wordsearch::Cell;
using wordsearch::Direction;
using wordsearch::Square;

std::string measured(std::string_view fields, const engine::Settings& settings = {}) {
  return field(concat(R"({"measures":true,)", fields, '}'), "measures", settings);
}

std::string fingerprint(std::string_view fields) {
  const std::string measures = measured(fields);
  return measures.substr(measures.size() - 34, 32);
}

std::string backwards(std::string_view word) {
  std::string reversed;
  for (const char* end = word.data() + word.size(); end != word.data();) {
    const char* start = text::last_character(end);
    reversed.append(start, std::exchange(end, start));
  }
  return reversed;
}

/// The cells along a line that spell some of a word, and whether that is all of it.
std::pair<std::set<Cell>, bool> follow(const RandomPuzzle& puzzle, std::string_view word, Square at,
                                       Direction direction, bool wrap) {
  std::set<Cell> used;
  while (!word.empty() && puzzle.shape.contains(at) &&
         word.starts_with(puzzle.cells[at.row][at.col]) &&
         used.insert(puzzle.shape.cell(at)).second) {
    word.remove_prefix(puzzle.cells[at.row][at.col].size());
    at = wrap ? puzzle.shape.wrapped(at.moved(direction)) : at.moved(direction);
  }
  return {used, word.empty()};
}

/// From `covered` to `nested`, the slow and obvious way.
std::string expected(const RandomPuzzle& puzzle, bool wrap) {
  const std::set<std::string> words(puzzle.words.begin(), puzzle.words.end());
  std::map<Cell, std::set<std::string>> owners;
  std::array<int, 8> by_direction{};
  int false_starts = 0;
  int nested = 0;
  for (const std::string& word : words) {
    std::set<std::set<Cell>> seen;
    for (int ray = 0; ray < puzzle.shape.rows * puzzle.shape.cols * 8; ++ray) {
      const Direction direction = wordsearch::kDirections[ray % 8];
      if (!wordsearch::has(puzzle.directions, direction)) continue;
      const Square start = {ray / 8 / puzzle.shape.cols, ray / 8 % puzzle.shape.cols};
      const auto [cells, is_whole] = follow(puzzle, word, start, direction, wrap);
      false_starts += !is_whole && cells.size() >= 2 ? 1 : 0;
      if (!is_whole || !seen.insert(cells).second) continue;
      ++by_direction[direction];
      for (const Cell cell : cells) owners[cell].insert(word);
    }
    nested += std::ranges::any_of(words, [&](const std::string& other) {
      return other.size() > word.size() && (other.find(word) != std::string::npos ||
                                            other.find(backwards(word)) != std::string::npos);
    });
  }
  return concat(
      R"("covered":)", owners.size(), R"(,"crossings":)",
      std::ranges::count_if(owners, [](const auto& cell) { return cell.second.size() > 1; }),
      R"(,"by_direction":[)", join(by_direction, ",", [](int count) { return concat(count); }),
      R"(],"false_starts":)", false_starts, R"(,"duplicates":)", puzzle.words.size() - words.size(),
      R"(,"nested":)", nested, ',');
}

RC_GTEST_PROP(Measures, AreWhatTheirDefinitionsGive, (bool wrap, bool counts)) {
  const RandomPuzzle puzzle = any_puzzle({1, 2, 3, 5, 8, 17}, {1, 2, 3, 4, 5});
  const std::string job = puzzle.job(concat(R"(,"measures":true)", wrap ? R"(,"wrap":true)" : "",
                                            counts ? R"(,"count":true)" : ""));
  RC_ASSERT(field(job, "measures").find(expected(puzzle, wrap)) != std::string::npos);
}

RC_GTEST_PROP(Fingerprint, SurvivesTurningMirroringAndReordering, (bool flips, bool transposes)) {
  RandomPuzzle puzzle = any_puzzle({1, 2, 5, 17}, {1, 2, 5});
  const auto print = [&] {
    const std::string job = puzzle.job("");
    return fingerprint(job.substr(1, job.size() - 2));
  };
  const std::string before = print();
  if (flips) std::ranges::reverse(puzzle.cells);
  if (transposes) {
    std::vector columns(puzzle.cells[0].size(), std::vector<std::string>());
    for (const auto& row : puzzle.cells) {
      for (std::size_t col = 0; col < row.size(); ++col) columns[col].push_back(row[col]);
    }
    puzzle.cells = columns;
  }
  std::ranges::reverse(puzzle.words);
  RC_ASSERT(print() == before);
  puzzle.cells[0][0] = "ж";
  RC_ASSERT(print() != before);
}

TEST(Fingerprint, StaysTheSameForEver) {
  EXPECT_EQ(fingerprint(R"("grid":["CAT","AXO"],"words":["cat","to"])"),
            "1861b5273a2f9f4ecc801153fed68989");
  EXPECT_EQ(fingerprint(R"("grid":[["Qu","ß"],["ж","."]],"words":["Straße"])"),
            "faf3b0b367df99fb51581723e2dc769d");
}

TEST(Fingerprint, GoesByFoldedCellsAndDistinctWords) {
  const std::string plain = fingerprint(R"("grid":["CAT","A.O"],"words":["cat","to"])");
  EXPECT_EQ(fingerprint(R"("grid":[["c","a","t"],["a",null,"o"]],"words":["T-O","CAT","cat"])"),
            plain);
  EXPECT_EQ(fingerprint(R"("grid":["CÁT","A.O"],"words":["çat","to"],"ignore_accents":true)"),
            plain);
  EXPECT_NE(fingerprint(R"("grid":["CAT","A.O"],"words":["cat","ot"])"), plain);
  EXPECT_NE(fingerprint(R"("grid":["CATA.O"],"words":["cat","to"])"), plain);
}

TEST(Fingerprint, DoesNotDependOnEarlierJobs) {
  const std::string job = R"({"grid":[["Th","Qu"]],"words":["qu"],"measures":true})";
  EXPECT_THAT(answer(concat(R"({"grid":[["Qu","Ch"]],"words":["a"]})", '\n', job)),
              EndsWith(answer(job)));
}

TEST(Measures, OfManyLongWordsThatOverlap) {
  RandomPuzzle puzzle(1, 160, {"a"}, 1);
  puzzle.directions = wordsearch::kAllDirections;
  std::fill_n(puzzle.cells[0].begin(), 20, "b");
  puzzle.words = {std::string(15, 'b'), "ab", "bac"};
  for (std::size_t length = 3; length < 140; ++length) puzzle.words.emplace_back(length, 'a');
  EXPECT_THAT(field(puzzle.job(R"(,"measures":true)"), "measures"),
              HasSubstr(expected(puzzle, false)));
}

TEST(Measures, AWordThatOnlyItsLanguageFindsIsNoFalseStart) {
  EXPECT_THAT(
      measured(R"("grid":["GRUEN","GR..."],"words":["grün"],"language":"de","directions":["E"])"),
      HasSubstr(
          R"("cells":7,"covered":5,"crossings":0,"by_direction":[1,0,0,0,0,0,0,0],"false_starts":1,)"));
}

TEST(Measures, AHoleIsNeverCovered) {
  EXPECT_THAT(measured(R"("grid":["SEA.COW"],"words":["sea cow"],"spaces":true)"),
              HasSubstr(R"("cells":6,"covered":6,)"));
}

TEST(Measures, UnderADictionaryAreOfTheWordsFound) {
  engine::Settings settings;
  settings.use_dictionary("cat\ncats\ndog\nлес\n");
  EXPECT_EQ(measured(R"("grid":["CATS","ЛЕС."])", settings),
            measured(R"("grid":["CATS","ЛЕС."],"words":["cat","cats","лес"])"));
}

}  // namespace
}  // namespace puzzlemill::test
