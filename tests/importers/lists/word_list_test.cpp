#include "importers/lists/word_list.hpp"

#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

/// The entries and, after a '#', what was left out; or the cause of a refusal.
std::string read(std::string_view text) {
  importers::WordList list;
  if (const Problem problem = read_word_list(text, list)) return problem.cause();
  const std::string dropped = join(list.entries.dropped, ", ");
  return join(std::move(list).words(), "|") + (dropped.empty() ? "" : " # " + dropped);
}

TEST(WordList, ALineIsAnEntry) {
  for (const char* entries :
       {"key|lock|no way", "answer|solution|word", "Mission: Impossible|Jaws|Alien",
        "101 Dalmatians|Bambi|1984", "Dune: Part Two|Spider-Man - Homecoming|Jaws",
        "Washington, D.C.|Boston", "Eat, Pray, Love|Up|Jaws", "3.14|2.718", "AC/DC|Queen|Yes",
        "and/or|his/her", "Apollo 11|Apollo 13|Gemini 4", "NASA rocket|USB cable", "R2-D2|C-3PO",
        "no way", "trick or treat|rock and roll", "🐱🐶|🦉🦉", "#one|#two", "The Lord of the Rings",
        "St. Louis|Mt. Everest"}) {
    std::string lines = entries;
    std::ranges::replace(lines, '|', '\n');
    EXPECT_EQ(read(lines), entries);
  }
}

TEST(WordList, WhatRunsThroughTheListIsDroppedAndNamed) {
  for (const auto& [text, dropped] : std::initializer_list<std::pair<const char*, const char*>>{
           {"3\nowl/SM\nhen/M po:noun\nelk\n", "count, Hunspell flags"},
           {"owl/SM\nhen/12,7\nelk\n", "Hunspell flags"},
           {"3\nowl\nhen\nelk", "count"},
           {"owl 900\nhen 80\nelk 7", "numbers"},
           {"  900 owl\n   80 hen\n    7 elk", "numbers"},
           {"1\towl\t0.5\n2\then\t0.3\n3\telk\t0.1", "numbers"},
           {"owl,900\nhen,80\nelk,7", "numbers"},
           {"token,zipf\nowl,4.1\nhen,3.9\nelk,3.2", "numbers"},
           {"1. owl\n2. hen\n3. elk", "numbers"},
           {"Spelling\n1. owl\n2. hen\nHard ones\n1. elk", "headings, numbers"},
           {"owl - hoots\nhen – clucks\nelk - bugles", "clues"},
           {"owl [aul] n.\nhen [hen] n.\nelk [elk] n.", "clues"},
           {"owl AW1 L\nhen HH EH1 N\nelk EH1 L K", "definitions"},
           {"id,title,genres\n1,owl,a|b\n2,hen,c\n3,elk,d|e|f", "header, other columns"},
           {"1. owl 2. hen 3. elk", "numbers"},
           {"rank,word,count\n1,owl,9\n2,hen,8\n3,elk,7", "header, other columns"},
           {"| Word | Clue |\n|---|---|\n| owl | Hoots |\n| hen | Clucks |\n| elk | Bugles |",
            "header, other columns"},
           {"owl - a bird, at night\nhen - it clucks\nelk - a deer", "clues"},
           {"owl: a bird\nhen: it clucks\nelk: a deer", "clues"},
           {"owl (noun)\nhen (noun)\nelk (noun)", "clues"},
           {"owl\ta night bird\nhen\ta female bird\nelk\ta big deer", "clues"},
           {"Birds: owl, hen\nDeer: elk", "labels"},
           {"Birds:\nowl\nhen\n\nDeer:\nelk", "headings"},
           {"Week 3\n\nowl\nhen\nelk", "title"},
           {"Animals\n=======\nowl\nhen\nelk", "title"},
           {"Words\nowl\nhen\nelk", "title"},
           {"# wild ones\nowl\nhen\nelk", "comments"}}) {
    EXPECT_EQ(read(text), concat("owl|hen|elk # ", dropped)) << text;
  }
  EXPECT_EQ(read("OWL a night bird [n -S]\nOWLS <owl=n> [n]\nELK a deer (big) [n -S]"),
            "OWL|OWLS|ELK # definitions");
}

