#include <rapidcheck.h>

#include <set>

#include "base/random.hpp"
#include "formats/json/write.hpp"
#include "support/jobs.hpp"
#include "wordsearch/search/strategies/all.hpp"
#include "wordsearch/search/strategies/simd_target.hpp"

namespace puzzlemill::test {
namespace {

using wordsearch::Square;

/// Few letters, so that matches overlap. Cells and words are already folded.
struct Case {
  Case(std::size_t rows, std::size_t cols, const std::vector<std::string>& letters,
       std::uint64_t seed)
      : shape(wordsearch::Shape::of(rows, cols)), cells(rows, std::vector<std::string>(cols)) {
    Random random(seed);
    for (auto& row : cells) {
      for (auto& cell : row) cell = letters[random.below(letters.size())];
    }
    directions = random.below(2) == 0 ? 255 : 1 + random.below(255);
    for (auto count = std::array{1, 5, 12, 40}[random.below(4)]; count > 0; --count) {
      Square at = {static_cast<int>(random.below(rows)), static_cast<int>(random.below(cols))};
      const auto direction = wordsearch::kDirections[random.below(8)];
      std::string word;
      for (auto left = std::array{1, 2, 3, 4, 5, 8, 12, 13, 16, 17, 33, 70}[random.below(12)];
           left > 0; --left) {
        word += cells[at.row][at.col] == "." ? letters[0] : cells[at.row][at.col];
        at = shape.wrapped(at.moved(direction));
      }
      words.push_back(word);
    }
  }

  [[nodiscard]] std::string job(std::string_view options) const {
    Buffer out(R"({"grid":)");
    json::append_array(cells, out, [&](const auto& row) {
      const auto is_long = [](const std::string& cell) { return cell == "ab"; };
      const bool as_cells = std::any_of(row.begin(), row.end(), is_long);
      as_cells ? json::append_strings(row, out) : json::append_string(join(row, ""), out);
    });
    out.append(R"(,"words":)");
    json::append_strings(words, out);
    std::vector<std::string_view> names;
    for (const auto direction : wordsearch::kDirections) {
      if (wordsearch::has(directions, direction))
        names.push_back(wordsearch::kDirectionNames[direction]);
    }
    out.append(R"(,"base":0,"directions":)");
    json::append_strings(names, out);
    return concat(out.view(), options, '}');
  }

  /// The matching rules, the slow and obvious way.
  [[nodiscard]] std::string expected_places(bool wrap) const {
    std::vector<std::string> found;
    for (const std::string& word : words) {
      std::set<std::set<wordsearch::Cell>> seen;
      for (int index = 0; index < shape.rows * shape.cols * 8; ++index) {
        const Square start = {index / 8 / shape.cols, index / 8 % shape.cols};
        const auto direction = wordsearch::kDirections[index % 8];
        std::set<wordsearch::Cell> used;
        std::string_view rest = word;
        Square end;
        for (Square at = start;
             !rest.empty() && shape.contains(at) && rest.starts_with(cells[at.row][at.col]) &&
             used.insert(shape.cell(at)).second;
             at = wrap ? shape.wrapped(at.moved(direction)) : at.moved(direction)) {
          rest.remove_prefix(cells[at.row][at.col].size());
          end = at;
        }
        if (rest.empty() && wordsearch::has(directions, direction) && seen.insert(used).second) {
          found.push_back(concat(word, ' ', start.row, ',', start.col, '-', end.row, ',', end.col,
                                 ' ', wordsearch::kDirectionNames[direction]));
        }
      }
    }
    return join(found, "; ");
  }

