#include <fstream>
#include <map>
#include <regex>
#include <sstream>

#include "support/jobs.hpp"
#include "support/shell.hpp"

// The files in cases/ hold puzzle files and what `solve` must read in them. A case is:
//   === what it shows | FILE [FLAG...]
//   the file's lines, and after "--- NAME" those of another
//   --> ROW/ROW WORD,WORD     for each puzzle
//   --! a part of the message     if something is refused
namespace puzzlemill::test {
namespace {

struct Case {
  std::string name;
  std::string arguments;
  std::map<std::string, std::string> files = {};
  std::string puzzles = {};
  std::string message = {};
};

std::vector<Case> cases_in(std::string_view file) {
  std::stringstream bytes;
  bytes << std::ifstream(concat(PUZZLEMILL_SOURCE_DIR "/tests/importers/cases/", file, ".cases"))
               .rdbuf();
  std::string text = bytes.str();
  for (const auto& [mark, grid] : std::map<std::string, std::string>{
           {"\\{grid\\}", "CATSW\nOXDIO\nWOXFL\nGHENF"},
           {"\\{spaced\\}", "C A T S W\nO X D I O\nW O X F L\nG H E N F"},
           {"\\{commas\\}", "C,A,T,S,W\nO,X,D,I,O\nW,O,X,F,L\nG,H,E,N,F"},
           {"\\{rows\\}", "CATSW/OXDIO/WOXFL/GHENF"}})
    text = std::regex_replace(text, std::regex(mark), grid);
  std::vector<Case> cases;
  std::string name;
  for_each_line(text, [&](std::string_view line) {
    const std::string rest(line.substr(std::min<std::size_t>(4, line.size())));
    if (line.starts_with("=== ")) {
      cases.push_back({rest.substr(0, rest.find(" | ")), rest.substr(rest.find(" | ") + 3)});
      name = split(cases.back().arguments, ' ')[0];
    } else if (line.starts_with("--- ")) {
      name = rest;
    } else if (line.starts_with("--> ")) {
      cases.back().puzzles.append(rest).append("\n");
    } else if (line.starts_with("--! ")) {
      cases.back().message = rest;
    } else {
      cases.back().files[name].append(line).append("\n");
    }
  });
  return cases;
}

class Reading : public testing::TestWithParam<const char*> {};

TEST_P(Reading, EachCaseGivesItsPuzzlesWithEitherLineEnd) {
  const std::vector<Case> cases = cases_in(GetParam());
  ASSERT_GT(cases.size(), 9U);
  for (const Case& one : cases) {
    for (const char* line_end : {"\n", "\r\n"}) {
      const Shell shell;
      for (const auto& [name, text] : one.files)
        shell.write(name, std::regex_replace(text, std::regex("\n"), line_end));
      const Outcome outcome =
          shell(concat("puzzlemill solve ", one.arguments, " --format jobs >jobs"));
      const Outcome read = shell(
          R"jq(jq -r '[(.grid | map(if type == "array" then join(",") else . end) | join("/")), (.words // empty | join(","))] | join(" ")' jobs)jq");
      EXPECT_EQ(read.out, one.puzzles) << one.name;
      EXPECT_EQ(outcome.status, one.message.empty() ? 0 : 1) << one.name;
      EXPECT_THAT(outcome.err, HasSubstr(one.message)) << one.name;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Files, Reading, testing::Values("lists", "tables", "pages", "json"),
                         [](const auto& one) { return std::string(one.param); });

}  // namespace
}  // namespace puzzlemill::test
