#include <rapidcheck.h>

#include <set>

#include "base/random.hpp"
#include "support/jobs.hpp"
#include "support/random_puzzle.hpp"
#include "support/shell.hpp"
#include "wordsearch/search/strategies/simd_target.hpp"

namespace puzzlemill::test {
namespace {

using wordsearch::kDirections;
using wordsearch::Square;
using Squares = std::vector<Square>;

/// Every path of a word, the slow and obvious way.
void add_paths(const RandomPuzzle& puzzle, Squares path, std::string_view rest,
               std::vector<Squares>& paths) {
  const Square at = path.back();
  if (!puzzle.shape.contains(at) || std::ranges::count(path, at) > 1 ||
      !rest.starts_with(puzzle.cells[at.row][at.col]))
    return;
  rest.remove_prefix(puzzle.cells[at.row][at.col].size());
  if (rest.empty()) return paths.push_back(path);
  path.emplace_back();
  for (const auto direction : kDirections) {
    path.back() = at.moved(direction);
    if (has(puzzle.directions, direction)) add_paths(puzzle, path, rest, paths);
  }
}

std::string place_of(Square at) { return concat('[', at.row, ',', at.col, ']'); }

std::string match_of(const RandomPuzzle& puzzle, const Squares& path) {
  const auto* const step = std::ranges::find_if(kDirections, [&](auto direction) {
    return has(puzzle.directions, direction) &&
           (path.size() == 1 || path[0].moved(direction) == path[1]);
  });
  return concat(R"({"start":)", place_of(path[0]), R"(,"end":)", place_of(path.back()),
                R"(,"dir":")", wordsearch::kDirectionNames[*step], R"(","cells":[)",
                join(path, ",", place_of), "]}");
}

struct Expected {
  Expected(const RandomPuzzle& puzzle, bool first_only, bool lists_missing) {
    auto left = puzzle.cells;
    for (const std::string& word : puzzle.words) {
      std::vector<Squares> paths;
      for (int cell = 0; cell < puzzle.shape.rows * puzzle.shape.cols; ++cell)
        add_paths(puzzle, {{cell / puzzle.shape.cols, cell % puzzle.shape.cols}}, word, paths);
      std::set<std::set<wordsearch::Cell>> seen;
      std::vector<std::string> matches;
      for (const Squares& path : paths) {
        std::set<wordsearch::Cell> cells;
        for (const Square at : path) cells.insert(puzzle.shape.cell(at));
        if ((first_only && !matches.empty()) || !seen.insert(cells).second) continue;
        matches.push_back(match_of(puzzle, path));
        for (const Square at : path) left[at.row][at.col].clear();
      }
      if (matches.empty() && !lists_missing) continue;
      listed.push_back(concat(R"({"word":")", word, R"(","matches":[)", join(matches, ","), "]}"));
      counted.push_back(concat(R"({"word":")", word, R"(","count":)", matches.size(), '}'));
    }
    leftover = join(left, "", [](const auto& row) { return join(row, ""); });
    std::erase(leftover, '.');
  }

