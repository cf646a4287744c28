#include <map>

#include "support/grammars.hpp"

namespace puzzlemill::test {
namespace {

constexpr std::string_view kLenient = R"(,"lenient":true)";

/// Of a grammar with this origin, and two small rules.
std::string told(std::string_view origin, std::string_view fields = "") {
  return texts_of(concat(R"({"origin":")", origin, R"(","x":"cat","ab":["a","b"]})"), fields);
}

/// Each label as its rule and its text.
std::string labelled(std::string_view grammar, std::string_view rules) {
  const std::string job = story_job(grammar, concat(R"(,"label":)", rules));
  return concat(field(job, "text"), ' ', field(job, "labels"));
}

std::string label(std::string_view rule, int start, int end) {
  return concat(R"({"rule":")", rule, R"(","start":)", start, R"(,"end":)", end, "}");
}

TEST(Grammar, PushesAndPops) {
  EXPECT_EQ(told("[x:#ab#]#x##x#"), "aa|bb");
  EXPECT_EQ(told("[x:a,b]#x##x#"), "aa|ab|ba|bb");
  EXPECT_EQ(told("#[x:dog]x# #x[x:owl]# #x#"), "dog owl cat");
  EXPECT_EQ(told("[x:1][x:2]#x#[x:POP]#x#[x:POP]#x#"), "21cat");
  EXPECT_EQ(told("#x#[x:dog]"), "cat");
  EXPECT_EQ(told("[x:]<#x#>[x: a]<#x#>"), "<>< a>");
  EXPECT_EQ(told("[x:#x##x#]#x#"), "catcat");
  EXPECT_EQ(told("[x:#[y:in]y#,#[y:in]y#]#x#"), "in");
  EXPECT_EQ(told("[x:POP][x:back]#x#"), "back");
  EXPECT_EQ(texts_of(R"({"origin":"#[#set#]x# #x#","set":"lost[x:kept]"})"), "kept kept");
}

TEST(Grammar, TraceryQuirksStay) {
  EXPECT_EQ(told("[x:b:c]#x#"), "b");
  EXPECT_EQ(told("a [sic] b[]"), "a  b");
  EXPECT_EQ(texts_of(R"({"origin":"#a#","a":"first","a":"last"})"), "last");
  EXPECT_EQ(texts_of(R"({"origin":["<#a#>",null,12,true],"a":[]})"), "|12|<>|true");
}

TEST(Grammar, AnEscapeMakesAnySignText) {
  EXPECT_EQ(told(R"(\\#1 \\[a\\] \\\\ \\\\#x# \\q\\)"), R"(#1 [a] \ \cat q)");
  EXPECT_EQ(told(R"([x:\\#ab\\#\\, c\\:d]#x#)"), "#ab#, c:d");
  EXPECT_EQ(told(R"(#x.replace(a,\\#\\,.)#)"), "c#,.t");
}

TEST(Grammar, ModifiersChain) {
  EXPECT_EQ(told("#x.s.capitalize.replace(C,E).a#"), "an Eats");
  EXPECT_EQ(told("[x:#x.replace(c,o).a#]#x.capitalizeAll#"), "An Oat");
  EXPECT_EQ(told("[y:#x.replace(a,:)#]#y#"), "c:t");
  EXPECT_EQ(told("#x.replace(a,)# #x.replace(,é).replace(,-)#"), "ct -é-c-é-a-é-t-é-");
}

TEST(Grammar, MistakesAreNamedWithTheirPlace) {
  EXPECT_EQ(texts_of(R"({"origin":["ok","#naem#"],"name":"Bo"})"),
            "bad_field: line 1: choice 2 of the rule 'origin' uses the unknown rule 'naem'; did "
            "you mean 'name'?");
  EXPECT_THAT(told("#X#"), EndsWith("did you mean 'x'?"));
  EXPECT_THAT(told("[hero:Bo]#hreo#"), EndsWith("did you mean 'hero'?"));
  EXPECT_THAT(told("[nothing:POP]"), HasSubstr("pops the unknown rule 'nothing'"));
  EXPECT_THAT(told("#x.capitalise#"), HasSubstr("unknown modifier 'capitalise'; did you mean"));
  EXPECT_THAT(told("#x.replace(a)#"), HasSubstr("needs two texts"));
  EXPECT_THAT(told("No. #1"), HasSubstr("has a # without a partner"));
  EXPECT_THAT(told(":] #x# :["), HasSubstr("has a ] without a partner"));
  EXPECT_THAT(told("#[x:a]#"), HasSubstr("names no rule"));
  EXPECT_THAT(told("#y#[y:late]"), HasSubstr("'origin' uses 'y' while no action has set it"));
  EXPECT_THAT(told("[x:POP]#x#"), HasSubstr("after one POP too many"));
  EXPECT_THAT(texts_of(R"({"origin":"#a#","a":{"b":"c"}})"), HasSubstr("'a' holds an object"));
  EXPECT_THAT(texts_of(R"({"tale":"#a#","a":"b"})"), EndsWith("another, such as 'tale'"));
  EXPECT_THAT(told("#x#", R"(,"label":"ab")"), HasSubstr("no story from 'origin' uses it"));
  EXPECT_THAT(told("#x#", R"(,"things":["a"])"), HasSubstr("not both"));
  EXPECT_THAT(texts_of(R"("tales.json")"), HasSubstr("is none of bedtime"));
}

TEST(Grammar, WhatNoStoryReachesIsNotChecked) {
  EXPECT_EQ(texts_of(R"({"origin":"a","draft":"#oops","about":{"by":"me"}})"), "a");
  EXPECT_EQ(texts_of(R"({"origin":"#oops","other":"b"})", R"(,"rule":"other")"), "b");
}

TEST(Grammar, LenientWritesWhatTraceryDoes) {
  EXPECT_EQ(told("#nope.capitalize.s# #x.ing#", kLenient), "((nope))s cat((.ing))");
  EXPECT_EQ(told("#y#[y:a]#y#[y:POP]#y#[z:POP]", kLenient), "((y))a((y))");
  EXPECT_EQ(told("No. #1", kLenient), "No. 1");
  EXPECT_EQ(told("## :] #x#", kLenient), "((undefined)) :] #x#");
}

TEST(Grammar, ChoicesAreEquallyLikely) {
  constexpr int kStories = 21'000;
  std::string jobs;
  for (int index = 0; index < kStories; ++index)
    jobs +=
        story_job(R"({"origin":"[p:x,y,z]#a##p#","a":["1","2","3","4","5","6","7"]})", "", index) +
        '\n';
  std::map<std::string, double> counts;
  for_each_line(answer(jobs), [&](std::string_view line) {
    ++counts[std::string(line.substr(line.find("\"text\"")))];
  });
  ASSERT_EQ(counts.size(), 21U);
  double chi_square = 0;
  for (const auto& [text, count] : counts) chi_square += (count - 1000) * (count - 1000) / 1000;
  EXPECT_LT(chi_square, 45);  // One fair seed in a thousand gives more.
}

TEST(Grammar, LabelsFollowModifiersAndPushes) {
  EXPECT_EQ(labelled(R"({"origin":"é #pet.a# #pet.s.capitalize#","pet":"ox"})", R"("pet")"),
            concat("é an ox Oxen [", label("pet", 5, 7), ',', label("pet", 8, 12), ']'));
  EXPECT_EQ(
      labelled(R"({"origin":"[it:#big#]#it.s#!#it.replace(b,bb)#","big":"big #pet#","pet":"fly"})",
               R"(["pet","big"])"),
      concat("big flies!bbig fly [", label("big", 0, 9), ',', label("pet", 4, 9), ',',
             label("big", 10, 18), ',', label("pet", 15, 18), ']'));
  EXPECT_EQ(labelled(R"({"origin":"[#pet#][unused:#pet#]a","pet":"ox"})", R"("pet")"), "a []");
}

std::string chain(int depth, std::string_view before, std::string_view after,
                  std::string_view last) {
  std::string grammar = R"({"origin":"#r1#")";
  for (int n = 1; n < depth; ++n) {
    const std::string next = concat("#r", n + 1, '#');
    grammar += concat(",\"r", n, "\":\"", before == "twice" ? next : before, next, after, '"');
  }
  return concat(grammar, ",\"r", depth, "\":\"", last, "\"}");
}

TEST(Grammar, RulesNestAThousandDeep) {
  for (const std::string_view after : {"", "."}) {
    EXPECT_EQ(error_of(story_job(chain(1000, "", after, "end"))), "");
    EXPECT_THAT(error_of(story_job(chain(1001, "", after, "end"))), HasSubstr("1000 deep"));
  }
  EXPECT_EQ(field(story_job(chain(1000, "[v:", "]#v#", "end")), "text"), "end");
  EXPECT_THAT(error_of(story_job(chain(50'000, "", "", "end"))), StartsWith("too_large"));
}

TEST(Grammar, EndlessAndExplodingOnesAreTooLarge) {
  const auto error_from = [](std::string_view grammar) { return error_of(story_job(grammar)); };
  EXPECT_THAT(error_from(R"({"origin":"#a#","a":["#b#","x#a#"],"b":"#a#"})"),
              HasSubstr("too_large: line 1: no story can end"));
  EXPECT_THAT(error_from(chain(60, "twice", "", "")), HasSubstr("even the shortest story"));
  EXPECT_THAT(error_from(chain(15, "twice", "", std::string(2000, 'x'))), HasSubstr("16 MiB"));
  EXPECT_THAT(error_from(R"({"origin":"[x:a]#more#","more":"[x:#x##x#]#more#[more:POP]"})"),
              HasSubstr("16 MiB"));
  EXPECT_THAT(error_from(chain(40, "[v:", "]#v.replace(,ab)#", "x")), StartsWith("too_large"));
  EXPECT_THAT(error_from(chain(22, "twice", "", "[a:b][a:POP]")), StartsWith("too_large"));
  EXPECT_THAT(error_of(story_job(chain(22, "twice", "", ""), R"(,"label":"r22")")),
              HasSubstr("1000000 labels"));
  const std::string name(1000, 'n');
  std::string long_labels = chain(16, "twice", "", concat('#', name, '#'));
  long_labels.insert(1, concat('"', name, R"(":"",)"));
  EXPECT_THAT(error_of(story_job(long_labels, concat(R"(,"label":")", name, '"'))),
              HasSubstr("16 MiB"));
  EXPECT_THAT(told(std::string(100, '[') + std::string(100, ']')), HasSubstr("64 deep"));
}

TEST(Grammar, AClassicJobMayUseTheNamesOfItsOptions) {
  EXPECT_EQ(answer(R"({"type":"story","seed":1,"rule":2,"label":"cat","lenient":"no"})"),
            answer(R"({"type":"story","seed":1})"));
}

TEST(Grammar, AJobIsWrittenAgainWithItsGrammar) {
  for (const char* grammar : {R"({"a":["#b#"],"note":[{}]})", R"("questions")"}) {
    const std::string job = story_job(grammar, R"(,"rule":"a","label":"b","lenient":true)", 1);
    EXPECT_EQ(answer(job, {}, 1, "jobs"), concat(R"({"id":null,)", job.substr(1), '\n'));
  }
}

}  // namespace
}  // namespace puzzlemill::test