  wordsearch::Shape shape;
  std::vector<std::vector<std::string>> cells;
  std::vector<std::string> words;
  wordsearch::DirectionSet directions;
};

Case any_case(const std::vector<std::size_t>& long_sides,
              const std::vector<std::size_t>& short_sides) {
  // "1" and "q" share a small bitboard, as do "`" and holes.
  const std::vector<std::vector<std::string>> alphabets = {
      {"a"},           {"a", "b"}, {"a", "b", "c", "d"}, {"1", "q", "`", "."}, {"а", "б", "語"},
      {"a", "b", "ab"}};
  const auto pick = [](const auto& items) {
    return *rc::gen::resize(100, rc::gen::elementOf(items));
  };
  std::size_t rows = pick(long_sides);
  std::size_t cols = pick(short_sides);
  if (*rc::gen::arbitrary<bool>()) std::swap(rows, cols);
  const auto letters = pick(alphabets);
  return {rows, cols, letters, *rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())};
}

engine::Settings with(const wordsearch::StrategyKind& kind) {
  engine::Settings settings;
  settings.make_strategy = kind.make;
  return settings;
}

constexpr wordsearch::StrategyKind kReference = {"first-letter", "", wordsearch::make_first_letter};

TEST(Strategies, TheReferenceFollowsTheRules) {
  EXPECT_TRUE(rc::check([] {
    for (const bool wrap : {false, true, true}) {
      const Case one = any_case({1, 2, 3, 4, 5, 6, 9, 13}, {1, 2, 3, 4, 5});
      RC_ASSERT(places(one.job(wrap ? R"(,"wrap":true)" : ""), with(kReference)) ==
                one.expected_places(wrap));
    }
  }));
}

TEST(Strategies, AllAgreeWithTheReferenceOnEverySimdTarget) {
  EXPECT_TRUE(rc::check([] {
    const Case one =
        any_case({1, 7, 15, 16, 17, 31, 63, 64, 65, 129, 257}, {1, 2, 5, 14, 15, 16, 17, 33});
    const std::string jobs = concat(one.job(""), '\n', one.job(R"(,"count":true)"), '\n',
                                    one.job(R"(,"count":true,"leftover":true)"));
    const std::string wanted = answer(jobs, with(kReference));
    const auto agrees = [&](const wordsearch::StrategyKind& kind) {
      return answer(jobs, with(kind)) == wanted;
    };
    for (const auto& kind : wordsearch::strategies()) {
      RC_LOG() << kind.name << '\n';
      RC_ASSERT(agrees(kind));
    }
    bool agreed = true;
    wordsearch::for_each_simd_target([&] {
      agreed = agreed && agrees({"", "", wordsearch::make_bitboard}) &&
               agrees({"", "", wordsearch::make_prefix_filter});
    });
    RC_ASSERT(agreed);
  }));
}

/// The automaton, which also counts its searches.
class CountedAutomaton final : public wordsearch::Strategy {
 public:
  explicit CountedAutomaton(int& searches) : searches_(searches) {}

  void prepare(const wordsearch::Puzzle& puzzle) override { automaton_->prepare(puzzle); }
  void search(const wordsearch::Puzzle& puzzle, wordsearch::Matches& matches) override {
    ++searches_;
    automaton_->search(puzzle, matches);
  }

 private:
  int& searches_;
  std::unique_ptr<Strategy> automaton_ = wordsearch::make_automaton();
};

TEST(Strategies, AutoFallsBackOnARepetitiveGridOnly) {
  int fallbacks = 0;
  engine::Settings settings;
  settings.make_strategy = [&] {
    return wordsearch::make_auto_over(std::make_unique<CountedAutomaton>(fallbacks));
  };
  Case stripes(90, 90, {"a"}, 1);
  stripes.words.clear();
  for (std::size_t length = 2; length < 60; ++length)
    stripes.words.push_back(std::string(length, 'a') + 'b');
  stripes.words.emplace_back(90, 'a');
  stripes.directions = wordsearch::kAllDirections;
  EXPECT_THAT(answer(stripes.job(R"(,"count":true)"), settings),
              HasSubstr(R"("count":182}],"missing":58,)"));
  EXPECT_EQ(fallbacks, 1);

  Case varied(90, 90, {"a", "c", "d", "e", "f", "g", "h", "i"}, 1);
  varied.words = stripes.words;
  EXPECT_EQ(field(varied.job(""), "missing", settings), "59");
  EXPECT_EQ(fallbacks, 1);
}

TEST(Strategies, TheAutomatonWorksBeyondItsFullRows) {
  std::vector<std::string> letters;
  for (char letter = 'a'; letter <= 'z'; ++letter) letters.emplace_back(1, letter);
  Case big(1, 3000, letters, 1);
  const std::string row = join(big.cells[0], "");
  for (std::size_t start = 0; start < 400; ++start) big.words.push_back(row.substr(5 * start, 600));
  big.directions = wordsearch::kAllDirections;
  EXPECT_EQ(answer(big.job(""), with({"", "", wordsearch::make_automaton})),
            answer(big.job(""), with(kReference)));
}

}  // namespace
}  // namespace puzzlemill::test
