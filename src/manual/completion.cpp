#include <algorithm>
#include "cli/command.hpp"
#include "manual/manual.hpp"

namespace puzzlemill::manual {
namespace {

using Choices = std::span<const std::string_view>;

/// The words that an option or an operand may be, if they are known.
std::string choices_of(std::string_view value, Choices choices) {
  if (!choices.empty()) return join(choices, " ");
  return value.find('|') == std::string_view::npos ? "" : join(split(value, '|'), " ");
}

bool takes_files(std::string_view value) { return value.find("FILE") != std::string_view::npos; }

std::string names_of(const cli::Option& option, std::string_view separator) {
  return option.letter != 0 ? fmt::format("-{}{}{}", option.letter, separator, option.name)
                            : option.name;
}

std::string command_names() {
  return join(cli::commands(), " ", [](const cli::Command& command) { return command.name; });
}

std::string bash_offer(std::string_view value, Choices known = {}) {
  return takes_files(value) ? "compopt -o default"
                            : fmt::format("offer='{}'", choices_of(value, known));
}

std::string bash_case(const cli::Command& command) {
  std::string lines = fmt::format("    {})\n      case $before in\n", command.name);
  for (const cli::Option& option : command.options) {
    if (!option.value.empty())
      lines += fmt::format("        {}) {} ;;\n", names_of(option, " | "),
                           bash_offer(option.value, option.choices));
  }
  return fmt::format(
      "{}        *) if [[ $word == -* ]]; then offer='--help {}'; else {}; fi ;;\n      esac ;;\n",
      lines, join(command.options, " ", [](const cli::Option& option) { return option.name; }),
      bash_offer(command.operands));
}

/// For the inside of single quotes and of zsh's brackets.
std::string zsh_escaped(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '[' || byte == ']' || byte == ':') escaped += '\\';
    escaped += byte == '\n' ? "; " : byte == '\'' ? R"('\'')" : std::string(1, byte);
  }
  return escaped;
}

std::string zsh_action(std::string_view value, Choices known = {}) {
  const std::string choices = choices_of(value, known);
  return fmt::format(":{}:{}", zsh_escaped(value),
                     takes_files(value) ? "_files"
                     : choices.empty()  ? " "
                                        : '(' + choices + ')');
}

std::string zsh_case(const cli::Command& command) {
  std::string lines = fmt::format("  {})\n    _arguments '--help[Show the options]'", command.name);
  for (const cli::Option& option : command.options) {
    const std::string names = names_of(option, " ");
    for (const std::string_view name : split(names, ' ')) {
      lines += fmt::format(" \\\n      '{}{}[{}]{}'", option.repeats ? "*" : "", name,
                           zsh_escaped(option.help),
                           option.value.empty() ? "" : zsh_action(option.value, option.choices));
    }
  }
  return fmt::format(
      "{}{} ;;\n", lines,
      command.operands.empty() ? "" : " \\\n      '*" + zsh_action(command.operands) + '\'');
}

}  // namespace

std::string bash_completion() {
  return fmt::format(R"sh(# shellcheck shell=bash
_puzzlemill() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD-1]}} offer= command=
  ((COMP_CWORD == 1)) || command=${{COMP_WORDS[1]}}
  case $command in
    '' | help) offer='--help --version {}' ;;
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$word")
}}
complete -F _puzzlemill puzzlemill
)sh",
                     command_names(), join(cli::commands(), "", bash_case));
}

std::string zsh_completion() {
  const auto described = [](const cli::Command& command) {
    return fmt::format("\n    '{}:{}'", command.name, zsh_escaped(command.summary));
  };
  return fmt::format(R"sh(#compdef puzzlemill
if ((CURRENT == 2)); then
  local -a known=({})
  _describe command known
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)sh",
                     join(cli::commands(), "", described), join(cli::commands(), "", zsh_case));
}

}  // namespace puzzlemill::manual
