#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"

namespace puzzlemill::cli {

inline constexpr int kSucceeded = 0;
inline constexpr int kSomeJobFailed = 1;
inline constexpr int kCouldNotRun = 2;
inline constexpr std::string_view kExitStatuses =
    "0 if every job succeeded, 1 if some failed and the rest were answered,\n"
    "2 for wrong usage or failed input or output.";

class UsageError : public std::runtime_error {
 public:
  template <class... Values>
  explicit UsageError(fmt::format_string<Values...> message, Values&&... values)
      : std::runtime_error(fmt::format(message, std::forward<Values>(values)...)) {}
};

struct Option {
  std::string_view name;   ///< Such as "--output".
  char letter;             ///< Or 0.
  std::string_view value;  ///< What help calls its value. A flag has none.
  std::string_view help;
  bool repeats = false;
};
using Options = std::vector<Option>;

Options all_of(std::initializer_list<Options> groups);

/// What the user typed after a command's name. Options go by their long names.
struct Arguments {
  [[nodiscard]] bool has(std::string_view name) const { return values.contains(name); }
  [[nodiscard]] std::span<const std::string> all(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name, std::string_view otherwise = "") const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least,
                                                    std::uint64_t most) const;
  /// One of some words; the first unless the user said.
  [[nodiscard]] std::string choice(std::string_view name,
                                   const std::vector<std::string_view>& words) const;

  std::string_view command;
  std::map<std::string_view, std::vector<std::string>> values;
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
Command hangman_command();
Command story_command();
Command generate_command();
Command compare_command();
Command strategies_command();

/// Which of the words was typed. If none, it throws, and names the option or command `taker`.
std::size_t index_among(std::span<const std::string_view> words, std::string_view typed,
                        std::string_view taker);

}  // namespace puzzlemill::cli
