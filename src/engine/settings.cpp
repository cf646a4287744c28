#include "engine/settings.hpp"

#include <algorithm>

#include "base/usage_error.hpp"
#include "importers/given_words.hpp"
#include "jobs/kinds.hpp"
#include "text/arguments.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::engine {
namespace {

using jobs::tables_of;

template <class Visit>
void for_each_option(std::string_view only_kind, Visit visit) {
  for (std::size_t kind = 0; kind < jobs::kinds().size(); ++kind) {
    if (!only_kind.empty() && jobs::kinds()[kind].name != only_kind) continue;
    for (const jobs::Field& field : tables_of(kind).fields) {
      if (!field.help.empty()) visit(field);
    }
  }
}

}  // namespace

std::vector<std::string> steps_of(std::string_view path) {
  const auto steps = split(path, '.');
  return {steps.begin(), steps.end()};
}

std::vector<Flag> flags_of(std::string_view kind) {
  std::vector<Flag> flags;
  for_each_option(kind, [&](const jobs::Field& option) {
    Flag flag = formats::flag_of(option);
    if (std::ranges::count(flags, flag.name, &Flag::name) == 0) flags.push_back(std::move(flag));
  });
  return flags;
}

std::vector<std::string_view> plain_fields_of(std::string_view kind) {
  std::vector<std::string_view> names;
  for (const jobs::Field& field : tables_of(jobs::kind_named(kind)).fields) {
    if (field.help.empty()) names.push_back(field.name);
  }
  return names;
}

std::vector<std::string_view> type_names() {
  std::vector<std::string_view> names;
  for (const jobs::Kind& kind : jobs::kinds()) names.push_back(kind.name);
  return names;
}

const StrategyKind& strategy_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const StrategyKind& kind : strategies()) {
    if (kind.name == name) return kind;
    names.push_back(kind.name);
  }
  throw UsageError("a strategy is one of {}, not {}{}", join(names, ", "), text::quoted(name),
                   suggestion(name, names));
}

void Settings::set_flag(std::string_view flag, std::string_view typed) {
  for_each_option({}, [&](const jobs::Field& option) {
    if (formats::flag_of(option).name == flag)
      defaults[std::string(option.name)] = formats::read_flag(option, typed);
  });
}

std::string Settings::map_field(std::string_view name, std::string_view path) {
  fields.mappings.push_back({std::string(name), steps_of(path)});
  std::vector<std::string_view> known;
  for (std::size_t kind = 0; kind < jobs::kinds().size(); ++kind)
    std::ranges::copy(tables_of(kind).names(), std::back_inserter(known));
  if (std::ranges::count(known, name) > 0) return "";
  // The two sides are easily swapped.
  const std::string hint = std::ranges::count(known, path) > 0
                               ? fmt::format("; did you mean {}={}?", path, text::printable(name))
                               : suggestion(ascii_lower_case(name), known);
  return fmt::format("--field has no effect, since no job has a field {}{}", text::quoted(name),
                     hint.empty() ? "; --keep NAME=PATH copies one into the results" : hint);
}

void Settings::keep_field(std::string_view typed) {
  if (!text::is_valid_utf8(typed)) throw UsageError("--keep {} is not UTF-8", text::quoted(typed));
  json::FieldMapping kept = {std::string(typed), {std::string(typed)}};
  const std::size_t equals = typed.find('=');
  if (equals > 0 && equals < typed.size() - 1)
    kept = {std::string(typed.substr(0, equals)), steps_of(typed.substr(equals + 1))};
  if (kept.name == "id" || kept.name == "type" || kept.name == "error") {
    throw UsageError(
        "every result has its own {0}; give the field another name, as in --keep my_{0}={1}",
        kept.name, text::printable(join(kept.path, ".")));
  }
  const auto same = std::ranges::find(fields.kept, kept.name, &json::FieldMapping::name);
  if (same == fields.kept.end()) return fields.kept.push_back(std::move(kept));
  if (*same != kept)
    throw UsageError("--keep gives two fields the name {}", text::quoted(kept.name));
}

void Settings::set_type(std::string_view name) {
  text::index_among(type_names(), name, "--type");
  fields.type = named_kind = name;
}

void Settings::fail_on(std::string_view typed) {
  const std::string list = text::printable(typed);
  for (const std::string_view name : split(list, ','))
    failing_flaws.set(text::index_among(kFlawNames, text::trim(name), "--fail-on"));
}

void Settings::give_words(importers::WordList list, std::vector<std::string> typed) {
  given_words = std::make_shared<importers::GivenWords>(std::move(list), std::move(typed));
  fields.ignored = "words";
}

}  // namespace puzzlemill::engine