TEST(WordList, OtherLayoutsGiveTheSameEntries) {
  for (const char* text :
       {"owl, hen, elk",
        "owl;hen;elk\n",
        "owl hen elk",
        "owl, hen, and elk.",
        "owl, hen,\nelk",
        "owl  hen\nelk",
        "owl、hen、elk",
        "\"owl\",\n\"hen\",\n\"elk\"",
        "owl,,\nhen,,\n,,\nelk,,",
        "\"owl, hen, elk\",,",
        "['owl', 'hen', 'elk']",
        "- owl\n- hen\n- elk",
        "• owl • hen • elk",
        "\n owl \r\n\r\nhen\relk",
        "<ul><li>owl<li>hen<li>elk</ul>",
        R"(["owl","hen","elk"])",
        R"({"owl":1,"hen":1,"elk":1})",
        R"({"owl":"hoots","hen":"clucks","elk":"bugles"})",
        R"([{"Word":"owl"},{"text":"hen"},{"name":"elk"}])",
        R"([["owl",9],["hen",8],["elk",7]])",
        R"({"about":"Animals","animals":["owl","hen","elk"]})",
        R"({"tags":["wild"],"words":["owl","hen","elk"]})",
        R"({"about":"x","all":[{"animal":"owl","hex":"#FAB"},{"animal":"hen"},{"animal":"elk"}]})",
        R"({"owl":["a bird"],"hen":["it clucks"],"elk":["a deer"]})",
        "owl - hen - elk",
        R"({"birds":["owl","hen"],"deer":["elk"]})",
        "{\"word\":\"owl\"}\n{\"word\":\"hen\"}\n{\"word\":\"elk\"}\n"}) {
    EXPECT_EQ(read(text), "owl|hen|elk") << text;
  }
  EXPECT_EQ(read("ox       sea lion\nhen      yak\nanteater emu"),
            "ox|sea lion|hen|yak|anteater|emu");
}

TEST(WordList, WhatHasNoEntryIsRefused) {
  for (const char* text : {"", " \n---\n", "Words:\n", "[]", "..."})
    EXPECT_EQ(read(text), "found no words in it") << text;
  EXPECT_THAT(read(R"(["owl", "hen")"), HasSubstr("not valid JSON"));
  EXPECT_THAT(read(R"(["owl", 3])"), HasSubstr("item 2"));
  EXPECT_THAT(read("const words = [\n'owl'];"), HasSubstr("source code"));
}

TEST(WordList, EveryFlagUsesTheOneReaderAndTellsOnce) {
  const Shell shell;
  shell.write("list", "3\nowl/SM\nhen/M\nelk\n");
  shell.write("bare", "owl\nhen\nelk\n");
  shell.write("none", "\n");
  shell.write("grid", "O W L\nH E N\n");
  for (const char* command :
       {"solve grid grid --format ndjson --dictionary", "solve grid grid --format ndjson --words",
        "generate wordsearch --seed 1 -n 9 --word-count 3 --words",
        "generate wordsearch --seed 1 -n 99 --avoid"}) {
    const Outcome outcome = shell(concat("puzzlemill ", command, " list"));
    EXPECT_EQ(outcome.out, shell(concat("puzzlemill ", command, " bare")).out);
    EXPECT_EQ(
        outcome.err,
        "puzzlemill: list: left out its count and Hunspell flags; the first entry is 'owl'\n");
    EXPECT_EQ(shell(concat("puzzlemill ", command, " none")).status, 2);
  }
}

}  // namespace
}  // namespace puzzlemill::test
