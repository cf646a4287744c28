#include "engine/settings.hpp"

#include <algorithm>

#include "base/usage_error.hpp"
#include "importers/given_words.hpp"
#include "jobs/handlers.hpp"
#include "jobs/kinds.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::engine {
namespace {

/// A handler that has had no job, for the sake of its tables.
const jobs::Handler& tables_of(std::size_t kind) {
  static const jobs::Settings kNone;
  static const jobs::Handlers kHandlers(kNone);
  return kHandlers[kind];
}

template <class Visit>
void for_each_option(std::string_view only_kind, Visit visit) {
  for (std::size_t kind = 0; kind < jobs::kinds().size(); ++kind) {
    if (!only_kind.empty() && jobs::kinds()[kind].name != only_kind) continue;
    for (const jobs::Field& field : tables_of(kind).fields) {
      if (!field.help.empty()) visit(field);
    }
  }
}

bool is_a_result_field(std::string_view name) {
  for (std::size_t kind = 0; kind < jobs::kinds().size(); ++kind) {
    for (const jobs::ResultField& field : tables_of(kind).result_fields) {
      if (field.name.view() == name) return true;
    }
  }
  return name == "id" || name == "type" || name == "error";
}

}  // namespace

std::vector<Flag> flags_of(std::string_view kind) {
  std::vector<Flag> flags;
  for_each_option(kind, [&](const jobs::Field& option) {
    Flag flag = formats::flag_of(option);
    if (std::ranges::count(flags, flag.name, &Flag::name) == 0) flags.push_back(std::move(flag));
  });
  return flags;
}

const StrategyKind& strategy_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const StrategyKind& kind : strategies()) {
    if (kind.name == name) return kind;
    names.push_back(kind.name);
  }
  throw UsageError("the strategies are {}, not {}{}", join(names, ", "), text::quoted(name),
                   suggestion(name, names));
}

void Settings::set_flag(std::string_view flag, std::string_view typed) {
  for_each_option({}, [&](const jobs::Field& option) {
    if (formats::flag_of(option).name == flag)
      defaults[std::string(option.name)] = formats::read_flag(option, typed);
  });
}

void Settings::map_field(std::string_view name, std::string_view path) {
  const auto steps = split(path, '.');
  fields.mappings.push_back({std::string(name), {steps.begin(), steps.end()}});
}

void Settings::keep_field(std::string_view name) {
  if (!text::is_valid_utf8(name)) throw UsageError("--keep {} is not UTF-8", text::quoted(name));
  if (is_a_result_field(name))
    throw UsageError("--keep cannot take {}: results have a field of that name",
                     text::quoted(name));
  if (std::ranges::count(fields.kept, name) == 0) fields.kept.emplace_back(name);
}

void Settings::give_words(importers::WordList list, std::vector<std::string> typed) {
  given_words = std::make_shared<importers::GivenWords>(std::move(list), std::move(typed));
  fields.ignored = "words";
}

}  // namespace puzzlemill::engine
