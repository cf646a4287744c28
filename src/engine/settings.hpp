#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/flags.hpp"
#include "formats/json/field_settings.hpp"
#include "importers/lists/word_list.hpp"
#include "jobs/settings.hpp"

namespace puzzlemill::importers {
class GivenWords;
}  // namespace puzzlemill::importers

namespace puzzlemill::engine {

using formats::Flag;
using wordsearch::strategies;
using wordsearch::StrategyKind;

/// The flags for one kind's options or, without a kind, for those of all.
std::vector<Flag> flags_of(std::string_view kind = {});

/// Those of a kind's fields that are no options.
std::vector<std::string_view> plain_fields_of(std::string_view kind);

std::vector<std::string_view> type_names();
using jobs::kFlawNames;

/// Of a path to a field, which has dots between them.
std::vector<std::string> steps_of(std::string_view path);

/// It throws a UsageError if there is none.
const StrategyKind& strategy_named(std::string_view name);

/// All that a user says about the jobs of a run. A choice that cannot be throws a UsageError.
struct Settings : jobs::Settings {
  /// Sets an option's default from what was typed after its flag, which is one of flags_of().
  void set_flag(std::string_view flag, std::string_view typed);
  /// `path` has dots between its steps. It returns a warning if no kind has a field of that name.
  std::string map_field(std::string_view name, std::string_view path);
  /// Takes a member's name, or NAME=PATH.
  void keep_field(std::string_view typed);
  /// For the jobs that have none.
  void set_type(std::string_view name);
  /// Takes some of kFlawNames, with commas between them.
  void fail_on(std::string_view typed);
  /// Replaces the words of every word search: with those of a list, which may be empty, and then
  /// the typed ones.
  void give_words(importers::WordList list, std::vector<std::string> typed);

  json::FieldSettings fields;
  std::shared_ptr<const importers::GivenWords> given_words;
  /// Of a puzzle in text: the first and the last line of its grid, from 1.
  std::optional<std::pair<std::size_t, std::size_t>> grid_lines;
};

}  // namespace puzzlemill::engine
