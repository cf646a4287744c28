#include "engine/arguments/jobs.hpp"

#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/usage_error.hpp"
#include "text/printable.hpp"

namespace puzzlemill::engine {
namespace {

using text::Arguments;

void read_mapping(std::string_view given, const Notify& notify, Settings& settings) {
  const std::size_t equals = given.find('=');
  if (equals == 0 || equals == std::string_view::npos || equals + 1 == given.size()) {
    throw UsageError("--field takes NAME=PATH, such as grid=data.cells, not {}",
                     text::quoted(given));
  }
  const std::string warning = settings.map_field(given.substr(0, equals), given.substr(equals + 1));
  if (!warning.empty()) notify(warning);
}

void read_fields(const Arguments& arguments, const Notify& notify, Settings& settings) {
  for (const std::string& mapping : arguments.all("--field"))
    read_mapping(mapping, notify, settings);
  for (const std::string& name : arguments.all("--keep")) settings.keep_field(name);
  settings.fields.is_strict = arguments.has("--strict");
}

void use_dictionary(const Arguments& arguments, const Notify& notify, Settings& settings) {
  constexpr std::string_view kFlag = "--dictionary";
  const auto min_length = arguments.number("--min-length", 1, limits::kCells);
  if (!arguments.has(kFlag)) {
    if (min_length) throw UsageError("--min-length applies only with --dictionary");
    return;
  }
  settings.use_dictionary(arguments.contents.contains(kFlag)
                              ? join(read_list_of(arguments, kFlag, notify).words(), "\n")
                              : read_dictionary(arguments.text(kFlag), notify),
                          min_length);
}

}  // namespace

importers::WordList read_list_of(const Arguments& arguments, std::string_view flag,
                                 const Notify& notify) {
  const auto content = arguments.contents.find(flag);
  if (content == arguments.contents.end()) return read_word_list(arguments.text(flag), notify);
  importers::WordList list;
  if (const Problem problem = importers::read_word_list(content->second, list))
    throw UsageError("{}: {}", flag, problem.cause());
  return list;
}

Settings read_settings(const Arguments& arguments, const Notify& notify) {
  constexpr std::uint64_t kMostMatches = 1'000'000'000;
  Settings settings;
  for (const Flag& flag : flags_of()) {
    if (arguments.has(flag.name)) settings.set_flag(flag.name, arguments.text(flag.name));
  }
  settings.max_matches =
      arguments.number("--max-matches", 0, kMostMatches).value_or(settings.max_matches);
  if (arguments.has("--strategy"))
    settings.make_strategy = strategy_named(arguments.text("--strategy")).make;
  read_fields(arguments, notify, settings);
  for (const std::string& flaws : arguments.all("--fail-on")) settings.fail_on(flaws);
  if (arguments.has("--type")) settings.set_type(arguments.text("--type"));
  settings.tallies_measures = arguments.has("--stats");
  use_dictionary(arguments, notify, settings);
  return settings;
}

json::FieldSettings read_field_settings(const Arguments& arguments) {
  Settings settings;
  read_fields(
      arguments, [](std::string_view) {}, settings);
  return settings.fields;
}

std::size_t read_threads(const Arguments& arguments) {
  constexpr std::size_t kMostThreads = 1024;
  return arguments.number("--threads", 1, kMostThreads).value_or(available_threads());
}

Input read_shard(const Arguments& arguments, std::span<const std::string> paths) {
  constexpr std::uint64_t kMostShards = 1'000'000'000;
  const std::string given = arguments.text("--shard");
  const auto parts = split(given, '/');
  const std::uint64_t number = parse_whole_number(parts.front()).value_or(0);
  const std::uint64_t count = parse_whole_number(parts.back()).value_or(0);
  if (parts.size() != 2 || number == 0 || number > count || count > kMostShards) {
    throw UsageError("--shard takes I/N with I from 1 to N, such as 2/8, not {}",
                     text::quoted(given));
  }
  if (paths.size() != 1) throw UsageError("--shard takes one file of NDJSON");
  return Input::shard(paths[0], number, count);
}

Series read_series(const Arguments& arguments) {
  const Series series = {arguments.number("--seed", 0, limits::kLargestSeed).value_or(fresh_seed()),
                         arguments.number("--start", 0, limits::kLargestSeed).value_or(0),
                         arguments.number("--number", 0, limits::kLargestSeed + 1).value_or(1)};
  if (series.start + series.count > limits::kLargestSeed + 1)
    throw UsageError("the last index may be at most {}", limits::kLargestSeed);
  return series;
}

}  // namespace puzzlemill::engine
