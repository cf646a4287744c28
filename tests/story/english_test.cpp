#include "support/grammars.hpp"

namespace puzzlemill::test {
namespace {

/// Each case is "text>result". A table is modified when it is compiled and a pushed text when it is
/// told, so both are tried.
void expect_all(std::string_view modifier, std::string_view cases) {
  for (const std::string_view one : split(cases, '|')) {
    const std::string_view text = one.substr(0, one.rfind('>'));
    const std::string_view result = one.substr(one.rfind('>') + 1);
    const std::string grammar =
        concat(R"({"origin":"#a.)", modifier, "#=[b:#a#]#b.", modifier, R"(#","a":")", text, "\"}");
    EXPECT_EQ(field(story_job(grammar), "text"), concat(result, '=', result));
  }
}

void expect_article(std::string_view article, std::string_view texts) {
  for (const std::string_view text : split(texts, '|'))
    expect_all("a", concat(text, '>', article, ' ', text));
}

TEST(English, TheArticleFollowsTheSound) {
  expect_article("an",
                 "owl|hour|honest man|heir|umbrella|uninvited guest|unidentified|unusual|urn|"
                 "utter|onion|onerous|8|80th|11|18th|1800s|11,000|FBI agent|x-ray|F-16|élan|"
                 "Émile|MRI|HOUR|SUV|LED|M|R2D2|'owl'|NHS");
  expect_article("a",
                 "cat|house|history|useful pot|unicorn|uniform|uranium|European|ewe|euro|"
                 "one-eyed cat|once-great|110|1|NASA|UFO|U-turn|URL|FOX|xylophone|yak|Mr Fox|");
}

TEST(English, Plurals) {
  expect_all(
      "s",
      "cat>cats|moth>moths|church>churches|stomach>stomachs|box>boxes|bus>buses|quiz>quizzes|"
      "pony>ponies|day>days|potato>potatoes|piano>pianos|knife>knives|bookshelf>bookshelves|"
      "roof>roofs|child>children|policeman>policemen|human>humans|specimen>specimens|"
      "mouse>mice|blouse>blouses|pumice>pumices|sheep>sheep|cactus>cacti|crisis>crises|"
      "glass>glasses|glasses>glasses|children>children|go>goes|have>has|café>cafés|"
      "Child>Children|MOUSE>MICE|DVD>DVDs|747>747s|cat!>cats!|ice cream>ice creams|"
      "bag of chips>bags of chips|mother-in-law>mothers-in-law|man-of-war>men-of-war|"
      "taxis>taxis|runner-up>runners-up|grown-up>grown-ups|"
      "cat (large)>cats (large)|look at>looks at|🐱>🐱s|>");
  expect_all("firstS", "cat person>cats person|jar>jars");
}

TEST(English, ThePast) {
  expect_all(
      "ed",
      "jump>jumped|play>played|hurry>hurried|dance>danced|agree>agreed|stop>stopped|"
      "rain>rained|fix>fixed|snow>snowed|visit>visited|open>opened|offer>offered|"
      "prefer>preferred|admit>admitted|unplug>unplugged|render>rendered|squat>squatted|"
      "yap>yapped|panic>panicked|go>went|run>ran|put>put|overcome>overcame|relay>relayed|"
      "Go>Went|STOP>STOPPED|look at>looked at|slowly walk>slowly walked|fly home>flew home|"
      "double-check>double-checked|eavesdrop>eavesdropped|resubmit>resubmitted|vomit>vomited|"
      "waylay>waylaid|walked>walked|went>went|need>needed|shred>shredded|"
      "huff and puff>huffed and puffed|mix-and-match>mix-and-matched|>");
}

TEST(English, Capitals) {
  expect_all("capitalize", "élan vital>Élan vital|'hi'>'Hi'|¿qué>¿Qué|ǆa>ǅa|1a>1a|Up>Up|>");
  expect_all("capitalizeAll",
             "don't stop>Don't Stop|up &amp; away>Up &amp; Away|élan vital>Élan "
             "Vital|x-ray>X-Ray|3rd man>3rd Man");
}

}  // namespace
}  // namespace puzzlemill::test
