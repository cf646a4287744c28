#include <set>

#include "story/text_hash.hpp"
#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

using testing::ContainsRegex;

class Corpus : public testing::Test {
 protected:
  Corpus() {
    std::string pets;
    for (int pet = 0; pet < 300; ++pet) pets += concat(pet > 0 ? "," : "", "\"owl", pet, '"');
    shell.write("pets.json", concat(R"({"origin":["#name# \"#pet.a#\"","#pet.s# #pet#"],)",
                                    R"("name":["Zoë","Bo","Bo"],"pet":[)", pets, "]}"));
  }

  std::string pets(std::string_view flags) const {
    const Outcome outcome = shell(concat("puzzlemill story --grammar pets.json --seed 5 ", flags));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  }

  Outcome with(std::string_view grammar, std::string_view flags = "") const {
    shell.write("g.json", grammar);
    return shell(concat("puzzlemill story --grammar g.json --seed 5 ", flags));
  }

  Shell shell;
};

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  for_each_line(text, [&](std::string_view line) {
    if (!line.empty()) lines.emplace_back(line);
  });
  return lines;
}

// Released stories may never change.
TEST_F(Corpus, SeededStoriesArePinned) {
  const auto digest = [&](std::string_view flags) {
    const Outcome outcome = shell(concat("puzzlemill story --seed 7 --format ndjson ", flags));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return fmt::format("{:016x}", story::hash_of(outcome.out));
  };
  EXPECT_EQ(pets("-n 3"), "owl199s owl149\n\nZoë \"an owl279\"\n\nowl240s owl76\n");
  EXPECT_EQ(digest("-n 3000 --grammar bedtime --label hero,ending"), "710e390bf68caaf5");
  EXPECT_EQ(digest("-n 3000 --grammar not-mine --split a=.5,b=.5 --hold-out thing"),
            "f76993cf2b6f0b32");
  EXPECT_EQ(digest("-n 3000 --grammar questions --start 9007199254737992"), "13df5296cd7e9f23");
  EXPECT_EQ(digest("-n 3000 --grammar " PUZZLEMILL_SOURCE_DIR "/bench/voyages.json"),
            "fc80cb5081ea8964");
  EXPECT_EQ(digest("-n 3000 --grammar pets.json --unique --split a=.5,b=.5"), "791da08a5916a6d2");
  EXPECT_EQ(digest("-n 3000 --refusals 1 --split a=.8,b=.2 --hold-out part"), "e8dc4c821d339494");
  // Every word of the built-in list goes through each modifier.
  ASSERT_EQ(shell(R"(jq -Rn '{origin: "#w.a# #w.s# #w.ed#", w: [inputs]}' data/words.txt >w.json)")
                .status,
            0);
  EXPECT_EQ(digest("-n 30000 --grammar w.json"), "da1dd52a1fb7cb87");
}

TEST_F(Corpus, ItsResultsAreThoseOfItsJobs) {
  for (const char* start : {"0", "990", "9007199254740970"}) {
    const std::string results =
        pets(concat("-n 20 --label pet,name --format ndjson --start ", start));
    shell.write("results.ndjson", results);
    EXPECT_EQ(shell("jq -c --slurpfile g pets.json '{id, type, seed, index, grammar: $g[0]}' "
                    "results.ndjson | puzzlemill run --label pet,name -j 3")
                  .out,
              results);
  }
}

TEST_F(Corpus, UniqueKeepsTheFirstOfEachTextOnAnyThreads) {
  std::set<std::string> seen;
  std::vector<std::string> firsts;
  std::size_t before_start = 0;
  std::size_t index = 0;
  for (const std::string& text : lines_of(pets("-n 9000"))) {
    if (seen.insert(text).second) firsts.push_back(text);
    if (++index == 1000) before_start = firsts.size();
  }
  for (const char* threads : {"1", "5"}) {
    EXPECT_EQ(pets(concat("--unique -n ", firsts.size(), " -j ", threads)),
              join(firsts, "\n\n") + '\n');
    EXPECT_EQ(pets(concat("--unique -n 2000 --start 1000 -j ", threads)),
              join(std::span(firsts).subspan(before_start, 2000), "\n\n") + '\n');
  }
  EXPECT_EQ(pets("--unique -n 0"), "");
}

TEST_F(Corpus, WhatWasFoundStaysWhenStoriesDryUp) {
  const Outcome dry = with(R"({"origin":["a","b","b"]})", "--unique -n 3 -o out.txt.gz");
  EXPECT_EQ(dry.status, 2);
  EXPECT_THAT(dry.err, HasSubstr("after 2 different"));
  EXPECT_EQ(shell("zcat out.txt.gz | sort").out, "\na\nb\n");
  EXPECT_EQ(with(R"({"origin":""})", "--max-bytes 5 -o /dev/null").status, 2);
}

TEST_F(Corpus, MaxBytesStopsBeforeTheStoryThatWouldPassIt) {
  const std::vector<std::string> all = lines_of(pets("-n 3000"));
  const std::size_t bytes = join(std::span(all).first(2500), "").size();
  EXPECT_EQ(lines_of(pets(concat("-j 3 --max-bytes ", bytes))).size(), 2500U);
  EXPECT_EQ(lines_of(pets(concat("-j 3 --max-bytes ", bytes - 1))).size(), 2499U);
  EXPECT_EQ(lines_of(pets(concat("-n 7 --max-bytes ", bytes))).size(), 7U);
  const Outcome few = shell("puzzlemill story --refusals 0 --max-bytes 999999 --format ndjson");
  EXPECT_EQ(lines_of(few.out).size(), 2375U);
  EXPECT_EQ(few.status, 2);
  EXPECT_THAT(few.err, HasSubstr("ran out after 2375"));
}

TEST_F(Corpus, LargeStoriesAreSelectedAlike) {
  const std::string grammar =
      concat(R"({"origin":"#n##n#)", std::string(300'000, '.'), R"(","n":[1,2,3,4,5,6,7,8,9]})");
  EXPECT_EQ(with(grammar, "-n 150 --label n --format ndjson -j 3 --max-bytes 99999999 | cksum").out,
            with(grammar, "-n 150 --label n --format ndjson | cksum").out);
}

TEST_F(Corpus, EachSplitGetsItsFile) {
  constexpr std::string_view kSplit = "-n 4000 -j 3 --split train=0.7,test=0.3 ";
  pets(concat(kSplit, "-o all.ndjson"));
  pets(concat(kSplit, "-o '{split}.ndjson.zst'"));
  pets(concat(kSplit, "-o '{split}.txt'"));
  for (const std::string_view name : {"train", "test"}) {
    const std::string select = concat("jq -cr 'select(.split == \"", name, "\")");
    EXPECT_EQ(shell(concat("zstdcat ", name, ".ndjson.zst")).out,
              shell(select + "' all.ndjson").out);
    EXPECT_EQ(shell.read(concat(name, ".txt")),
              join(lines_of(shell(select + ".text' all.ndjson").out), "\n\n") + '\n');
  }
  EXPECT_NEAR(static_cast<double>(lines_of(shell.read("test.txt")).size()), 1200, 200);
  EXPECT_EQ(shell("comm -12 <(sort -u train.txt) <(sort -u test.txt)").out, "\n");
}

TEST_F(Corpus, AHeldOutTextNeverReachesAnEarlierSplit) {
  const auto shared = [&](std::string_view flags, std::string_view pattern) {
    EXPECT_EQ(shell(concat("puzzlemill story --seed 1 -n 5000 --split a=.7,b=.3 -o '{split}.txt' ",
                           flags))
                  .status,
              0);
    // Those that are in b for their own sake are the ones that a lacks.
    const auto words = [&](char name) {
      return concat("<(grep -oE '", pattern, "' ", name, ".txt | sort -u)");
    };
    return lines_of(shell(concat("comm -13 ", words('a'), ' ', words('b'))).out).size();
  };
  EXPECT_NEAR(static_cast<double>(shared("--grammar pets.json --hold-out pet", "owl[0-9]+")), 90,
              25);
  EXPECT_GE(shared("--refusals 1 --hold-out property", "[a-z]+\\.$"), 2U);
  EXPECT_EQ(shared("--refusals 1", "[a-z]+\\.$"), 0U);
}

TEST_F(Corpus, StatisticsCountEachSplit) {
  EXPECT_THAT(
      with(R"({"origin":"Aé, it's aé aé."})",
           "-n 900 -j 3 --stats --split only=1,none=0 -o '{split}'")
          .err,
      ContainsRegex("only +900 +16200 +3600 +3\nnone +0 +0 +0 +0\nall +900 +16200 +3600 +3\n"
                    ".*no story went to 'none'"));
}

TEST_F(Corpus, Possibilities) {
  const auto of = [&](std::string_view grammar) { return with(grammar, "--possibilities").out; };
  EXPECT_EQ(pets("--possibilities"), "90900\n");
  std::string tags;
  for (int count = 0; count < 70; ++count) tags += "#a#";
  EXPECT_EQ(of(concat(R"({"a":[0,1],"origin":")", tags, "\"}")), "1180591620717411303424\n");
  EXPECT_EQ(of(R"({"origin":["a","#origin#"]})"), "endless\n");
  EXPECT_EQ(of(R"({"origin":"a","unused":"#unused#"})"), "1\n");
  EXPECT_EQ(of(R"({"origin":"[b:#a#]#b##b#","a":[1,2,3]})"), "at most 3\n");
  EXPECT_EQ(shell("puzzlemill story --possibilities --refusals 1 --distinct").out, "1026000\n");
  std::string squares = R"({"origin":"#r0#","r40":[1,2])";
  for (int n = 0; n < 40; ++n) squares += concat(",\"r", n, "\":\"#r", n + 1, "##r", n + 1, "#\"");
  EXPECT_THAT(with(squares + "}", "--possibilities").err, HasSubstr("too_large"));
}

TEST_F(Corpus, FilesAsPeopleSaveThem) {
  for (const char* file :
       {"\xEF\xBB\xBF{\r\n\"origin\": [\"#a# \\\\#1\",],\r\n\"a\": \"it's\",\r\n}\r\n",
        "// Tales {\nvar rules = {\n origin: ['#a# \\#1'], /* \" */ a: `it's`\n};\nmodule.exports "
        "= rules;",
        "```json\n{\"by\": \"me\", \"grammar\": {\"origin\": \"it's \\\\#1\"}}\n```\n",
        "# Tales\nrules = {'origin': '#a# \\\\#1', 'a': ['it\\'s']}\n",
        "const g = tracery.createGrammar({origin: \"#a# \\\\#1\", a: \"it's\", note: {by: 1}});\n"
        "console.log(g.flatten('#origin#'));"}) {
    EXPECT_EQ(with(file).out, "it's #1\n") << file;
  }
  EXPECT_THAT(with("{\"origin\": [\"a\"\n\"b\"]}").err, HasSubstr("its line 2"));
  EXPECT_EQ(with("a = {origin: 'a'} /* open").status, 2);
  EXPECT_EQ(with("a = {origin: 'a'}; b = {origin: 'b'}").status, 2);
}

TEST_F(Corpus, ABadGrammarIsRefusedBeforeAnyStory) {
  shell.write("out.txt", "old");
  const Outcome typo = with(
      "{\n'note': {'a': ['b']},\n'origin': [\n'fine',\n'#naem#'],\n'name': 'Bo'}", "-o out.txt");
  EXPECT_EQ(typo.status, 2);
  EXPECT_EQ(typo.err,
            "puzzlemill: g.json: line 5: choice 2 of the rule 'origin' uses the unknown "
            "rule 'naem'; did you mean 'name'?\n");
  EXPECT_THAT(with(R"({"origin":"#a#[a:b]"})", "-o out.txt").err,
              HasSubstr("trial stories failed"));
  EXPECT_THAT(with(R"({"origin":"#origin#"})", "-o out.txt").err, HasSubstr("too_large"));
  for (const char* setter :
       {R"({"origin":"#set##a#","set":"[a:b]"})", R"({"origin":"[#set#]","set":"#a#","a":"b"})"})
    EXPECT_THAT(with(setter, "--split a=1 --hold-out set -o out.txt").err,
                HasSubstr("writes no text"));
  EXPECT_EQ(shell.read("out.txt"), "old");
  EXPECT_THAT(with(R"({"origin":"a"})", "-o g.json").err, HasSubstr("also an input"));
}

TEST_F(Corpus, AFailedStoryCostsOnlyItself) {
  constexpr std::string_view kRisky = R"({"origin":["fine","#deep#"],"deep":"#deep#"})";
  const Outcome results = with(kRisky, "-n 50 --format ndjson");
  EXPECT_EQ(results.status, 1);
  EXPECT_EQ(lines_of(results.out).size(), 50U);
  EXPECT_THAT(results.out, ContainsRegex(R"("error":"too_large: index [0-9]+: rules nest)"));
  EXPECT_EQ(with(kRisky, "-n 50 --format ndjson --max-bytes 999").out, results.out);
  for (const char* start : {"0", "1", "2", "3", "4", "5"})
    EXPECT_THAT(with(kRisky, concat("-n 9 --start ", start)).out, StartsWith("fine\n"));
  EXPECT_THAT(with(kRisky, "-n 1 --unique").out, "fine\n");
}

TEST_F(Corpus, AnyRuleMayBeTheStart) {
  EXPECT_THAT(
      with(R"({"a_name_too_long_for_a_short_string":"x"})",
           "--rule a_name_too_long_for_a_short_string --label a_name_too_long_for_a_short_string "
           "--format ndjson")
          .out,
      HasSubstr(R"({"rule":"a_name_too_long_for_a_short_string","start":0,"end":1})"));
}

TEST_F(Corpus, WhatTraceryDropsIsMentioned) {
  const Outcome outcome = with(R"({"origin":"x","origin":"[sic][url:http://a]#url#"})");
  EXPECT_EQ(outcome.out, "http\n");
  EXPECT_THAT(outcome.err, ContainsRegex("there twice.*writes nothing.*second colon"));
}

TEST_F(Corpus, FlagsThatWouldDoNothingAreRefused) {
  for (const char* flags :
       {"--grammar bedtime --agree", "--rule a", "--label thing --format ndjson",
        "--hold-out thing", "--grammar bedtime --label hero", "--split a=1",
        "--split a=1 --hold-out colour", "--grammar bedtim",
        "--grammar bedtime --label '' --format ndjson", "--theme pets.json"}) {
    const Outcome outcome = shell(concat("puzzlemill story ", flags));
    EXPECT_EQ(outcome.status, 2) << flags;
    EXPECT_EQ(outcome.out, "") << flags;
  }
}

TEST_F(Corpus, TheBuiltInGrammarsAreSound) {
  for (const char* name : {"bedtime", "not-mine", "questions"}) {
    const std::string stories =
        shell(concat("puzzlemill story --seed 1 -n 2000 --grammar ", name)).out;
    const Outcome of_file =
        shell(concat("puzzlemill story --seed 1 -n 2000 --grammar data/grammars/", name, ".json"));
    EXPECT_EQ(of_file.err, "");
    EXPECT_TRUE(of_file.out == stories);
    shell.write(name, stories);
    EXPECT_EQ(shell(concat("grep -E '  |^[a-z ]| $| [.,!?]|[.!?] [a-z]|[]#[(]' ", name)).out, "");
  }
  EXPECT_GT(std::stoi(shell("grep -oE '\\b[a-z]+' bedtime | sort -u | wc -l").out), 1500);
  EXPECT_EQ(
      shell("puzzlemill story --grammar questions -n 2000 --label answer --format ndjson | jq "
            "'. as {$text, labels: [$l]} | (.labels | length) == 1 and ($text | "
            "endswith(\"\\nAnswer: \" + $text[$l.start:$l.end]))' | sort -u")
          .out,
      "true\n");
}

}  // namespace
}  // namespace puzzlemill::test
