#include "cli/command.hpp"

namespace puzzlemill::cli {

std::span<const Command> commands() {
  static const std::vector<Command> kCommands = {
      run_command(),     solve_command(),      repair_command(), make_command(),
      print_command(),   hangman_command(),    story_command(),  generate_command(),
      compare_command(), strategies_command(),
  };
  return kCommands;
}

Options all_of(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

}  // namespace puzzlemill::cli
