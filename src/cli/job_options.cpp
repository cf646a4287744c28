#include "cli/job_options.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "cli/console.hpp"
#include "engine/arguments/jobs.hpp"
#include "io/decode.hpp"
#include "io/source.hpp"
#include "text/printable.hpp"

namespace puzzlemill::cli {
namespace {

/// The usual one first.
std::vector<std::string_view> format_names(std::string_view usual) {
  std::vector<std::string_view> names = {usual};
  for (const engine::Format& format : engine::all_formats()) {
    if (format.name != usual) names.push_back(format.name);
  }
  return names;
}

std::string_view heading_of(const engine::Flag& flag, std::string_view only_kind) {
  // Every start asks about each flag of each command, so a kind's flags are listed only once.
  static std::map<std::string_view, std::vector<engine::Flag>> flags_by_kind;
  const auto is_of = [&](std::string_view kind) {
    if (!only_kind.empty() && kind != only_kind) return false;
    auto& flags = flags_by_kind[kind];
    if (flags.empty()) flags = engine::flags_of(kind);
    return std::ranges::count(flags, flag.name, &engine::Flag::name) > 0;
  };
  if (is_of("wordsearch")) return is_of("hangman") ? "Word searches and hangman" : "Word searches";
  if (is_of("hangman_hint")) return "Hangman";
  return is_of("story") ? "Stories" : "Other kinds of job";
}

}  // namespace

Options options_of_kind(std::string_view kind) {
  Options options;
  for (const engine::Flag& flag : engine::flags_of(kind)) {
    options.push_back({.name = flag.name,
                       .letter = 0,
                       .value = std::string(flag.value),
                       .help = std::string(flag.help),
                       .choices = flag.choices,
                       .heading = heading_of(flag, kind)});
  }
  return options;
}

Options reading_options() {
  return all_of(
      {titled(
           kSearching,
           {{"--dictionary", 0, "FILE", "A word list, for puzzles that list none and for hangman"},
            {"--min-length", 0, "N", "Skip shorter dictionary words (default 3)"},
            {"--max-matches", 0, "N", "Fail a job with more matches (default 1000000)"}}),
       titled(kInput, {{"--field", 0, "NAME=PATH",
                        "Take a job's field from elsewhere, such as grid=data.cells", true}})});
}

Options result_options() {
  return all_of(
      {titled(kSearching, {{"--strategy", 0, "NAME", "How to search; see `puzzlemill strategies`",
                            false, strategy_names()}}),
       titled(kOutput, {{"--keep", 0, "FIELD",
                         "Copy this field of each job into its result; also as NAME=PATH", true}}),
       titled(kChecking,
              {{"--fail-on",
                0,
                "LIST",
                fmt::format("Fail a puzzle for any of {}", join(engine::kFlawNames, ",")),
                true,
                {engine::kFlawNames.begin(), engine::kFlawNames.end()}}}),
       tally_options()});
}

Options tally_options() {
  return titled(kChecking,
                {{"--fail-fast", 0, "", "Stop after the first result that has an error"},
                 {"--stats", 0, "", "End with counts, time and rate on standard error"}});
}

std::vector<std::string_view> strategy_names() {
  std::vector<std::string_view> names;
  for (const engine::StrategyKind& kind : engine::strategies()) names.push_back(kind.name);
  return names;
}

engine::Settings read_settings(const Arguments& arguments) {
  return engine::read_settings(arguments, say);
}

Option format_option(std::string_view usual) {
  const auto describe = [&](std::string_view name) {
    return fmt::format("{}: {}{}", name, engine::format_named(name).summary,
                       name == usual ? " (default)" : "");
  };
  const auto names = format_names(usual);
  return {"--format", 0, "NAME", join(names, "\n", describe), false, names, kOutput};
}

const engine::Format& read_format(const Arguments& arguments, std::string_view usual) {
  return engine::format_named(arguments.choice("--format", format_names(usual)));
}

std::vector<std::string> paths_or_standard_input(const Arguments& arguments,
                                                 std::string_view complaint) {
  if (!arguments.operands.empty()) return arguments.operands;
  if (isatty(STDIN_FILENO) != 0) throw UsageError("{}", complaint);
  return {"-"};
}

std::vector<std::string> paths_of(std::span<const engine::Input> inputs) {
  std::vector<std::string> paths(inputs.size());
  std::ranges::transform(inputs, paths.begin(), &engine::Input::path);
  return paths;
}

void check_job_file(const std::string& path) {
  if (path != "-" && std::filesystem::is_directory(path)) {
    throw UsageError(
        "{} is a folder; `puzzlemill solve FOLDER` reads one, and with --format jobs converts it",
        text::quoted(path));
  }
  io::check_readable(path);
  io::check_format(path);
}

std::vector<engine::Input> job_files(std::span<const std::string> paths) {
  std::vector<engine::Input> inputs;
  inputs.reserve(paths.size());
  for (const std::string& path : paths) {
    check_job_file(path);
    inputs.push_back(engine::Input::file(path));
  }
  return inputs;
}

}  // namespace puzzlemill::cli
