#include "importers/json/list_job.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "base/limits.hpp"
#include "formats/json/read_id.hpp"
#include "formats/json/read_wordsearch.hpp"
#include "importers/json/word_lists.hpp"
#include "importers/lists/word_list.hpp"
#include "importers/outlines.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/printable.hpp"

namespace puzzlemill::importers {
namespace {

using json::Member;
using json::Value;
using wordsearch::generator::Recipe;

/// A spreadsheet makes a number of "1984".
Problem read_text(const Member& member, std::string& text) {
  if (member.value.is_string()) {
    text = member.value.string();
  } else if (const auto number = member.value.whole_number()) {
    text = std::to_string(*number);
  } else {
    return json::wrong_kind(member.name, "a string", member.value);
  }
  return {};
}

/// A null is an empty text.
Problem read_texts(const Member& member, Strings& texts) {
  if (!member.value.is_array()) return json::wrong_kind(member.name, "an array", member.value);
  texts.clear();
  for (const Value item : member.value.array()) {
    std::string& text = texts.emplace_back();
    if (!item.is_null() && read_text({member.name, item}, text))
      return json::wrong_kind(fmt::format("item {} of {}", texts.size(), member.name), "a string",
                              item);
  }
  return {};
}

/// Of words that are objects, or that are the names in one.
Strings clues_among(Value words) {
  Strings clues;
  const auto add = [&](Value item) {
    const auto clue =
        item.is_object() ? member_among(item, {"clue", "hint", "definition"}) : std::optional(item);
    clues.emplace_back(clue && clue->is_string() ? clue->string() : PaddedText());
  };
  if (words.is_object()) words.for_each_key([&](const Member& member) { add(member.value); });
  if (words.is_array()) {
    for (const Value item : words.array())
      item.is_object() ? add(item) : void(clues.emplace_back());
  }
  return clues;
}

/// Such an item could be more words, or a word and its clue.
bool has_an_array(Value words) {
  if (!words.is_array()) return false;
  for (const Value item : words.array()) {
    if (item.is_array()) return true;
  }
  return false;
}

/// In any form that a file of words may have.
Problem read_entries(const Member& member, Strings& words, Strings& clues) {
  if (member.value.is_string()) {
    WordList list;
    if (!text::trim(member.value.string()).empty()) {
      if (auto problem = read_word_list(member.value.string(), list))
        return bad_field("{}: {}", member.name, problem.cause());
    }
    clues = std::move(list.entries.clues);
    words = std::move(list).words();
    return {};
  }
  Problem problem = read_texts(member, words);
  if (!problem) return {};
  words.clear();
  if (has_an_array(member.value)) {
    return bad_field(
        R"({} has an array within it; write a word with its clue as {{"word":"cat","clue":"purrs"}}, )"
        R"(and a list with its title as {{"title":"Pets","words":["cat","dog"]}})",
        member.name);
  }
  if (!add_words_of(member.value, words)) return problem;
  clues = clues_among(member.value);
  if (clues.size() != words.size() || clues == words) clues.clear();
  return {};
}

bool is_blank_entry(const std::string& word) { return text::trim(word).empty(); }

Problem read_more_words(const Member& member, Strings& words) {
  Strings unused;
  Problem problem = read_entries(member, words, unused);
  std::erase_if(words, is_blank_entry);
  return problem;
}

Problem read_clues(const Member& member, Recipe& recipe) {
  if (!member.value.is_object()) return read_texts(member, recipe.clues);
  std::unordered_map<std::string_view, std::size_t> places;
  for (std::size_t at = 0; at < recipe.pool.size(); ++at) places.emplace(recipe.pool[at], at);
  recipe.clues.resize(recipe.pool.size());
  Problem problem;
  member.value.for_each_member([&](const Member& clue) {
    const auto place = places.find(clue.name);
    if (problem) return;
    problem = place == places.end()
                  ? bad_field("{} has a clue but is no word of the list", text::quoted(clue.name))
                  : read_text(clue, recipe.clues[place->second]);
  });
  return problem;
}

Problem read_switch(const Member& member, bool& is_on) {
  const auto given = member.value.boolean();
  if (!given) return json::wrong_kind(member.name, "true or false", member.value);
  is_on = *given;
  return {};
}

Problem read_number(const Member& member, std::uint64_t largest, std::uint64_t& number) {
  const auto given = member.value.whole_number();
  if (!given || *given < 0 || static_cast<std::uint64_t>(*given) > largest)
    return json::wrong_kind(member.name, fmt::format("a whole number from 0 to {}", largest),
                            member.value);
  number = static_cast<std::uint64_t>(*given);
  return {};
}

Problem read_list_size(const Member& member, Recipe& recipe) {
  Strings sides(1);
  if (member.value.is_array() ? read_texts(member, sides) : read_text(member, sides[0]))
    return json::wrong_kind(member.name, "a number, or rows by columns as in \"10x20\"",
                            member.value);
  return read_size(join(sides, "x"), recipe.size);
}

Problem read_shape(const Member& member, Recipe& recipe) {
  if (member.value.is_string()) return read_outline(member.value.string(), recipe.outline);
  Strings rows;
  if (auto problem = read_texts(member, rows)) return problem;
  return read_outline(Views(rows.begin(), rows.end()), recipe.outline);
}

Problem read_level(const Member& member, Recipe& recipe) {
  using wordsearch::generator::kLevelNames;
  std::string name;
  if (auto problem = read_text(member, name)) return problem;
  const auto* const found = std::ranges::find(kLevelNames, ascii_lower_case(text::trim(name)));
  if (found == kLevelNames.end())
    return bad_field("level {} is none of {}", text::quoted(name), join(kLevelNames, ", "));
  recipe.level = static_cast<wordsearch::generator::Level>(found - kLevelNames.begin());
  return {};
}

Problem read_list_directions(const Member& member, Recipe& recipe) {
  wordsearch::DirectionSet& directions = recipe.directions.emplace();
  if (!member.value.is_string()) return json::read_directions(member, directions);
  for (const std::string_view name : split(member.value.string(), ',')) {
    const auto direction = wordsearch::direction_named(text::trim(name));
    if (!direction) {
      return bad_field("directions takes some of {}, not {}",
                       join(wordsearch::kDirectionNames, ","), text::quoted(name));
    }
    directions |= only(*direction);
  }
  return {};
}

Problem read_language(const Member& member, Recipe& recipe) {
  if (auto problem = read_text(member, recipe.language)) return problem;
  if (recipe.language.empty() || text::Language::is_short_tag(recipe.language)) return {};
  return bad_field("language takes a tag such as de or pt-BR, not {}",
                   text::quoted(recipe.language));
}

Problem read_alphabet(const Member& member, Recipe& recipe) {
  if (!member.value.is_array()) return read_text(member, recipe.alphabet);
  Strings letters;
  Problem problem = read_texts(member, letters);
  recipe.alphabet = join(letters, " ");
  return problem;
}

struct ListField {
  std::string_view name;
  Problem (*read)(const Member& member, ListJob& list);
};

template <auto kRead>
constexpr auto kIntoRecipe =
    [](const Member& member, ListJob& list) { return kRead(member, list.recipe); };
template <auto kRead, auto kValue>
constexpr auto kInto =
    [](const Member& member, ListJob& list) { return kRead(member, list.recipe.*kValue); };

/// In the order in which they are read.
constexpr std::array kListFields = {
    ListField{"id", [](auto& member, auto& list) { return json::read_id(member.value, list.id); }},
    ListField{"title", [](auto& member,
                          auto& list) { return read_text(member, list.recipe.title.emplace()); }},
    ListField{"words",
              [](auto& member, auto& list) {
                return read_entries(member, list.recipe.pool, list.recipe.clues);
              }},
    ListField{"clues", kIntoRecipe<read_clues>},
    ListField{"secret_words", kInto<read_more_words, &Recipe::secret_words>},
    ListField{"size", kIntoRecipe<read_list_size>},
    ListField{"shape", kIntoRecipe<read_shape>},
    ListField{"level", kIntoRecipe<read_level>},
    ListField{"directions", kIntoRecipe<read_list_directions>},
    ListField{"decoys",
              [](auto& member, auto& list) {
                return read_number(member, wordsearch::generator::kMostWords, list.recipe.decoys);
              }},
    ListField{"message", kInto<read_text, &Recipe::message>},
    ListField{"exact_message", kInto<read_switch, &Recipe::exact_message>},
    ListField{"alphabet", kIntoRecipe<read_alphabet>},
    ListField{"language", kIntoRecipe<read_language>},
    ListField{"lower_case", kInto<read_switch, &Recipe::lower_case>},
    ListField{"ignore_accents", kInto<read_switch, &Recipe::ignore_accents>},
    ListField{"avoid", kInto<read_more_words, &Recipe::avoided>},
    ListField{"seed",
              [](auto& member, auto& list) {
                return read_number(member, limits::kLargestSeed, list.seed);
              }},
};

/// Whether they differ only in case, and in what stands between their words.
bool is_same_name(std::string_view given, std::string_view known) {
  std::size_t at = 0;
  for (const char byte : given) {
    if (byte == '_' || byte == '-' || byte == ' ') continue;
    if (at < known.size() && known[at] == '_') ++at;
    if (at == known.size() || (byte | 0x20) != known[at++]) return false;
  }
  return at == known.size();
}

/// The place in kListFields, or its size.
std::size_t field_named(std::string_view name) {
  if (is_same_name(name, "word_list")) name = "words";
  const auto is_it = [&](const ListField& field) { return is_same_name(name, field.name); };
  return static_cast<std::size_t>(std::ranges::find_if(kListFields, is_it) - kListFields.begin());
}

Problem check_is_known(std::string_view name, const json::FieldSettings& settings) {
  const auto starts_there = [&](const json::FieldMapping& mapping) {
    return mapping.path[0] == name;
  };
  if (name == "type" || std::ranges::any_of(settings.kept, starts_there) ||
      std::ranges::any_of(settings.mappings, starts_there))
    return {};
  const std::string hint = suggestion(name, list_field_names());
  return bad_field("a list has no field {}{}", text::quoted(name),
                   hint.empty() ? " (--keep allows one)" : hint);
}

/// A file that holds no list is one with only this, as is the result of a list that failed.
Problem why_no_words(Value root) {
  if (const auto error = root.member("error"); error && error->is_string())
    return bad_field("{}", text::printable(error->string()));
  return bad_field(
      R"(words is missing or empty; a list is like {{"title":"Pets","words":["cat","dog"]}}, and )"
      "--field words=NAME takes them from another field");
}

}  // namespace

std::vector<std::string_view> list_field_names() {
  std::vector<std::string_view> names(kListFields.size());
  std::ranges::transform(kListFields, names.begin(), &ListField::name);
  return names;
}

Problem read_list_job(Value root, const json::FieldSettings& settings, ListJob& list) {
  std::array<std::optional<Member>, kListFields.size()> members;
  Problem unknown;
  if (root.is_array()) {
    static const Buffer kWords("words");
    members[field_named("words")] = {kWords.view(), root};
  } else if (root.is_object()) {
    root.for_each_member([&](const Member& member) {
      if (const std::size_t field = field_named(member.name); field < members.size()) {
        members[field] = member;
      } else if (is_same_name(member.name, "theme") && member.value.is_string()) {
        if (auto& title = members[field_named("title")]; !title) title = member;
      } else if (settings.is_strict && !unknown) {
        unknown = check_is_known(member.name, settings);
      }
    });
  } else {
    return Problem(Code::kBadJson, "a list must be an object, not {}", root.description());
  }
  for (const json::FieldMapping& mapping : settings.mappings) {
    const std::size_t field = field_named(mapping.name);
    const auto value = root.follow(mapping.path);
    // Its name is only for messages, which read no further than its end.
    if (field < members.size())
      members[field] =
          value ? std::optional(Member{PaddedText::trust(mapping.name), *value}) : std::nullopt;
  }
  for (std::size_t field = 0; field < members.size(); ++field) {
    if (!members[field]) continue;
    if (auto problem = kListFields[field].read(*members[field], list)) return problem;
  }
  if (unknown) return unknown;
  Recipe& recipe = list.recipe;
  erase_entries(recipe.pool, recipe.clues, is_blank_entry);
  if (std::ranges::all_of(recipe.clues, &std::string::empty)) recipe.clues.clear();
  return recipe.pool.empty() ? why_no_words(root) : Problem();
}

}  // namespace puzzlemill::importers
