#include "importers/text/puzzles.hpp"

#include "formats/json/write_fields.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

using importers::Hints;

/// Each puzzle as "[ROW,...],[WORD,...]", or as the cause of its refusal.
std::string puzzles_in(std::string_view text, const Hints& hints = {}) {
  importers::WordFinder finder;
  const auto show = [&](const importers::Puzzle& puzzle) {
    if (puzzle.problem) return puzzle.problem.cause();
    wordsearch::Request request;
    TextStore texts;
    puzzle.fill(request, texts);
    if (hints.given_words != nullptr) hints.given_words->give_to(request, finder, texts);
    Buffer out;
    json::append_array(puzzle.rows, out, [&](const auto& row) { json::append_row(row, out); });
    return concat(out.view(), ",[", join(request.words, ","), ']');
  };
  std::string all = join(find_puzzles(text, importers::Markup::kNone, hints, finder), " / ", show);
  std::erase(all, '"');
  return all;
}

constexpr std::string_view kGrid = "CATSW\nOXDIO\nWOXFL\nGHENF\n";
constexpr std::string_view kSpaced = "C A T S W\nO X D I O\nW O X F L\nG H E N F\n";
std::string with_words(std::string_view words) {
  return concat("[CATSW,OXDIO,WOXFL,GHENF],[", words, ']');
}

TEST(TextPuzzles, GridsInEveryForm) {
  const importers::GivenWords cat({}, {"cat"});
  for (const std::string_view grid : std::initializer_list<std::string_view>{
           kGrid, kSpaced, "    CATSW\r\n    OXDIO\r\n    WOXFL\r\n    GHENF  \r\n",
           "C A T S W \nO X  D I O\nW O X F L\nG H E N F\n",
           "C A T S W\n\nO X D I O\n\nW O X F L\n\nG H E N F\n",
           "C,A,T,S,W\nO,X,D,I,O\nW,O,X,F,L\n\nG,H,E,N,F\n",
           "Pets;;;;;;\n;;;;;;\n;C;A;T;S;W;\n;O;X;D;I;O;\n;W;O;X;F;L;\n;G;H;E;N;F;\n;;;;;;\n",
           "\"C\"\t\"A\"\tT\tS\tW\nO\tX\tD\tI\tO\nW\tO\tX\tF\tL\nG\tH\tE\tN\tF\n",
           "4 5\nC A T S W\nO X D I O\nW O X F L\nG H E N F\n2\n", "4\n5\nCATSWOXDIOWOXFLGHENF\n",
           "   1 2 3 4 5\n 8 C A T S W\n 9 O X D I O\n10 W O X F L\n11 G H E N F\n",
           "    C0 C1 C2 C3 C4\nR0  C  A  T  S  W\nR1  O  X  D  I  O\nR2  W  O  X  F  L\nR3  G  H  "
           "E  N  F\n",
           ",A,B,C,D,E\n1,C,A,T,S,W\n2,O,X,D,I,O\n3,W,O,X,F,L\n4,G,H,E,N,F\n",
           "1 CATSW\n2 OXDIO\n3 WOXFL\n4 GHENF\n",
           "+---+\n| C | A | T | S | W |\n|---|---|---|---|---|\n| O | X | D | I | O |\n| W | O | "
           "X | F | L |\n| G | H | E | N | F |\n+---+\n",
           "['C', 'A', 'T', 'S', 'W']\n['O', 'X', 'D', 'I', 'O']\n['W', 'O', 'X', 'F', 'L']\n['G', "
           "'H', 'E', 'N', 'F']\n"}) {
    EXPECT_EQ(puzzles_in(concat(grid, "\ncat\nwolf\n")), with_words("cat,wolf")) << grid;
    EXPECT_EQ(puzzles_in(grid, {.given_words = &cat}), with_words("cat")) << grid;
  }
}

TEST(TextPuzzles, ShapesAndOddCells) {
  for (const char* grid :
       {"  C\n XAX\nXXTXX\n", "    C\n  X A X\nX X T X X\n", ",,C,,\n,X,A,X,\nX,X,T,X,X\n"}) {
    EXPECT_EQ(puzzles_in(concat(grid, "\ncat")), "[..C..,.XAX.,XXTXX],[cat]") << grid;
  }
  EXPECT_EQ(puzzles_in("Qu I Z\nA B C\n\nquiz"), "[[Qu,I,Z],ABC],[quiz]");
  EXPECT_EQ(puzzles_in("1 5 3\n4 9 6\n7 2 0\n\n153\n592"), "[153,496,720],[153,592]");
}

