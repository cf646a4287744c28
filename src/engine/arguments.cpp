#include "engine/arguments.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/usage_error.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::engine {
namespace {

using text::Arguments;

std::vector<std::string> words_of(const Arguments& arguments, std::string_view flag,
                                  const Notify& notify) {
  const auto content = arguments.contents.find(flag);
  if (content == arguments.contents.end())
    return read_word_list(arguments.text(flag), notify).words();
  importers::WordList list;
  if (const Problem problem = importers::read_word_list(content->second, list))
    throw UsageError("{}: {}", flag, problem.cause());
  return std::move(list).words();
}

void read_mapping(std::string_view given, const Notify& notify, Settings& settings) {
  const std::size_t equals = given.find('=');
  if (equals == 0 || equals == std::string_view::npos || equals + 1 == given.size()) {
    throw UsageError("--field takes NAME=PATH, such as grid=data.cells, not {}",
                     text::quoted(given));
  }
  const std::string warning = settings.map_field(given.substr(0, equals), given.substr(equals + 1));
  if (!warning.empty()) notify(warning);
}

void use_dictionary(const Arguments& arguments, const Notify& notify, Settings& settings) {
  constexpr std::string_view kFlag = "--dictionary";
  const auto min_length = arguments.number("--min-length", 1, limits::kCells);
  if (!arguments.has(kFlag)) {
    if (min_length) throw UsageError("--min-length applies only with --dictionary");
    return;
  }
  settings.use_dictionary(arguments.contents.contains(kFlag)
                              ? join(words_of(arguments, kFlag, notify), "\n")
                              : read_dictionary(arguments.text(kFlag), notify),
                          min_length);
}

void read_size(std::string size, Recipe& recipe) {
  std::ranges::replace(size, 'X', 'x');
  const auto sides = split(size, 'x');
  recipe.rows = parse_whole_number(sides.front()).value_or(0);
  recipe.cols = parse_whole_number(sides.back()).value_or(0);
  if (sides.size() > 2 || recipe.rows == 0 || recipe.cols == 0)
    throw UsageError("--size takes rows by columns, such as 10x20, not {}", text::quoted(size));
  if (recipe.rows > limits::kCells / recipe.cols)
    throw UsageError("--size may give a grid at most {} cells", limits::kCells);
}

Recipe read_recipe(const Arguments& arguments, const Notify& notify) {
  // Each word is compared with all the others, and a refusal should come in seconds.
  constexpr std::size_t kMostWords = 20'000;
  Recipe recipe;
  if (arguments.has("--size")) read_size(arguments.text("--size"), recipe);
  recipe.word_count = arguments.number("--word-count", 1, kMostWords).value_or(recipe.word_count);
  if (arguments.has("--directions"))
    recipe.directions = formats::read_directions(arguments.text("--directions"), "--directions");
  recipe.message = arguments.text("--message");
  if (!text::is_valid_utf8(recipe.message)) throw UsageError("the message is not UTF-8");
  if (arguments.has("--avoid")) recipe.avoided = words_of(arguments, "--avoid", notify);
  if (arguments.has("--words")) recipe.pool = words_of(arguments, "--words", notify);
  return recipe;
}

}  // namespace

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
  for (const std::string& mapping : arguments.all("--field"))
    read_mapping(mapping, notify, settings);
  for (const std::string& name : arguments.all("--keep")) settings.keep_field(name);
  for (const std::string& flaws : arguments.all("--fail-on")) settings.fail_on(flaws);
  if (arguments.has("--type")) settings.set_type(arguments.text("--type"));
  settings.fields.is_strict = arguments.has("--strict");
  settings.tallies_measures = arguments.has("--stats");
  use_dictionary(arguments, notify, settings);
  return settings;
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

Generation read_generation(const Arguments& arguments, std::string_view kind, const Series& series,
                           const Notify& notify) {
  const auto mix = static_cast<Mix>(text::index_among(kMixNames, kind, "generate's kind"));
  for (const char* flag :
       {"--size", "--word-count", "--directions", "--message", "--avoid", "--answers"}) {
    if (mix == Mix::kHangman && arguments.has(flag))
      throw UsageError("{} applies only to word searches", flag);
  }
  return {mix, read_recipe(arguments, notify), series, arguments.has("--answers")};
}

}  // namespace puzzlemill::engine
