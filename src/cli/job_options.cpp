#include "cli/job_options.hpp"

#include <filesystem>

#include "base/limits.hpp"
#include "cli/console.hpp"
#include "io/decode.hpp"
#include "io/source.hpp"
#include "text/printable.hpp"

namespace puzzlemill::cli {
namespace {

void read_mapping(std::string_view given, engine::Settings& settings) {
  const std::size_t equals = given.find('=');
  if (equals == 0 || equals == std::string_view::npos || equals + 1 == given.size()) {
    throw UsageError("--field takes NAME=PATH, such as grid=data.cells, not {}",
                     text::quoted(given));
  }
  const std::string warning = settings.map_field(given.substr(0, equals), given.substr(equals + 1));
  if (!warning.empty()) say(warning);
}

void read_dictionary(const Arguments& arguments, engine::Settings& settings) {
  const auto min_length = arguments.number("--min-length", 1, limits::kCells);
  if (!arguments.has("--dictionary")) {
    if (min_length) throw UsageError("--min-length applies only with --dictionary");
    return;
  }
  settings.use_dictionary(engine::read_dictionary(arguments.text("--dictionary"), say), min_length);
}

/// The usual one first.
std::vector<std::string_view> format_names(std::string_view usual) {
  std::vector<std::string_view> names = {usual};
  for (const engine::Format& format : engine::all_formats()) {
    if (format.name != usual) names.push_back(format.name);
  }
  return names;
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
                       .is_job_option = true});
  }
  return options;
}

Options reading_options() {
  return {
      {"--dictionary", 0, "FILE", "A word list, for puzzles that list none and for players"},
      {"--min-length", 0, "N", "Skip shorter dictionary words (default 3)"},
      {"--max-matches", 0, "N", "Fail a job with more matches (default 1000000)"},
      {"--field", 0, "NAME=PATH", "Take a job's field from elsewhere, such as grid=data.cells",
       true},
  };
}

Options result_options() {
  return {
      {"--strategy", 0, "NAME", "How to search; see `puzzlemill strategies`", false,
       strategy_names()},
      {"--keep", 0, "FIELD", "Copy this field of each job into its result; also as NAME=PATH",
       true},
      {"--fail-on",
       0,
       "LIST",
       fmt::format("Fail a puzzle for any of {}", join(engine::kFlawNames, ",")),
       true,
       {engine::kFlawNames.begin(), engine::kFlawNames.end()}},
      {"--fail-fast", 0, "", "Stop after the result of the first job that fails"},
      {"--stats", 0, "", "End with counts, time and rate on standard error"},
  };
}

std::vector<std::string_view> strategy_names() {
  std::vector<std::string_view> names;
  for (const engine::StrategyKind& kind : engine::strategies()) names.push_back(kind.name);
  return names;
}

engine::Settings read_settings(const Arguments& arguments) {
  constexpr std::uint64_t kMostMatches = 1'000'000'000;
  engine::Settings settings;
  for (const Option& option : arguments.command->options) {
    if (option.is_job_option && arguments.has(option.name))
      settings.set_flag(option.name, arguments.text(option.name));
  }
  settings.max_matches =
      arguments.number("--max-matches", 0, kMostMatches).value_or(settings.max_matches);
  if (arguments.has("--strategy"))
    settings.make_strategy = engine::strategy_named(arguments.text("--strategy")).make;
  for (const std::string& mapping : arguments.all("--field")) read_mapping(mapping, settings);
  for (const std::string& name : arguments.all("--keep")) settings.keep_field(name);
  for (const std::string& flaws : arguments.all("--fail-on")) settings.fail_on(flaws);
  if (arguments.has("--type")) settings.set_type(arguments.text("--type"));
  settings.fields.is_strict = arguments.has("--strict");
  settings.tallies_measures = arguments.has("--stats");
  read_dictionary(arguments, settings);
  return settings;
}

Option format_option(std::string_view usual) {
  const auto describe = [&](std::string_view name) {
    return fmt::format("{}: {}{}", name, engine::format_named(name).summary,
                       name == usual ? " (default)" : "");
  };
  const auto names = format_names(usual);
  return {"--format", 0, "NAME", join(names, "\n", describe), false, names};
}

const engine::Format& read_format(const Arguments& arguments, std::string_view usual) {
  return engine::format_named(arguments.choice("--format", format_names(usual)));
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
