#include <filesystem>

#include "io/source.hpp"
#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

struct Example {
  /// A command that is meant to fail says so in a comment.
  [[nodiscard]] int status() const { return command.ends_with("# exits with 1") ? 1 : 0; }

  std::string command;
  std::string output;
};

/// In a `console` block, a line that starts with "$ " is a command, and the rest is its output.
std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  bool in_block = false;
  for_each_line(io::read_all(*io::open_file(page)), [&](std::string_view line) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      examples.push_back({std::string(line.substr(2)), ""});
    } else if (in_block) {
      examples.back().output += concat(line, '\n');
    }
  });
  return examples;
}

TEST(Docs, ExamplesPrintWhatTheyShow) {
  std::vector<std::string> pages = {PUZZLEMILL_SOURCE_DIR "/README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(PUZZLEMILL_SOURCE_DIR "/docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  std::size_t count = 0;
  for (const std::string& page : pages) {
    const Shell shell;
    for (const Example& example : examples_in(page)) {
      SCOPED_TRACE(page + ": " + example.command);
      const Outcome outcome = shell("set -o pipefail; " + example.command);
      EXPECT_EQ(outcome.out, example.output);
      EXPECT_EQ(outcome.status, example.status()) << outcome.err;
      ++count;
    }
  }
  EXPECT_GT(count, 5U);
}

}  // namespace
}  // namespace puzzlemill::test
