#include "cli/command.hpp"

#include "text/arguments.hpp"

namespace puzzlemill::cli {

std::span<const Command> commands() {
  static const std::vector<Command> kCommands = {
      run_command(),   solve_command(),    repair_command(),  hangman_command(),
      story_command(), generate_command(), compare_command(), strategies_command(),
  };
  return kCommands;
}

Options all_of(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

std::span<const std::string> Arguments::all(std::string_view name) const {
  const auto found = values.find(name);
  return found == values.end() ? std::span<const std::string>() : found->second;
}

std::string Arguments::text(std::string_view name, std::string_view otherwise) const {
  return all(name).empty() ? std::string(otherwise) : all(name).back();
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  if (!has(name)) return std::nullopt;
  return text::number_within(text(name), least, most, name);
}

std::string Arguments::choice(std::string_view name,
                              const std::vector<std::string_view>& words) const {
  const std::string word = text(name, words.front());
  return std::string(words[text::index_among(words, word, name)]);
}

}  // namespace puzzlemill::cli
