#include "importers/word_finder.hpp"

#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

TEST(WordFinder, AnswersAllOfAReadingsQuestionsAtOnce) {
  const importers::Cells rows = {importers::CellRow::of_ascii("TXCA"),
                                 importers::CellRow::of_ascii("OX")};
  importers::WordFinder finder;
  int readings = 0;
  const auto found_among = [&](const importers::Views& words) {
    readings = 0;
    return finder.settle([&] {
      ++readings;
      return join(words, "", [&](std::string_view word) { return finder.finds(word) ? "y" : "n"; });
    });
  };
  finder.look_at(rows, importers::Course::kStraight);
  EXPECT_EQ(found_among({"Öx", "cat", "-", "to", "", "dog", "a-c"}), "ynnynny");
  EXPECT_EQ(readings, 2);
  EXPECT_EQ(found_among({"to", "taco"}), "yn");
  EXPECT_EQ(readings, 1);

  finder.look_at(rows, importers::Course::kWrapped);
  EXPECT_EQ(found_among({"cat"}), "y");
}

}  // namespace
}  // namespace puzzlemill::test