TEST(TextPuzzles, WordsInEveryForm) {
  for (const char* words :
       {"cat\nwolf\nyak\n", "cat wolf yak", "cat\u3000wolf\u00A0yak", "cat, wolf, yak.",
        "3\ncat\nwolf\nyak", "1. cat\n2. wolf\n3. yak", "1) cat  2) wolf\n3) yak",
        "- cat\n- wolf\n- yak", "Words\ncat\nwolf\nyak", "Find these words:\n\ncat\twolf\nyak",
        "cat\n\nwolf\n\nyak", "cat - it purrs\nwolf - it howls\nyak - it grazes",
        "Words: cat, wolf, yak\n* Words may run in any direction.\n\nAnswers:\ncat 1,1\nwolf 1,5",
        "cat wolf yak\n\ncat (1, 1) E\nwolf (1, 5) S",
        "Animals\ncat,wolf,yak\n\nMade with care by the puzzle club of our school"}) {
    for (const std::string_view grid : {kGrid, kSpaced}) {
      EXPECT_EQ(puzzles_in(concat("MY PUZZLE\n=========\n", grid, '\n', words)),
                with_words("cat,wolf,yak"))
          << grid << words;
      EXPECT_EQ(puzzles_in(concat(words, "\n\n", grid)), with_words("cat,wolf,yak"))
          << words << grid;
    }
  }
  EXPECT_EQ(puzzles_in("C A T S W    cat\nO X D I O    wolf\nW O X F L\nG H E N F\n"),
            with_words("cat,wolf"));
  EXPECT_EQ(puzzles_in("C,A,T,S,W,,cat\nO,X,D,I,O,,wolf\nW,O,X,F,L,,\nG,H,E,N,F,,\n"),
            with_words("cat,wolf"));
}

TEST(TextPuzzles, CluesAndMarkersAreNoWords) {
  for (const char* words : {"cat, wolf and yak", "cat, wolf, and yak", "a) cat\nb) wolf\nc) yak",
                            "cat = el gato\nwolf = el lobo\nyak = el yak",
                            "clue,word\n\"a pet, small\",cat\nhowls,wolf\ngrazes,yak",
                            "cat\nwolf\nyak\n© 2024 Room Nine"}) {
    EXPECT_EQ(puzzles_in(concat(kSpaced, '\n', words)), with_words("cat,wolf,yak")) << words;
  }
}

TEST(TextPuzzles, AGroupThatIsAllMissingIsKept) {
  for (const char* words : {"Pets: cat, dog\nWild: lion, yak",
                            "Pets:\ncat\ndog\n\nWild:\nlion\nyak", "cat\ndog\n\nlion\nyak",
                            "cat, dog, lion\n\nBonus word: yak\n\nEnjoy\n\nMade by: Room Nine"}) {
    EXPECT_EQ(puzzles_in(concat(kSpaced, '\n', words)), with_words("cat,dog,lion,yak")) << words;
  }
  EXPECT_EQ(puzzles_in(concat(kSpaced, "\nWild: lion, yak\nPets: cat, dog")),
            with_words("lion,yak,cat,dog"));
}

TEST(TextPuzzles, TheListIsTheSameWhicheverWordsAreThere) {
  for (const char* layout :
       {"{}\n{}\n{}\n{}", "{}, {}, {}, {}", "{} {} {} {}", "{}\n{}\n\n{}\n{}",
        "{}\n\n{}\n\n{}\n\n{}", "{}\n{}\n{}\n\n{}", "{}, {}\n\n{}, {}",
        "Big: {}, {}\nSmall: {}, {}", "{}   {}\n{}   {}", "1. {}\n2. {}\n\n1. {}\n2. {}",
        "{} - it is so\n{} - or not\n{} - who knows\n{} - not I"}) {
    for (unsigned absent = 0; absent < 16; ++absent) {
      std::array<std::string_view, 4> words = {"cat", "dog", "hen", "wolf"};
      const std::array<std::string_view, 4> others = {"key", "answer", "yak", "word"};
      for (std::size_t at = 0; at < 4; ++at)
        words[at] = (absent >> at & 1) != 0 ? others[at] : words[at];
      const std::string list =
          fmt::format(fmt::runtime(layout), words[0], words[1], words[2], words[3]);
      EXPECT_EQ(puzzles_in(concat("At the Zoo\n\n", kSpaced, '\n', list)),
                with_words(join(words, ",")))
          << list;
      EXPECT_EQ(puzzles_in(concat("At the Zoo\n\n", list, "\n\n", kSpaced)),
                with_words(join(words, ",")))
          << list;
    }
  }
}

