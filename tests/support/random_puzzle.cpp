#include "support/random_puzzle.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "formats/json/write.hpp"
#include "support/concat.hpp"
#include "text/characters.hpp"

namespace puzzlemill::test {

using wordsearch::Square;

RandomPuzzle::RandomPuzzle(std::size_t rows, std::size_t cols,
                           const std::vector<std::string>& letters, std::uint64_t seed)
    : shape(wordsearch::Shape::of(rows, cols)), cells(rows, std::vector<std::string>(cols)) {
  Random random(seed);
  for (auto& row : cells) {
    for (auto& cell : row) cell = letters[random.below(letters.size())];
  }
  directions = random.below(2) == 0 ? 255 : 1 + random.below(255);
  // With no short word, the filters look at more letters.
  const std::size_t shortest = random.below(4);
  for (auto count = std::array{1, 5, 12, 40, 70}[random.below(5)]; count > 0; --count) {
    Square at = {static_cast<int>(random.below(rows)), static_cast<int>(random.below(cols))};
    const auto direction = wordsearch::kDirections[random.below(8)];
    std::string word;
    for (auto left = std::array{1, 2, 3, 4, 5, 8, 12, 13, 16, 17, 33,
                                70}[shortest + random.below(12 - shortest)];
         left > 0; --left) {
      word += cells[at.row][at.col] == "." ? letters[0] : cells[at.row][at.col];
      at = shape.wrapped(at.moved(direction));
    }
    words.push_back(word);
  }
}

std::string RandomPuzzle::job(std::string_view options, bool lists_words) const {
  Buffer out(R"({"grid":)");
  json::append_array(cells, out, [&](const auto& row) {
    const auto is_long = [](const std::string& cell) {
      return text::count_graphemes(cell) > 1 || cell == "ि";
    };
    const bool as_cells = std::any_of(row.begin(), row.end(), is_long);
    as_cells ? json::append_strings(row, out) : json::append_string(join(row, ""), out);
  });
  if (lists_words) {
    out.append(R"(,"words":)");
    json::append_strings(words, out);
  }
  std::vector<std::string_view> names;
  for (const auto direction : wordsearch::kDirections) {
    if (wordsearch::has(directions, direction))
      names.push_back(wordsearch::kDirectionNames[direction]);
  }
  out.append(R"(,"base":0,"directions":)");
  json::append_strings(names, out);
  return concat(out.view(), options, '}');
}

RandomPuzzle::Expected RandomPuzzle::expected(bool wrap) const {
  std::vector<std::string> counts;
  auto left_over = cells;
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
        for (const wordsearch::Cell cell : used)
          left_over[cell / shape.stride][cell % shape.stride].clear();
      }
    }
    counts.push_back(concat(R"({"word":")", word, R"(","count":)", seen.size(), '}'));
  }
  std::string leftover = join(left_over, "", [](const auto& row) { return join(row, ""); });
  std::erase(leftover, '.');
  return {join(found, "; "), concat('[', join(counts, ","), ']'), leftover};
}

RandomPuzzle any_puzzle(const std::vector<std::size_t>& long_sides,
                        const std::vector<std::size_t>& short_sides) {
  std::vector<std::string> syllables;
  for (const char* consonant : {"क", "ख", "ग", "घ", "च", "छ", "ज", "झ", "ट", "ठ", "ड", "ढ"}) {
    for (const char* vowel : {"", "ि", "ा", "ी"}) syllables.push_back(concat(consonant, vowel));
  }
  const std::vector<std::vector<std::string>> alphabets = {
      {"a"},
      {"a", "b"},
      {"a", "b", "c", "d"},
      {"1", "q", "`", "."},  // The first two share a small bitboard, as do the others.
      {"а", "б", "語"},
      {"é", "ũ", "ǩ", "a"},  // The first three share a code.
      {"a", "b", "ab"},
      {"a", "a", "a", "aa"},  // Its words have too many spellings.
      {"क", "कि", "ि", "का"},
      syllables,  // More long cells than have codes of their own.
      {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l",
       "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x",
       "y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}};  // More than a trie's ranks.
  const auto pick = [](const auto& items) {
    return *rc::gen::resize(100, rc::gen::elementOf(items));
  };
  std::size_t rows = pick(long_sides);
  std::size_t cols = pick(short_sides);
  if (*rc::gen::arbitrary<bool>()) std::swap(rows, cols);
  const auto letters = pick(alphabets);
  return {rows, cols, letters, *rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())};
}

}  // namespace puzzlemill::test
