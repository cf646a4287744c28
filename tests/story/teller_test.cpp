#include <map>
#include <set>

#include "base/strings.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

std::string story(std::uint64_t index, std::string_view fields = "", std::uint64_t seed = 7) {
  return concat(R"({"type":"story","seed":)", seed, R"(,"index":)", index, fields, "}\n");
}

/// The `text` of each result, still escaped.
std::vector<std::string> texts(std::uint64_t count, std::string_view fields) {
  std::string jobs;
  for (std::uint64_t index = 0; index < count; ++index) jobs += story(index, fields);
  std::vector<std::string> found;
  for_each_line(answer(jobs), [&](std::string_view line) {
    found.emplace_back(line.substr(line.find("\"text\":")));
  });
  return found;
}

constexpr std::string_view kTiny =
    R"(,"things":["a","b","a"],"parts":["p","q","r"],"properties":["x","y"],"refusals":1)";

// Released stories may never change.
TEST(Story, SeededStoriesArePinned) {
  EXPECT_EQ(field(story(0), "text"),
            "That's not my princess, its spines is too furry.\nThat's not my princess, its crown "
            "is too furry.\n"
            "That's not my princess, its windows is too rough.\nThat's not my princess, its fan is "
            "too glossy.\n"
            "That's not my princess, its wheels is too sparkly.\nThat's my princess! Its wheels is "
            "so soft.");
  EXPECT_EQ(field(story(9007199254740991, R"(,"refusals":1,"things":["cat"])", 0), "error"),
            "bad_field: line 1: index 9007199254740991 is past the last story, 225624");
  const auto digest = [](std::string_view fields) {
    std::uint64_t hash = 0;
    for (const char byte : join(texts(24, fields), ""))
      hash = hash * 131 + static_cast<std::uint8_t>(byte);
    return hash;
  };
  EXPECT_EQ(digest(kTiny), 15603551155191326596U);
  EXPECT_EQ(digest(R"(,"distinct":true,"agree":true)"), 157265801817843648U);
  EXPECT_EQ(digest(R"(,"refusals":100)"), 10038585130750157515U);
}

TEST(Story, EveryPossibleStoryComesOnce) {
  for (const auto& [fields, total] :
       {std::pair(concat(kTiny), 72U), {concat(kTiny, R"(,"distinct":true)"), 24U}}) {
    const auto all = texts(total, fields);
    EXPECT_EQ(std::set(all.begin(), all.end()).size(), total);
    EXPECT_THAT(error_of(story(total, fields)), StartsWith("bad_field"));
  }
}

TEST(Story, AThemeOwesNothingToTheJobBefore) {
  const std::vector<std::string_view> themes = {
      "",
      R"(,"things":["cat"])",
      R"(,"things":["dog"])",
      R"(,"things":["dog",""])",
      R"(,"parts":["ears","ox"],"agree":true)",
      R"(,"parts":["ears","ox"],"agree":true,"plural_parts":["ox"])",
      R"(,"parts":["ears","ox"],"agree":true,"plural_parts":[])",
      R"(,"things":["cat"],"agree":true,"plural_verb":"be","distinct":true)",
      R"(,"things":["a","ab"],"parts":["bc","c"])",
      R"(,"things":["a","ab"],"parts":["bc","c"],"ending":"{thing}{part} {property}")",
      R"(,"things":["x","ab"],"parts":["bc","c"],"ending":"{thing}{part} {property}")"};
  for (const std::string_view before : themes) {
    for (const std::string_view theme : themes) {
      EXPECT_THAT(answer(story(1, before) + story(2, theme)),
                  EndsWith(answer('\n' + story(2, theme))))
          << before << " then " << theme;
    }
  }
}

TEST(Story, WordsAreEvenFarBeyondTheIndexsReach) {
  std::map<std::string, int> endings;
  for (const std::string& text : texts(1900, R"(,"refusals":30)"))
    ++endings[text.substr(text.rfind(" so "))];
  EXPECT_EQ(endings.size(), 19U);
  for (const auto& [ending, count] : endings) EXPECT_NEAR(count, 100, 40) << ending;
}

TEST(Story, AnUnseededStoryCanBeToldAgain) {
  const std::string first = answer(R"({"type":"story"})");
  EXPECT_NE(first, answer(R"({"type":"story"})"));
  EXPECT_EQ(answer(first), first);
}

TEST(Story, VerbsAgreeOnRequest) {
  for (const auto& [part, verb] : {std::pair("hooves", "are"),
                                   {"teeth", "are"},
                                   {"dress", "is"},
                                   {"tufts of fur", "are"},
                                   {"iris", "is"}}) {
    EXPECT_THAT(field(story(0, concat(R"(,"agree":true,"parts":[")", part, "\"]")), "text"),
                HasSubstr(concat(part, ' ', verb, " too")));
  }
}

TEST(Story, ThemesThatCouldRepeatAreRefused) {
  EXPECT_THAT(error_of(story(0, R"(,"ending":"{thing} {part}")")),
              HasSubstr("ending leaves out {property}"));
  EXPECT_THAT(error_of(story(0, R"(,"ending":"{thing} {prat}")")), HasSubstr("the slot '{prat}'"));
  const std::string_view loose =
      R"(,"ending":"{thing}: {part} {property}","parts":["tail","tail fin"],"properties":["red",)";
  EXPECT_THAT(error_of(story(0, concat(loose, R"("fin red"])"))),
              HasSubstr("'tail' and 'tail fin' can make the same ending"));
  EXPECT_EQ(error_of(story(0, concat(loose, R"("fin blue"])"))), "");
}

TEST(Story, BadFieldsAreRefused) {
  for (const char* fields :
       {R"(,"things":[])", R"(,"parts":["a\nb"])", R"(,"seed":-1)", R"(,"seed":9007199254740992)",
        R"(,"distinct":true,"refusals":19)", R"(,"plural_parts":["wings"])"}) {
    EXPECT_THAT(error_of(story(0, fields)), StartsWith("bad_field")) << fields;
  }
  EXPECT_EQ(error_of(story(0, R"(,"refusals":1000)")), "");
  EXPECT_THAT(error_of(story(0, R"(,"refusals":1001)")), StartsWith("too_large"));
}

}  // namespace
}  // namespace puzzlemill::test
