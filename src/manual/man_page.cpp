#include <utility>

#include "base/version.hpp"
#include "cli/command.hpp"
#include "manual/manual.hpp"

namespace puzzlemill::manual {
namespace {

std::string escaped(std::string_view text) {
  std::string roff;
  for (const char byte : text) {
    switch (byte) {
      case '\\': roff += R"(\e)"; break;
      case '-': roff += R"(\-)"; break;
      case '\'': roff += R"(\(aq)"; break;
      case '`': roff += R"(\(ga)"; break;
      default: roff += byte;
    }
  }
  return roff;
}

std::string section_of(const cli::Command& command) {
  std::string roff = fmt::format(".SS puzzlemill {} {}\n{}.\n", command.name, command.operands,
                                 escaped(command.summary));
  std::string_view heading;
  for (const cli::Option& option : command.options) {
    if (std::exchange(heading, option.heading) != option.heading)
      roff += fmt::format(".PP\n{}:\n", escaped(heading));
    const std::string letter = option.letter != 0 ? fmt::format("-{}, ", option.letter) : "";
    roff += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n",
                        escaped(fmt::format("{}{}", letter, option.name)), escaped(option.value),
                        join(split(option.help, '\n'), "\n.br\n", escaped));
  }
  return fmt::format("{}.PP\n.EX\n{}\n.EE\n", roff, escaped(command.examples));
}

}  // namespace

std::string man_page() {
  return fmt::format(R"(.TH PUZZLEMILL 1 "" "puzzlemill {}" "User Commands"
.SH NAME
puzzlemill \- solve, check and make word puzzles in bulk
.SH SYNOPSIS
.B puzzlemill
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
A job is a JSON object: a word search, a game of hangman or a story. Each job gets one line of
JSON as its result, in order, and a bad job costs only itself. Results go to standard output, and
all else to standard error.
.SH COMMANDS
{}.SH EXIT STATUS
{}
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set, answers on a terminal are not coloured.
.SH FILES
Under the prefix where the program is installed:
.TP
.I share/doc/puzzlemill
The full manual, with every field of jobs and results.
.TP
.I share/puzzlemill
Story themes, JSON Schemas and samples.
.SH SEE ALSO
.B puzzlemill\-dask \-\-help
)",
                     release_number(), join(cli::commands(), "", section_of), cli::kExitStatuses);
}

}  // namespace puzzlemill::manual