TEST(TextPuzzles, TheSolverTellsPhrasesFromWords) {
  EXPECT_EQ(puzzles_in(concat(kGrid, "\ncat s\nhen\nsea lion\nwolf\n")),
            with_words("cat s,hen,sea lion,wolf"));
  EXPECT_EQ(puzzles_in(concat(kGrid, "\ncat  hen\ndog  wolf cow\n")),
            with_words("cat,hen,dog,wolf,cow"));
}

TEST(TextPuzzles, AListOfEquallyLongWordsIsNoGrid) {
  const std::string_view list = "CAT\nCOW\nDOG\nHEN\nYAK\nEMU\nGNU\nELK\n";
  const std::string wanted = with_words("CAT,COW,DOG,HEN,YAK,EMU,GNU,ELK");
  EXPECT_EQ(puzzles_in(concat(list, '\n', kGrid)), wanted);
  EXPECT_EQ(puzzles_in(concat(kGrid, list)), wanted);
  EXPECT_EQ(puzzles_in("CATS\nOXDI\nWOLF\nGHEN\nCATS\nWOLF\nDOG\n"),
            "[CATS,OXDI,WOLF,GHEN],[CATS,WOLF,DOG]");
  EXPECT_EQ(puzzles_in("CATS\nOXDI\nWOLF\nGHEN\nBear\nWolf\n"),
            "[CATS,OXDI,WOLF,GHEN],[Bear,Wolf]");
}

TEST(TextPuzzles, SeveralPuzzlesKeepTheirOwnWords) {
  const std::string wanted = with_words("cat,hen") + " / [OWL,XXX,BEE],[owl,bee]";
  EXPECT_EQ(puzzles_in(concat("Puzzle 1\n", kGrid,
                              "\ncat\nhen\n\nPuzzle 2\nOWLS\nXXXX\nXBEE\n\nowl, bee\n")),
            with_words("cat,hen") + " / [OWLS,XXXX,XBEE],[owl,bee]");
  EXPECT_EQ(puzzles_in(concat("cat hen\n", kSpaced, "\nowl bee\nO W L\nX X X\nB E E\n")), wanted);
  EXPECT_EQ(puzzles_in(concat(kSpaced, "\ncat\n\nC A T . .\n. . . . .\n. . . . .\n. . . . .\n")),
            with_words("cat"));
}

TEST(TextPuzzles, AMistypedRowStaysInTheGridToBeRefused) {
  EXPECT_EQ(puzzles_in("CATSW\nOXDIO\nWOXF\nGHENF\nQQQQQ\n\ncat\nhen"),
            "[CATSW,OXDIO,WOXF,GHENF,QQQQQ],[cat,hen]");
  EXPECT_EQ(puzzles_in("CATSW\nOXDIO\nWOXFL\nGHEN\n\ncat\ncow"),
            "[CATSW,OXDIO,WOXFL,GHEN],[cat,cow]");
  EXPECT_EQ(puzzles_in("C A T\nO X\nW O X\n\ncat"), "[CAT,OX,WOX],[cat]");
}

TEST(TextPuzzles, TheUsersGridLinesMayHoldLabels) {
  const std::string_view grid = "  1 2 3\n1 C A T\n2 X X X\n";
  EXPECT_EQ(puzzles_in(concat(grid, "cat"), {.grid_lines = {{1, 3}}}), "[CAT,XXX],[cat]");
  EXPECT_EQ(puzzles_in(concat("cat\n", grid), {.grid_lines = {{2, 4}}}), "[CAT,XXX],[cat]");
}

TEST(TextPuzzles, DoubtsNameTheFlagThatSettlesThem) {
  EXPECT_THAT(puzzles_in(kSpaced), HasSubstr("no word list; give one with --words"));
  EXPECT_THAT(puzzles_in(""), HasSubstr("found no grid"));
  const std::string_view twins = "ABC\nDEF\n\nGHI\nJKL\n";
  EXPECT_THAT(
      puzzles_in(twins),
      HasSubstr("lines 1-2 or 4-5, and no word was found in either; choose with --grid-lines"));
  Hints hints;
  hints.grid_lines = {1, 2};
  EXPECT_EQ(puzzles_in(twins, hints), "[ABC,DEF],[GHI,JKL]");
}

}  // namespace
}  // namespace puzzlemill::test
