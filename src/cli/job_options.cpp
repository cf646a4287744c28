#include "cli/job_options.hpp"

#include <algorithm>

#include <filesystem>
#include "cli/console.hpp"
#include "io/source.hpp"
#include "jobs/kind.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::cli {
namespace {

wordsearch::Options read_defaults(const Arguments& arguments) {
  constexpr std::uint64_t kMostMatches = 1'000'000'000;
  wordsearch::Options options;
  options.count = arguments.has("--count");
  options.directions = read_directions(arguments);
  options.base = static_cast<std::uint32_t>(arguments.number("--base", 0, 1).value_or(1));
  options.folding = {arguments.has("--case-sensitive"), arguments.has("--ignore-accents")};
  options.wrap = arguments.has("--wrap");
  options.leftover = arguments.has("--leftover");
  options.max_matches =
      arguments.number("--max-matches", 0, kMostMatches).value_or(options.max_matches);
  return options;
}

jobs::FieldMapping read_mapping(std::string_view given) {
  const std::size_t equals = given.find('=');
  if (equals == 0 || equals == std::string_view::npos || equals + 1 == given.size()) {
    throw UsageError("--field takes NAME=PATH, such as grid=data.cells, not {}",
                     text::quoted(given));
  }
  const auto path = split(given.substr(equals + 1), '.');
  return {std::string(given.substr(0, equals)), {path.begin(), path.end()}};
}

void check_keepable(std::string_view name) {
  if (!text::is_valid_utf8(name)) throw UsageError("--keep {} is not UTF-8", text::quoted(name));
  const auto has_it = [&](const jobs::Kind& kind) {
    return std::ranges::count(split(kind.result_fields, ' '), name) != 0;
  };
  if (name == "id" || name == "type" || name == "error" ||
      std::ranges::any_of(jobs::kinds(), has_it)) {
    throw UsageError("--keep cannot take {}: results have a field of that name",
                     text::quoted(name));
  }
}

}  // namespace

Options search_options() {
  return {
      {"--count", 0, "", "Count each word's matches, without their places"},
      {"--directions", 0, "LIST", "Search only these, such as E,S"},
      {"--base", 0, "0|1", "The number of the first row and column (default 1)"},
      {"--case-sensitive", 0, "", "Tell upper case from lower"},
      {"--ignore-accents", 0, "", "Match letters whatever their accents"},
      {"--wrap", 0, "", "Let lines go on across the edges"},
      {"--leftover", 0, "", "Also give the cells that no match covers"},
      {"--dictionary", 0, "FILE", "Words, one a line, for puzzles that list none and for players"},
      {"--min-length", 0, "N", "Skip shorter dictionary words (default 3)"},
      {"--max-matches", 0, "N", "Fail a job with more matches (default 1000000)"},
      {"--field", 0, "NAME=PATH", "Take a job's field from elsewhere, such as grid=data.cells",
       true},
  };
}

Options result_options() {
  return {
      {"--strategy", 0, "NAME", "How to search; see `puzzlemill strategies`"},
      {"--keep", 0, "FIELD", "Copy this field of each job into its result", true},
      {"--fail-fast", 0, "", "Stop after the result of the first job that fails"},
      {"--stats", 0, "", "End with counts, time and rate on standard error"},
  };
}

void check_job_file(const std::string& path) {
  if (path != "-" && std::filesystem::is_directory(path)) {
    throw UsageError(
        "{} is a folder; `puzzlemill solve FOLDER` reads one, and with --format jobs converts it",
        text::quoted(path));
  }
  io::check_readable(path);
}

wordsearch::DirectionSet read_directions(const Arguments& arguments) {
  if (!arguments.has("--directions")) return wordsearch::kAllDirections;
  const std::string list = text::printable(arguments.text("--directions"));
  wordsearch::DirectionSet directions = 0;
  for (const std::string_view name : split(list, ',')) {
    const auto direction = wordsearch::direction_named(text::trim(name));
    if (!direction) {
      throw UsageError("--directions takes some of {}, not {}",
                       join(wordsearch::kDirectionNames, ","), text::quoted(name));
    }
    directions |= wordsearch::only(*direction);
  }
  return directions;
}

const wordsearch::StrategyKind& strategy_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const wordsearch::StrategyKind& kind : wordsearch::strategies()) {
    if (kind.name == name) return kind;
    names.push_back(kind.name);
  }
  throw UsageError("the strategies are {}, not {}{}", join(names, ", "), text::quoted(name),
                   suggestion(name, names));
}

jobs::Settings read_settings(const Arguments& arguments) {
  jobs::Settings settings;
  settings.defaults = read_defaults(arguments);
  if (arguments.has("--strategy")) {
    settings.make_strategy = strategy_named(arguments.text("--strategy")).make;
  }
  for (const std::string& mapping : arguments.all("--field")) {
    settings.mappings.push_back(read_mapping(mapping));
  }
  for (const std::string& name : arguments.all("--keep")) {
    check_keepable(name);
    if (std::ranges::count(settings.kept_fields, name) == 0) settings.kept_fields.push_back(name);
  }
  const auto min_length = arguments.number("--min-length", 1, limits::kCells);
  if (arguments.has("--dictionary")) {
    const std::string path = arguments.text("--dictionary");
    std::string lines = read_text(path);
    if (text::trim(lines).empty())
      throw UsageError("the dictionary {} is empty", text::quoted(path));
    settings.use_dictionary(std::move(lines),
                            min_length.value_or(wordsearch::Dictionary::kDefaultMinLength));
  } else if (min_length) {
    throw UsageError("--min-length applies only with --dictionary");
  }
  return settings;
}

}  // namespace puzzlemill::cli
