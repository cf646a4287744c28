#include "base/strings.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

std::string dog_in(std::string_view grid) {
  return places(concat(R"({"words":["dog"],"grid":)", grid, '}'));
}

TEST(Grid, EveryFormOfARectangleIsTheSame) {
  for (const char* grid :
       {R"(["XXD","XOX","GXX"])", R"("XXD\r\nXOX\r\nGXX\r\n")", R"("\nxxd\nxox\ngxx")",
        R"(["X X D","X O X","G X X"])", R"(["  X X D ","  X  O X","  G X X"])",
        R"(["X   X   D","X   O   X","G   X   X"])", R"(["X,X,D","X, O ,X","G,X,X"])",
        R"(["X;X;D","X;O;X","G;X;X"])", R"(["X\tX\tD","X\tO\tX","G\tX\tX"])",
        R"(["Qu,X,D","X,O,X","G,X,X"])", R"([["X","X","D"],"XOX",["G",null,""]])",
        R"(["XXD\n","XOX\n","GXX"])", R"(["Я Я D","Я O Я","G Я Я"])",
        R"(["X","X","D","X","O","X","G","X","X"],"width":3)", R"("XXDXOXGXX","cols":3)",
        R"(["XXD","XOX","GXX"],"width":3)"}) {
    EXPECT_EQ(dog_in(grid), "dog 1,3-3,1 SW") << grid;
  }
}

TEST(Grid, HolesKeepTheColumns) {
  for (const char* grid :
       {R"(["  D","XO","G"])", R"(["    D","X O X","G"])", R"(["X   D","X O X","G X  "])",
        R"([",,D",",O","G"])", R"(["..D","-O_","G,X"])", R"(["X D","XOX","G X"])"}) {
    EXPECT_EQ(dog_in(grid), "dog 1,3-3,1 SW") << grid;
  }
  EXPECT_EQ(dog_in(R"(["D.OG"])"), "");
  EXPECT_EQ(dog_in(R"(["XXDO","GXXX"])"), "");
}

TEST(Grid, UnequalRowsAreRaggedUnlessShaped) {
  EXPECT_EQ(error_of(R"({"grid":["ABCDE","ABCD"],"words":[]})"),
            "ragged_grid: line 1: row 2 has 4 cells, row 1 has 5");
  for (const char* grid :
       {R"(["CAT","A ","TOP"])", R"(["C A T","A B "])", R"(["A,B","A"])", R"([["A"],["A","B"]])",
        R"("AB\n\nAB")", R"(["A","B","C"],"width":2)", R"(["A","B"],"width":2,"height":2)"}) {
    EXPECT_THAT(dog_in(grid), HasSubstr("ragged_grid")) << grid;
  }
}

TEST(Grid, NonsenseIsABadField) {
  for (const char* grid : {"[]", R"([""])", "[[]]", R"("")", "5", "[5]", "[[5]]"}) {
    EXPECT_THAT(dog_in(grid), HasSubstr("bad_field")) << grid;
  }
}

TEST(Grid, PaddingCountsTowardsTheLimit) {
  std::string rows = "\" " + std::string(5000, 'A');
  for (int row = 0; row < 5000; ++row) rows += "\\nA";
  EXPECT_THAT(dog_in(rows + '"'), HasSubstr("too_large"));
}

}  // namespace
}  // namespace puzzlemill::test