  std::vector<std::string> listed;
  std::vector<std::string> counted;
  std::string leftover;
};

/// Its words are short walks, which may use a cell twice.
RandomPuzzle any_bent_puzzle() {
  RandomPuzzle puzzle = any_puzzle({1, 2, 3, 4, 5, 8, 9, 17, 65}, {1, 2, 3, 4, 4, 8});
  Random random(*rc::gen::arbitrary<std::uint64_t>());
  const int cells = puzzle.shape.rows * puzzle.shape.cols;
  std::set<std::string> words;
  for (int count = 0; count < (cells > 64 ? 6 : 24); ++count) {
    Square at = {static_cast<int>(random.below(puzzle.shape.rows)),
                 static_cast<int>(random.below(puzzle.shape.cols))};
    std::string word;
    for (auto left = 1 + random.below(cells > 16 ? 3 : 5); left > 0; --left) {
      word += puzzle.cells[at.row][at.col] == "." ? "q" : puzzle.cells[at.row][at.col];
      at = puzzle.shape.wrapped(at.moved(kDirections[random.below(8)]));
    }
    words.insert(word);
  }
  puzzle.words.assign(words.begin(), words.end());
  return puzzle;
}

bool follows_the_rules(const RandomPuzzle& puzzle, bool first_only, bool has_list) {
  engine::Settings settings;
  if (!has_list) settings.use_dictionary(join(puzzle.words, "\n"), 1);
  const Expected wanted(puzzle, first_only, has_list);
  const std::string options =
      concat(R"(,"bent":true,"first_only":)", first_only ? "true" : "false");
  const auto has = [&](std::string_view more, const std::vector<std::string>& entries) {
    const std::string result = answer(puzzle.job(concat(options, more), has_list), settings);
    return result.find(concat("\"words\":[", join(entries, ","), "],\"missing\"")) !=
               std::string::npos &&
           (!more.ends_with("leftover\":true") ||
            result.find(concat("\"leftover\":\"", wanted.leftover, '"')) != std::string::npos);
  };
  return has("", wanted.listed) && has(R"(,"count":true)", wanted.counted) &&
         has(R"(,"count":true,"leftover":true)", wanted.counted);
}

TEST(Bent, ListsAndDictionariesFollowTheRules) {
  EXPECT_TRUE(rc::check([] {
    const RandomPuzzle puzzle = any_bent_puzzle();
    const bool first_only = *rc::gen::element(false, false, true);
    RC_ASSERT(follows_the_rules(puzzle, first_only, true));
    RC_ASSERT(follows_the_rules(puzzle, first_only, false));
  }));
}

TEST(Bent, SoDoLargeGridsAndLargeAlphabetsOnEveryTarget) {
  RandomPuzzle large(40, 41, {"a", "b", "c", "d", "ab", "."}, 1);
  large.words = {"abab", "dcd", "b", "abcdab", "x"};
  EXPECT_TRUE(follows_the_rules(large, false, true));
  EXPECT_TRUE(follows_the_rules(large, true, true));

  // More letters than a trie has ranks, and then more than a byte has codes.
  for (const std::size_t size : {60, 400}) {
    std::vector<std::string> letters;
    for (std::size_t at = 0; at < size; ++at)
      letters.push_back(
          {'\xE5', static_cast<char>(0x80 + at / 64), static_cast<char>(0x80 + at % 64)});
    for (const std::size_t side : {8, 11}) {
      RandomPuzzle puzzle(side, side, letters, size);
      puzzle.words = {puzzle.cells[0][0] + puzzle.cells[1][1] + puzzle.cells[0][2]};
      for (const std::string& letter : letters) puzzle.words.push_back(letter + puzzle.cells[3][3]);
      EXPECT_TRUE(follows_the_rules(puzzle, false, true));
      wordsearch::for_each_simd_target(
          [&] { EXPECT_TRUE(follows_the_rules(puzzle, false, false)); });
    }
  }
}

std::string board_of_a(std::size_t side, std::string_view fields) {
  const std::vector rows(side, concat('"', std::string(side, 'a'), '"'));
  return concat(R"({"bent":true,"grid":[)", join(rows, ","), "],", fields, '}');
}

TEST(Bent, ABoardOfOneLetterEnds) {
  const std::string many(40, 'a');
  EXPECT_THAT(error_of(board_of_a(12, concat(R"("count":true,"word":")", many, '"'))),
              StartsWith("too_large"));
  EXPECT_EQ(field(board_of_a(12, concat(R"("first_only":true,"word":")", many, '"')), "missing"),
            "0");
  // Neither of these needs a step: one has a letter that the board lacks, and one has too many.
  EXPECT_EQ(field(board_of_a(6, concat(R"("words":[")", many.substr(20), R"(b",")", many, "\"]")),
                  "missing"),
            "2");
  engine::Settings few;
  few.max_matches = 10;
  EXPECT_THAT(field(board_of_a(3, R"("word":"aaa")"), "error", few),
              HasSubstr("more than 10 matches"));
}

TEST(Bent, ADictionaryThatExplodesInATrieIsSearchedWordByWord) {
  engine::Settings settings;
  settings.use_dictionary(concat(std::string(20, 'a'), "b\naaa"));
  EXPECT_EQ(field(board_of_a(5, R"("count":true,"first_only":true)"), "words", settings),
            R"([{"word":"aaa","count":1}])");
}

TEST(Bent, AWordMayFillALargeGrid) {
  std::string row;
  for (int cell = 0; cell < 50'000; ++cell) row += std::to_string(cell);
  EXPECT_EQ(places(concat(R"({"bent":true,"directions":["E"],"grid":["x)", row, R"("],"word":"x)",
                          row, "\"}")),
            concat('x', row, " 1,1-1,", row.size() + 1, " E"));
}

TEST(Bent, OtherOptionsApply) {
  EXPECT_THAT(error_of(R"({"grid":["AB"],"words":["ab"],"bent":true,"wrap":true})"),
              StartsWith("bad_field"));
  EXPECT_EQ(
      places(
          R"({"grid":["KAE","ÄSS","XEE"],"words":["Käse"],"bent":true,"language":"de","first_only":true})"),
      "Käse 1,1-3,3 E");
  EXPECT_EQ(
      field(
          R"({"grid":["KAE","ÄSX","XXE"],"words":["Käs"],"bent":true,"language":"de","count":true})",
          "words"),
      R"([{"word":"Käs","count":2}])");
  EXPECT_EQ(places(R"({"grid":["SE","A.","OC"],"words":["sea co"],"bent":true,"spaces":true})"),
            "sea co 1,1-3,1 E; sea co 1,1-3,1 E");
  EXPECT_THAT(
      field(
          R"({"grid":["CAC","XTX","XXX"],"words":["cat","tax","cab"],"bent":true,"measures":true,"first_only":true})",
          "measures"),
      HasSubstr(R"("covered":6,"crossings":2,"by_direction":[1,0,0,0,1,0,2,0],"false_starts":2,)"));
}

TEST(Bent, AnAnswerIsHeldToAllThatItGives) {
  const auto verdict = [](std::string_view place) {
    return field(
        concat(R"({"grid":["CAX","ATS"],"words":[],"bent":true,"answers":[{"word":"cats",)", place,
               "}]}"),
        "verdicts");
  };
  for (const char* right :
       {R"("start":[1,1],"end":[2,3])", R"("start":[1,1],"direction":"S")",
        R"("path":[[1,1],[2,1],[2,2],[2,3]])",
        R"("start":[1,1],"end":[2,3],"dir":"E","cells":[[1,1],[1,2],[2,2],[2,3]])"})
    EXPECT_EQ(verdict(right), "[true]") << right;
  for (const char* wrong : {R"("start":[1,1],"end":[2,2])", R"("start":[1,1],"direction":"SE")",
                            R"("start":[1,1],"dir":"S","cells":[[1,1],[1,2],[2,2],[2,3]])",
                            R"("path":[[1,1],[1,3],[2,2],[2,3]])",
                            R"("start":[1,1],"end":[2,3],"cells":[[1,1],[2,2],[2,2],[2,3]])"})
    EXPECT_EQ(verdict(wrong), "[false]") << wrong;
}

TEST(Bent, ReportsAndPicturesShowThePath) {
  const Shell shell;
  shell.write("a.txt", "CAXQ\nSTOZ\nDOGJ\nVVVV\n\ncats\ngods\n");
  EXPECT_THAT(shell("puzzlemill solve a.txt --bent --first-only").out,
              HasSubstr("cats  row 1, column 1 --> row 2, column 1  (E, S, W)\n"));
  EXPECT_THAT(shell("puzzlemill solve a.txt --bent --format svg").out,
              HasSubstr("M42.5 75.7L42.5 75.7L74.5 75.7L74.5 107.7L42.5 107.7"));
  EXPECT_THAT(shell("puzzlemill solve a.txt --bent --format jobs | puzzlemill repair").out,
              HasSubstr("bad_field"));
}

TEST(FirstOnly, IsTheFirstOfAllStraightMatches) {
  EXPECT_TRUE(rc::check([] {
    const RandomPuzzle puzzle = any_puzzle({1, 2, 3, 5, 9, 13}, {1, 2, 3, 5, 9});
    RandomPuzzle distinct = puzzle;
    std::ranges::sort(distinct.words);
    distinct.words.erase(std::ranges::unique(distinct.words).begin(), distinct.words.end());
    const std::string wrap = *rc::gen::element<std::string>("", R"(,"wrap":true)");
    std::vector<std::string_view> firsts;
    const std::string all = concat(' ', places(distinct.job(wrap)));
    for (const std::string_view match : split(all, ';')) {
      const std::string_view word = match.substr(0, match.find(' ', 1) + 1);
      if (firsts.empty() || !firsts.back().starts_with(word)) firsts.push_back(match);
    }
    RC_ASSERT(concat(' ', places(distinct.job(wrap + R"(,"first_only":true)"))) ==
              join(firsts, ";"));
  }));
}

TEST(FirstOnly, CannotPassAGateForRepeats) {
  engine::Settings settings;
  settings.fail_on("repeated");
  EXPECT_THAT(field(R"({"grid":["AAA"],"words":["aa"],"first_only":true})", "error", settings),
              StartsWith("bad_field"));
}

TEST(OnlyWord, CountsWhereThereIsNoListAndNoDictionary) {
  EXPECT_EQ(places(R"({"board":["CAT"],"word":"c at"})"), "c at 1,1-1,3 E");
  EXPECT_EQ(places(R"({"word":"at","board":["CAT"],"words":["ca"]})"), "ca 1,1-1,2 E");
  EXPECT_THAT(error_of(R"({"board":["CAT"],"word":7})"), HasSubstr("words is missing"));
  const Shell shell;
  shell.write(
      "a.json",
      R"([{"board":[["C","A","T"]],"word":"at"},{"grid":["CAT","AXO"],"word":"pets","hidden":["cat"]}])");
  EXPECT_EQ(shell("puzzlemill solve a.json --format ndjson | jq -j .missing").out, "00");
  engine::Settings settings;
  settings.use_dictionary("cat");
  EXPECT_EQ(places(R"({"board":["CAT"],"word":"at"})", settings), "cat 1,1-1,3 E");
}

}  // namespace
}  // namespace puzzlemill::test
