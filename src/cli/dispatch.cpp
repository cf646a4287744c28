#include "cli/dispatch.hpp"

#include <CLI/CLI.hpp>
#include <iostream>

#include "base/version.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/output_names.hpp"
#include "text/printable.hpp"

namespace puzzlemill::cli {
namespace {

constexpr int kHelpColumn = 28;

void print_overview(std::ostream& out) {
  out << "puzzlemill solves, checks and makes word puzzles in bulk.\n\n"
         "Usage: puzzlemill COMMAND [OPTIONS]\n\nCommands:\n";
  for (const Command& command : commands()) {
    out << "  " << std::left << std::setw(12) << command.name << command.summary << '\n';
  }
  out << "\nExamples:\n"
         "  puzzlemill run jobs.ndjson -o results.ndjson\n"
         "  puzzlemill solve puzzle.txt\n"
         "  puzzlemill hangman BOAT ATG\n"
         "  puzzlemill run --help\n\n"
         "Exit status: "
      << kExitStatuses << '\n';
}

const Command& command_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  const std::string hint = suggestion(name, names);
  throw UsageError("there is no command {}{}", text::quoted(name),
                   hint.empty() ? fmt::format("; the commands are {}", join(names, ", ")) : hint);
}

/// Every value stays a string here, because CLI11 wraps and saturates numbers.
void declare(const Command& command, CLI::App& app) {
  auto formatter = std::make_shared<CLI::Formatter>();
  formatter->column_width(kHelpColumn);
  app.set_help_flag();  // It is added again, to come last.
  app.formatter(formatter)->allow_extras()->footer(fmt::format("Examples:\n{}", command.examples));
  for (const Option& option : command.options) {
    const std::string names =
        option.letter != 0 ? fmt::format("-{},{}", option.letter, option.name) : option.name;
    const std::string& help = option.help;
    CLI::Option* added = option.value.empty() ? app.add_flag(names, help)->disable_flag_override()
                                              : app.add_option(names, CLI::callback_t(), help);
    added->option_text(option.value.empty() ? " " : option.value);
    added->group(std::string(option.heading));
    if (option.repeats) added->take_all();
  }
  app.set_help_flag("-h,--help", "Show this help")->group(std::string(kRunning));
}

void take_operands(const Command& command, const std::vector<std::string>& rest,
                   Arguments& arguments) {
  bool options_ended = false;
  for (const std::string& word : rest) {
    if (!options_ended && word == "--") {
      options_ended = true;
    } else if (!options_ended && word.size() > 1 && word[0] == '-') {
      std::vector<std::string_view> names;
      names.reserve(command.options.size());
      for (const Option& option : command.options) names.push_back(option.name);
      throw UsageError("{} has no option {}{}", command.name, text::quoted(word),
                       suggestion(word.substr(0, word.find('=')), names));
    } else {
      arguments.operands.push_back(word);
    }
  }
  const std::size_t count = arguments.operands.size();
  if (count < command.least_operands)
    throw UsageError("{} needs {}", command.name, command.operands);
  if (count > command.most_operands) {
    throw UsageError("{} did not expect {}", command.name,
                     text::quoted(arguments.operands[command.most_operands]));
  }
}

int run(const Command& command, std::vector<std::string> words) {
  CLI::App app(fmt::format("{}\n", command.summary), fmt::format("puzzlemill {}", command.name));
  declare(command, app);
  std::reverse(words.begin(), words.end());
  try {
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    std::string help = app.help();
    // CLI11 leaves two empty lines between headings.
    for (std::size_t at = 0; (at = help.find("\n\n\n", at)) != kNowhere;) help.erase(at, 1);
    constexpr std::string_view kOptions = "[OPTIONS]";
    std::cout << help.insert(help.find(kOptions) + kOptions.size(),
                             fmt::format(" {}", command.operands));
    return kSucceeded;
  } catch (const CLI::ParseError& error) {
    throw UsageError("{}", text::printable(error.what()));
  }
  Arguments arguments;
  arguments.command = &command;
  for (const Option& option : command.options) {
    const CLI::Option* parsed = app.get_option(option.name);
    if (parsed->count() > 0) arguments.values[option.name] = parsed->results();
  }
  take_operands(command, app.remaining(), arguments);
  heed_output_names(arguments);
  return command.run(arguments);
}

int choose_and_run(const std::vector<std::string>& words) {
  if (words.empty()) return print_overview(std::cerr), kCouldNotRun;
  if (words[0] == "help" && words.size() > 1) return run(command_named(words[1]), {"--help"});
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    return print_overview(std::cout), kSucceeded;
  }
  if (words[0] == "--version")
    return std::cout << "puzzlemill " << release_number() << '\n', kSucceeded;
  return run(command_named(words[0]), {words.begin() + 1, words.end()});
}

}  // namespace

int dispatch(std::span<char*> words) {
  try {
    return choose_and_run({words.begin(), words.end()});
  } catch (const UsageError& error) {
    say(error.what());
    std::cerr << "Add --help to see the options and some examples.\n";
  } catch (const std::bad_alloc&) {
    say("out of memory");
  } catch (const std::exception& error) {
    say(text::printable(error.what()));
  }
  return kCouldNotRun;
}

}  // namespace puzzlemill::cli
