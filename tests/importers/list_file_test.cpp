#include "support/jobs.hpp"
#include "support/lists.hpp"

namespace puzzlemill::test {
namespace {

/// Each list's title, words and any clues, or its error.
std::string lists_in(std::string_view name, std::string_view text, const char* where = nullptr) {
  const auto jobs =
      where != nullptr ? made_of(text, {{"--lists", where}}, name) : made_of(text, {}, name);
  std::string all = join(jobs, " ", [](const std::string& job) {
    return member_of(job, "title") + member_of(job, "words") + member_of(job, "clues") +
           member_of(job, "error");
  });
  std::erase(all, '"');
  return all;
}

TEST(ListFile, ATextIsOneListWithItsTitleAndClues) {
  for (const char* text :
       {"Pets\n\ncat\ndog\n", "# Pets\n1. cat\n2. dog", "Pets:\n- cat\n- dog", "Pets: cat, dog",
        "Pets\n====\ncat\r\n\r\ndog\r\n", "```\nPets\n\ncat, dog\n```"})
    EXPECT_EQ(lists_in("a.txt", text), "Pets[cat,dog]") << text;
  EXPECT_EQ(lists_in("a.txt", "Pets\n\nCat\nDog"), "Pets[Cat,Dog]");
  EXPECT_EQ(lists_in("in/my_pets.txt", "cat\n\ndog\nhen"), "my pets[cat,dog,hen]");
  EXPECT_EQ(lists_in("a.txt", "Word list\n\ncat, dog\nhen, owl"), "a[cat,dog,hen,owl]");
  for (const char* text :
       {"cat - It purrs a lot\ndog - It barks at you", "It purrs a lot: cat\nIt barks at you: dog",
        "cat (It purrs a lot)\ndog (It barks at you)",
        "Clue\tWord\nIt purrs a lot\tcat\nIt barks at you\tdog",
        "cat,It purrs a lot\ndog,It barks at you"}) {
    for (const char* name : {"a.txt", "a.csv"})
      EXPECT_EQ(lists_in(name, text), "a[cat,dog][It purrs a lot,It barks at you]") << text;
  }
}

TEST(ListFile, ATypedListMayHaveAnyUsualLayout) {
  for (const char* text :
       {"Farm\ncow, pig, hen", "Farm\n1. cow\n2. pig\n3. hen", "Farm\na. cow\nb. pig\nc. hen",
        "Farm\n١. cow\n٢. pig\n٣. hen", "Farm\nThird class\n\ncow\npig\nhen", "Farm：cow，pig，hen",
        "Farm\ncow، pig، hen", "Farm\n\ncow, pig and hen."}) {
    for (const char* name : {"a.txt", "a"})
      EXPECT_EQ(lists_in(name, text), "Farm[cow,pig,hen]") << text;
  }
  for (const auto& [text, lists] : std::initializer_list<std::pair<const char*, const char*>>{
           {"cow pig hen\nowl bee ant", "a[cow,pig,hen,owl,bee,ant]"},
           {"Monday\nschool\nbook", "a[Monday,school,book]"},
           {"Cow\nPig\n\nHen\nOwl", "a[Cow,Pig,Hen,Owl]"},
           {"A. Smith\nJ. Doe", "a[A. Smith,J. Doe]"},
           {"cat, dog, fox\nowl, bee", "a[cat,dog,fox,owl,bee]"},
           {"# Farm\ncow\n# Sea\ncod", "a[cow,cod]"},
           {"cow: gives milk\npig\nhen\nAlien: Earth",
            "a[cow,pig,hen,Alien: Earth][gives milk,,,]"},
           {"Farm\ncow - gives milk\npig\u00A0-\u00A0likes mud",
            "Farm[cow,pig][gives milk,likes mud]"}}) {
    for (const char* name : {"a.txt", "a"}) EXPECT_EQ(lists_in(name, text), lists) << text;
  }
  EXPECT_EQ(lists_in("a.txt", "cow\tgives milk\npig\tlikes mud\nhen\tlays eggs"),
            "a[cow,pig,hen][gives milk,likes mud,lays eggs]");
  EXPECT_THAT(lists_in("a.rtf", R"({\rtf1 cat})"), HasSubstr("save the list as a text file"));
}

TEST(ListFile, ATableHasItsListsInRowsOrColumns) {
  for (const char* text : {"Pets,cat,dog\nSky,moon,sun,star", "Pets;Sky\ncat;moon\ndog;sun\n;star",
                           "My lists,,\n,,\n,Pets,Sky\n,cat,moon\n,dog,sun\n,,star",
                           "Theme,Word 1,Word 2,Word 3\nPets,cat,dog,\nSky,moon,sun,star",
                           "word\ttheme\ncat\tPets\nmoon\tSky\nsun\t\ndog\tPETS\nstar\tSky",
                           ",Pets,Sky\n1,cat,moon\n2,dog,sun\n3,,star",
                           "No.,Name,Word 1,Word 2\n1,Pets,cat,dog\n2,Sky,moon,sun,star",
                           "title,words\nPets,\"cat, dog\"\nSky,moon,sun,star"})
    EXPECT_EQ(lists_in("a.csv", text), "Pets[cat,dog] Sky[moon,sun,star]") << text;
  EXPECT_EQ(lists_in("a.csv", "Pets,cat,dog"), "Pets[cat,dog]");
  EXPECT_EQ(lists_in("a.csv", "hen,cat,dog"), "a[hen,cat,dog]");
  EXPECT_EQ(lists_in("a.csv", "word\ncat\ndog"), "a[cat,dog]");
  EXPECT_EQ(lists_in("a.csv", "No.,Spelling word,Sentence\n1,cat,A cat sat\n2,dog,My dog ran"),
            "a[cat,dog]");
  EXPECT_EQ(lists_in("a.csv", "Week,Word\n1,cat\n1,dog\n2,hen"), "Week 1[cat,dog] Week 2[hen]");
}

TEST(ListFile, ARowThatIsAListMayHaveOptions) {
  const auto jobs =
      made_of("Title,Words,Size,Lower case,Message\nA,cat,1x4,TRUE,z\nB,dog,,,", {}, "a.csv");
  EXPECT_THAT(member_of(jobs.at(0), "grid"), testing::MatchesRegex(R"(\["z?(cat|tac)z?"\])"));
  EXPECT_EQ(member_of(jobs.at(1), "message"), "");
}

TEST(ListFile, ATableInDoubtIsRefusedUntilTheUserSays) {
  const char* const square = "red,blue\ncat,dog";
  EXPECT_THAT(lists_in("a.csv", square), HasSubstr("give --lists rows or --lists columns"));
  EXPECT_EQ(lists_in("a.csv", square, "rows"), "red[blue] cat[dog]");
  EXPECT_EQ(lists_in("a.txt", square, "columns"), "red[cat] blue[dog]");
  EXPECT_EQ(lists_in("a.csv", square, "one"), "a[red,blue,cat,dog]");
  EXPECT_THAT(lists_in("a.csv", "Pets,cat\n\nSky\nSea,cod", "rows"),
              HasSubstr("line 3: 'Sky': words is missing"));
}

TEST(ListFile, JsonMayHoldListsOrTheEntriesOfOne) {
  EXPECT_EQ(lists_in("a.json", R"([["cat"], {"Title":"B","Word List":"hen, owl"}])"),
            "[cat] B[hen,owl]");
  EXPECT_EQ(lists_in("a.json", "[\"cat\"]\n[\"hen\",1984]"), "[cat] [hen,1984]");
  EXPECT_EQ(lists_in("a.json", "[\n \"cat\",\n \"dog\"\n]"), "a[cat,dog]");
  for (const char* text : {R"([{"word":"cat","clue":"x"},{"word":"dog"}])",
                           "{\"word\":\"cat\",\"hint\":\"x\"}\n{\"word\":\"dog\"}",
                           R"({"title":"a","words":["cat","","dog"],"clues":["x","y",null]})",
                           R"({"title":"a","words":["cat","dog"],"clues":{"cat":"x"}})",
                           R"({"title":"a","words":{"cat":"x","dog":""}})"})
    EXPECT_EQ(lists_in("a.json", text), "a[cat,dog][x,]") << text;
  EXPECT_THAT(lists_in("a.json", "[\"cat\"]\n[\"hen\",]\n{\"theme\":\"T\",\"words\":[\"owl\"]}"),
              testing::MatchesRegex(R"(\[cat\] bad_json: line 2.* T\[owl\])"));
  EXPECT_THAT(lists_in("a.json", R"({"words":[["cat","purrs"]]})"), HasSubstr("array within it"));
  EXPECT_EQ(lists_in("a.json", R"({"words":{"cat":"x","dog":"y"},"clues":{"dog":"z"}})"),
            "[cat,dog][x,z]");
  EXPECT_THAT(lists_in("a.txt", ""), HasSubstr("found no words"));
}

TEST(ListFile, FieldsAreMappedKeptAndChecked) {
  const std::string list = R"({"theme":"T","vocab":{"all":["cat"]},"grade":[3],"sise":4})";
  const std::string job =
      made_of(list, {{"--field", "words=vocab.all"}, {"--keep", "grade"}}).at(0);
  EXPECT_EQ(member_of(job, "words") + member_of(job, "grade"), R"(["cat"][3])");
  EXPECT_THAT(made_of(R"({"words":["cat"],"sise":4})", {{"--strict", ""}}).at(0),
              HasSubstr("did you mean 'size'?"));
}

}  // namespace
}  // namespace puzzlemill::test
