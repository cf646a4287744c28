#include "text/fold.hpp"

#include <gtest/gtest.h>

#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::test {
namespace {

TEST(Fold, UsesFullCaseFoldingAndNfc) {
  EXPECT_EQ(text::folded("Straße"), "strasse");
  EXPECT_EQ(text::folded("ΟΔΌΣ"), text::folded("οδός"));
  EXPECT_EQ(text::folded("E\u0301"), "é");
  EXPECT_EQ(text::folded("q\u0307\u0323"), text::folded("q\u0323\u0307"));
  EXPECT_EQ(text::folded("\u1112\u1161\u11AB"), "한");
  EXPECT_EQ(text::folded("Éa", {.case_sensitive = true}), "Éa");
}

TEST(Fold, DropsSpacesPunctuationAndInvisibles) {
  EXPECT_EQ(text::folded("\uFEFFIce\u00A0cre\u00ADam!\r"), "icecream");
  EXPECT_EQ(text::folded("C# C++"), "cc++");
}

TEST(Fold, DropsOnlyLatinStyleAccents) {
  EXPECT_EQ(text::folded("Ñıİйが", {.ignore_accents = true}), "niiиが");
}

TEST(Characters, GraphemesHoldTheirMarks) {
  EXPECT_EQ(text::count_graphemes("e\u0301पानी🇫🇷🇩🇪"), 5U);
  EXPECT_EQ(text::trim("\u3000a b\u00A0\t"), "a b");
}

TEST(Characters, TheTableForAsciiIsUnicodes) {
  for (char32_t character = 0; character < 0x80; ++character)
    EXPECT_EQ(text::category_of(character), text::beyond_ascii::category_of(character));
}

TEST(Printable, SpellsOutWhatCouldDriveATerminal) {
  EXPECT_EQ(text::printable("é\x1b[2J\xFF\xC2\x9B"), "é\\x1b[2J\\xff\\x9b");
  EXPECT_EQ(text::markup_safe("<a&\">"), "&lt;a&amp;&quot;&gt;");
}

TEST(Graphemes, AConjunctIsTwoWithAnyVersionOfUnicode) {
  EXPECT_EQ(text::count_graphemes("स्ते"), 2U);
}

}  // namespace
}  // namespace puzzlemill::test
