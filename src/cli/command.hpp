#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "base/usage_error.hpp"
#include "text/arguments.hpp"

namespace puzzlemill::cli {

inline constexpr int kSucceeded = 0;
inline constexpr int kSomeJobFailed = 1;
inline constexpr int kCouldNotRun = 2;
inline constexpr std::string_view kExitStatuses =
    "0 if every job succeeded, 1 if some failed and the rest were answered,\n"
    "2 for wrong usage or failed input or output.";

struct Option {
  std::string name;   ///< Such as "--output".
  char letter;        ///< Or 0.
  std::string value;  ///< What help calls its value. A switch has none.
  std::string help;
  bool repeats = false;
  std::vector<std::string_view> choices = {};  ///< For completion, unless `value` lists them.
  std::string_view heading = {};               ///< What help lists it under.
};
using Options = std::vector<Option>;

// The headings that several commands have.
inline constexpr std::string_view kInput = "Input";
inline constexpr std::string_view kSearching = "Searching";
inline constexpr std::string_view kChecking = "Checking";
inline constexpr std::string_view kOutput = "Output";
inline constexpr std::string_view kRunning = "Running";

/// Puts some options under a heading.
Options titled(std::string_view heading, Options options);

/// Gathers the options of each heading where its first one is. Those of kRunning come last.
Options all_of(std::initializer_list<Options> parts);

struct Command;

/// What the user typed after a command's name.
struct Arguments : text::Arguments {
  const Command* command = nullptr;
  std::vector<std::string> operands;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view operands;  ///< As help shows them, such as "[FILE...]".
  std::size_t least_operands;
  std::size_t most_operands;
  Options options;
  std::string_view examples;
  int (*run)(const Arguments& arguments);
};

inline constexpr std::size_t kAnyNumber = SIZE_MAX;

std::span<const Command> commands();

Command run_command();
Command solve_command();
Command repair_command();
Command hangman_command();
Command story_command();
Command make_command();
Command print_command();
Command generate_command();
Command compare_command();
Command strategies_command();

}  // namespace puzzlemill::cli
