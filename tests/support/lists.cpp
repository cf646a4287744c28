#include "support/lists.hpp"

#include "engine/arguments/jobs.hpp"
#include "engine/arguments/recipe.hpp"
#include "engine/make.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/write_fields.hpp"
#include "importers/list_file.hpp"

namespace puzzlemill::test {

std::vector<std::string> made_of(std::string_view text,
                                 std::initializer_list<std::pair<std::string, std::string>> flags,
                                 std::string_view name) {
  text::Arguments arguments = {.values = {{"--seed", {"1"}}, {"--threads", {"1"}}}, .contents = {}};
  for (const auto& [flag, value] : flags) arguments.values[flag] = {value};
  const engine::Notify ignore = [](std::string_view) {};
  const engine::ListSettings settings =
      engine::read_list_settings(arguments, engine::read_series(arguments).seed, ignore);
  const engine::Input input = {std::string(name), [&](const std::atomic<bool>&) {
                                 return importers::open_lists(
                                     io::open_bytes(std::string(text)),
                                     {std::string(name), false, settings.lists_in, false, ignore});
                               }};
  io::StringSink sink;
  engine::Tally tally;
  engine::make_puzzles({&input, 1}, settings, {sink, tally, {engine::read_threads(arguments)}});
  std::vector<std::string> lines;
  for_each_line(sink.text, [&](std::string_view line) { lines.emplace_back(line); });
  return lines;
}

std::string member_of(std::string_view object, std::string_view name) {
  const Buffer padded(object);
  json::Parser parser;
  json::Value root;
  const auto value = parser.parse(padded.view(), root) ? std::nullopt : root.member(name);
  return value ? json::text_of(*value) : "";
}

}  // namespace puzzlemill::test
