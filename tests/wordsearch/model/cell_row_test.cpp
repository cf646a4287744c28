#include "wordsearch/model/cell_row.hpp"

#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

using wordsearch::CellRow;

CellRow row_of(std::initializer_list<std::string_view> cells) {
  CellRow row;
  for (const std::string_view cell : cells) row.push_back(cell);
  return row;
}

TEST(CellRow, KeepsCellsOfAnySize) {
  CellRow row = row_of({"A", "", "Qu", "я"});
  EXPECT_EQ(concat(row.size(), ':', row[0], ',', row[1], ',', row[2], ',', row[3]), "4:A,,Qu,я");
  EXPECT_EQ(row.letters(), "AQuя");
  row.resize(2);
  EXPECT_EQ(row, CellRow::of_ascii("A "));
  row.resize(4);
  row.drop_front(1);
  EXPECT_EQ(row, row_of({"", "", ""}));
  EXPECT_NE(row_of({"AB", "C"}), row_of({"A", "BC"}));
}

TEST(CellRow, JoinsOnlyIfItsCellsStayApart) {
  EXPECT_EQ(row_of({"A", "", ",", "+"}).joined(), "A..+");
  EXPECT_EQ(row_of({"я", "", "-", "e\u0301"}).joined(), "я..e\u0301");
  EXPECT_EQ(row_of({"Qu", "I"}).joined(), "");
  EXPECT_EQ(row_of({"e", "\u0301"}).joined(), "");
  EXPECT_EQ(row_of({"🇩", "🇪"}).joined(), "");
}

}  // namespace
}  // namespace puzzlemill::test
