#include "cli/command.hpp"

#include <algorithm>

namespace puzzlemill::cli {

std::span<const Command> commands() {
  static const std::vector<Command> kCommands = {
      run_command(),     solve_command(),      repair_command(), make_command(),
      print_command(),   hangman_command(),    story_command(),  generate_command(),
      compare_command(), strategies_command(),
  };
  return kCommands;
}

Options titled(std::string_view heading, Options options) {
  for (Option& option : options) option.heading = heading;
  return options;
}

Options all_of(std::initializer_list<Options> parts) {
  Options all;
  for (const Options& part : parts) {
    for (const Option& option : part) {
      const auto last =
          std::ranges::find(all.rbegin(), all.rend(), option.heading, &Option::heading);
      all.insert(
          last != all.rend() ? last.base() : std::ranges::find(all, kRunning, &Option::heading),
          option);
    }
  }
  return all;
}

}  // namespace puzzlemill::cli
