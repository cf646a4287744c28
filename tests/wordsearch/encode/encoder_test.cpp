#include "wordsearch/encode/encoder.hpp"

#include <rapidcheck.h>

#include "base/random.hpp"
#include "base/text_store.hpp"
#include "support/jobs.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::test {
namespace {

using wordsearch::Square;

/// Each list has characters at which some short cut must take care or give up.
const std::vector<std::vector<std::string>> kPieces = {
    {"A", "b", "Z"},
    {"A", "b", "1", ".", " ", "`", "@"},
    {"A", "b", "c", "d", ",", ";", "\t", "\r", "\v", std::string(1, '\0')},
    {"А", "б", "語", "😀", "\u00a0", "."},
    {"ß", "ẞ", "s", "ﬃ", "İ", "ı", "ǰ", "\u0323"},
    {"e", "E", "\u0301", "é", "\u0323", " "},
    {"क", "ि", "ा", "्", "़", "न", "ே", "ா", "க"},
    {"가", "ᄀ", "ᅡ", "ᆨ", "\u200d", "\u0600", "🇩", "👍", "🏽", "ำ"}};

std::string text_of(wordsearch::Symbols letters) {
  Buffer text;
  for (const char32_t letter : letters) text::append_code_point(letter, text);
  return std::string(text.view());
}

std::string folded_cell(const wordsearch::EncodedPuzzle& puzzle, Square at) {
  const wordsearch::Symbol symbol = puzzle.symbol_at(puzzle.shape().cell(at));
  if (wordsearch::is_long_cell(symbol)) return text_of(puzzle.long_cells->letters_of(symbol));
  return symbol == wordsearch::kHole ? "" : text_of({&symbol, 1});
}

void draw_grid(Random& random, wordsearch::GridText& grid, TextStore& texts) {
  const auto& pieces = kPieces[random.below(kPieces.size())];
  const std::size_t cols = std::array{1, 2, 3, 5, 16, 17, 33}[random.below(7)];
  const std::size_t form = random.below(8);
  const std::string_view gap = std::array{"", "", "", " ", ",", ", ", "\t", ";"}[form];
  grid.clear();
  for (std::size_t rows = 1 + random.below(3); rows > 0; --rows) {
    std::vector<std::string> cells(cols);
    for (std::string& cell : cells)
      cell = pieces[random.below(random.below(4) == 0 ? pieces.size() : 1)];
    if (form == 0) {
      if (random.below(4) == 0) cells[0] += pieces[random.below(pieces.size())];
      grid.add_cell_row([&](auto& items) {
        for (const std::string& cell : cells) items.push_back(texts.keep(cell));
      });
    } else {
      grid.add_string_row(texts.keep(concat(random.below(16) == 0 ? " " : "", join(cells, gap),
                                            random.below(8) == 0 ? gap : "")));
    }
  }
}

text::Folding any_folding(Random& random) { return {random.below(2) == 0, random.below(2) == 0}; }

Random any_random() { return Random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())); }

TEST(Encoder, EveryShortCutGivesTheCellsOfTheGeneralWay) {
  // One encoder for all, since it remembers.
  wordsearch::Encoder encoder(nullptr);
  wordsearch::EncodedPuzzle puzzle;
  EXPECT_TRUE(rc::check([&] {
    Random random = any_random();
    for (int times = 0; times < 40; ++times) {
      TextStore texts;
      wordsearch::Request request;
      request.options.folding = any_folding(random);
      draw_grid(random, request.grid, texts);
      wordsearch::Grid split;
      const bool is_sound = !split.read(request.grid);
      RC_ASSERT(!encoder.check(request, puzzle) == is_sound);
      if (!is_sound) continue;
      RC_ASSERT(puzzle.shape() == split.shape());
      for (int cell = 0; cell < split.shape().rows * split.shape().cols; ++cell) {
        const Square at = {cell / split.shape().cols, cell % split.shape().cols};
        RC_ASSERT(folded_cell(puzzle, at) == text::folded(split.at(at), request.options.folding));
      }
    }
  }));
}

TEST(Encoder, AWordFoldsInPiecesAsItDoesWhole) {
  wordsearch::CellFolder folder;
  EXPECT_TRUE(rc::check([&] {
    Random random = any_random();
    for (int times = 0; times < 40; ++times) {
      const auto& pieces = kPieces[random.below(kPieces.size())];
      Buffer word;
      for (std::size_t left = 1 + random.below(20); left > 0; --left)
        word.append(pieces[random.below(pieces.size())]);
      const text::Folding folding = any_folding(random);
      folder.begin(folding);
      const PaddedText given = word.view();
      wordsearch::SymbolWords letters;
      const std::string folded = folder.fold_words({&given, 1}, letters) ? text_of(letters[0]) : "";
      // A joiner at the end, which is dropped, has the word normalised whole.
      RC_ASSERT(folded == text::folded(concat(given, "\u200d"), folding));
    }
  }));
}

TEST(Encoder, AThreadMayMeetAnyNumberOfLongCells) {
  std::string jobs;
  std::string wanted;
  for (const int cells : {40, 3000, 1500, 40}) {
    std::vector<std::string> row(cells);
    for (int col = 0; col < cells; ++col) row[col] = concat("c", cells, "x", col, "y");
    const std::string job = concat(R"({"grid":[[")", join(row, R"(",")"), R"("]],"words":[")",
                                   row[cells - 1], row[cells - 2], "\"]}\n");
    jobs += job;
    wanted += answer(job);
    EXPECT_THAT(places(job), EndsWith(concat(" 1,", cells, "-1,", cells - 1, " W")));
  }
  EXPECT_EQ(answer(jobs), wanted);
}

}  // namespace
}  // namespace puzzlemill::test
