#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

std::string result_of(std::string_view fields) { return answer(concat('{', fields, '}')); }

TEST(JobForms, MarginsAreNoPartOfTheGrid) {
  const std::string plain =
      result_of(R"("grid":["CAT","AXO","BOP"],"words":["cat","top"],"leftover":true)");
  for (
      const char* grid :
      {R"("    C0 C1 C2\nR0  C  A  T \nR1  A  X  O \nR2  B  O  P ")",
       R"(["1 C A T","2 A X O","3 B O P"])",
       R"(["0: CAT","1: AXO","2: BOP"])",
       R"(["1CAT","2AXO","3BOP"])",
       R"(["3 C A T","2 A X O","1 B O P"])",
       R"(["Row 1: C,A,T","Row 2: A,X,O","Row 3: B,O,P"])",
       R"([",A,B,C","1,C,A,T","2,A,X,O","3,B,O,P"])",
       R"(["  1 2 3","A C A T","B A X O","C B O P"])",
       R"(["1 2 3","C A T","A X O","B O P"])",
       R"(["  123","1 CAT","2 AXO","3 BOP"])",
       R"(["  A B C","1 C A T 1","2 A X O 2","3 B O P 3","  A B C"])",
       R"("|C|A|T|\n|A|X|O|\n|B|O|P|")",
       R"("C | A | T\n---------\nA | X | O\n---------\nB | O | P")",
       R"("| | | |\n|:-:|:-:|:-:|\n| C | A | T |\n| A | X | O |\n| B | O | P |")",
       R"("|   | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | C | A | T |\n| 2 | A | X | O |\n| 3 | B | O | P |")",
       R"("+-------+\n| C A T |\n| A X O |\n| B O P |\n+-------+")",
       R"(["|CAT|","|AXO|","|BOP|"])",
       R"("┌─┬─┬─┐\n│C│A│T│\n├─┼─┼─┤\n│A│X│O│\n├─┼─┼─┤\n│B│O│P│\n└─┴─┴─┘")",
       R"(["    0 1 2","   ------","0 | C A T","1 | A X O","2 | B O P"])",
       R"([["1","C","A","T"],["2","A","X","O"],["3","B","O","P"]])",
       R"([["","1","2","3"],["1","C","A","T"],["2","A","X","O"],["3","B","O","P"]])",
       R"("[\"CAT\", \"AXO\", \"BOP\"]")",
       R"("[['C' 'A' 'T']\n ['A' 'X' 'O']\n ['B' 'O' 'P']]")",
       R"("['C', 'A', 'T']\n['A', 'X', 'O']\n['B', 'O', 'P']")",
       R"("CATAXOBOP","size":3)",
       R"("CAT/AXO/BOP")",
       R"(["A | C A T","B | A X O","C | B O P"])",
       R"(["  a b c","a C A T","b A X O","c B O P"])",
       R"(["3 C A T","2 A X O","1 B O P","  a b c"])",
       R"("[C] [A] [T]\n[A] [X] [O]\n[B] [O] [P]")",
       R"(["R0 [C][A][T]","R1  A  X  O ","R2  B  O  P "])"}) {
    EXPECT_EQ(result_of(concat(R"("grid":)", grid, R"(,"words":["cat","top"],"leftover":true)")),
              plain)
        << grid;
  }
}

TEST(JobForms, DigitsAndBarsThatAreCellsStay) {
  for (const auto& [grid, cells] : std::initializer_list<std::pair<const char*, const char*>>{
           {R"(["1 7 4","2 9 9","3 0 5"])", "174299305"},
           {R"(["1A","2B"])", "1A2B"},
           {R"(["1A2","2BC","3DE"])", "1A22BC3DE"},
           {R"(["123","ABC"])", "123ABC"},
           {R"(["A|B","|CD"])", "A|B|CD"},
           {R"(["  1 2 3","1 7 4 4","2 9 9 0"])", "744990"}}) {
    EXPECT_THAT(result_of(concat(R"("grid":)", grid, R"(,"words":[],"leftover":true)")),
                HasSubstr(concat(R"("leftover":")", cells, '"')))
        << grid;
  }
  EXPECT_THAT(result_of(R"("grid":["1 C A T","2 A X","3 B O P"],"words":[])"),
              HasSubstr("ragged_grid"));
  EXPECT_THAT(result_of(R"("grid":"[[\"C\",\"A\"],","words":[])"), HasSubstr("starts like a list"));
}

TEST(JobForms, WordsInEveryForm) {
  const std::string plain = result_of(R"("grid":["CAT"],"words":["cat","yak"])");
  for (const char* words :
       {R"("cat, yak")", R"("cat\nyak\n")", R"("cat yak")", R"("1. cat\n2. yak")",
        R"("cat, and yak")", R"({"word":["cat","yak"],"row":[0,1]})", R"("['cat', 'yak']")",
        R"({"cat":[0,0],"yak":null})", R"({"cat":"purrs","yak":"grazes"})",
        R"({"0":"cat","1":{"word":"yak"}})", R"([{"Word":"cat"},"yak"])"}) {
    EXPECT_EQ(result_of(concat(R"("grid":["CAT"],"words":)", words)), plain) << words;
  }
  EXPECT_THAT(result_of(R"("grid":["CAT"],"words":{"easy":["cat"],"hard":["yak"]})"),
              HasSubstr("--field words=PATH"));
}

TEST(JobForms, ANameInOtherCaseCountsWhereItFits) {
  const std::string plain = result_of(R"("id":1,"grid":["CAT"],"words":["cat"],"count":true)");
  for (
      const char* fields :
      {R"("ID":1.0,"GRID":["CAT"],"Words":["cat"],"Count":true,"Type":"wordsearch")",
       R"("id":1,"Id":2,"Board":["CAT"],"wordList":["cat"],"count":true,"Count":false)",
       R"("id":1,"grid":["CAT"],"words":["cat"],"count":true,"Type":"pets","Directions":"Find them","Wrap":3)"}) {
    EXPECT_EQ(result_of(fields), plain) << fields;
  }
  EXPECT_EQ(result_of(R"("word":"ox","Board":"wood")"), result_of(R"("word":"ox")"));
}

TEST(JobForms, OfTwoEqualKeysTheLastThatIsNotNullIsSolvedAndKept) {
  engine::Settings settings;
  for (const char* name : {"board", "width", "data"}) settings.keep_field(name);
  settings.map_field("words", "data.list");
  const std::string kept = answer(
      R"({"board":"DOGDOG","width":2,"data":{"list":["dog"]},"board":"XXXCAT","width":3,"data":{"list":["cat"]},"board":null,"count":true})",
      settings);
  EXPECT_THAT(
      kept,
      HasSubstr(
          R"([{"word":"cat","count":1}],"missing":0,"repeated":0,"board":"XXXCAT","width":3,"data":{"list":["cat"]})"));
}

}  // namespace
}  // namespace puzzlemill::test
