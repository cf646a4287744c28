#include "formats/json/member_finder.hpp"

#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

std::string found_in(std::string_view object, const std::vector<std::string>& names) {
  engine::Settings settings;
  for (const std::string& name : names) settings.keep_field(name);
  json::MemberFinder finder(settings.fields.kept);
  const Buffer text(object);
  finder.find_in(text.view());
  return join(finder.found(), "|",
              [](const jobs::KeptField& field) { return std::string(field.value); });
}

TEST(MemberFinder, GivesEachValueAsItWasWritten) {
  EXPECT_EQ(found_in(R"( { "a" : 1.50 ,"b":"x\"}\\","c":[ "]", {"a":2} ],"d":null})",
                     {"d", "c", "b", "a", "e"}),
            R"(|[ "]", {"a":2} ]|"x\"}\\"|1.50|)");
  EXPECT_EQ(found_in("{ }", {"a"}), "");
}

TEST(MemberFinder, KnowsAnEscapedNameAndTakesTheLastOfTwo) {
  EXPECT_EQ(found_in(R"({"é":1,"\u00e9":2,"a\"b":true})", {"é", "a\"b"}), "2|true");
}

TEST(MemberFinder, ReachesIntoObjectsAndArrays) {
  EXPECT_EQ(found_in(R"({"m": {"a": [7, {"b": 1.50} ,null], "c":2, "c":null}, "m.c":3})",
                     {"x=m.a.1.b", "y=m.a.0", "m.c", "z=m.c", "n=m.a.2", "o=m.a.3", "p=m.c.d"}),
            "1.50|7|3|2|||");
  EXPECT_EQ(found_in(R"({"m":[1]})", {"first=m.0", "m", "again=m"}), "1|[1]|[1]");
}

TEST(MemberFinder, TellsManyLongNamesApart) {
  std::vector<std::string> names(2000);
  std::vector<std::string> numbers(names.size());
  std::vector<std::string> members(names.size());
  for (std::size_t at = 0; at < names.size(); ++at) {
    names[at] = concat("a_long_field_", at, "_of_many");
    numbers[at] = concat(at);
    members[names.size() - 1 - at] = concat('"', names[at], "\":", at);
  }
  EXPECT_EQ(found_in(concat('{', join(members, ","), '}'), names), join(numbers, "|"));
}

TEST(MemberFinder, KeptValuesLoseOnlyTheBlanksBetweenTheirParts) {
  engine::Settings settings;
  settings.keep_field("a");
  settings.keep_field("b");
  EXPECT_THAT(answer(R"({"word":"A","a":{"x y": [1, 2]},"b":"x y"})", settings),
              EndsWith(R"("a":{"x y":[1,2]},"b":"x y","error":""})"
                       "\n"));
}

}  // namespace
}  // namespace puzzlemill::test
