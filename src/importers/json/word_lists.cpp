#include "importers/json/word_lists.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "formats/json/parser.hpp"
#include "importers/lines/vocabulary.hpp"
#include "text/characters.hpp"

namespace puzzlemill::importers {
namespace {

using json::Member;
using json::Value;

std::vector<Member> members_of(Value object) {
  std::vector<Member> members;
  object.for_each_key([&](const Member& member) { members.push_back(member); });
  return members;
}

/// A string, or an array of its letters.
std::optional<std::string> spelling_of(Value value) {
  if (value.is_string()) return std::string(value.string());
  if (!value.is_array() || value.array().size() < 2) return std::nullopt;
  std::string word;
  for (const Value letter : value.array()) {
    if (!letter.is_string() || text::count_graphemes(letter.string()) != 1) return std::nullopt;
    word += letter.string();
  }
  return word;
}

std::optional<std::string> word_in(Value item) {
  if (!item.is_object()) return spelling_of(item);
  for (const std::string_view name : {"word", "answer", "text", "term", "value", "name", "entry",
                                      "label", "palabra", "wort", "mot", "w"}) {
    const auto member = member_among(item, {name});
    if (auto word = member ? spelling_of(*member) : std::nullopt) return word;
  }
  return std::nullopt;
}

bool is_a_clue(Value value) { return !value.is_string() || words_in(value.string()).size() > 2; }

/// Such as ["cat", 900] or ["cat", "It purrs at home"].
std::optional<std::string> word_of_record(Value item) {
  if (!item.is_array() || item.array().size() < 2) return std::nullopt;
  auto field = item.array().begin();
  const Value first = *field;
  ++field;
  return first.is_string() && is_a_clue(*field) ? spelling_of(first) : std::nullopt;
}

/// As opposed to a word's place, letters or meanings.
bool is_a_group(const Member& member) {
  Strings words;
  if (!member.value.is_array() || spelling_of(member.value) || !add_words_of(member.value, words))
    return false;
  const auto are_words = std::ranges::count_if(words, [](const std::string& word) {
    return numbers_in(word).empty() && words_in(word).size() < 3;
  });
  return 2 * are_words > std::ssize(words);
}

bool add_keyed_words(Value object, Strings& words) {
  const std::vector<Member> members = members_of(object);
  const bool are_groups = std::ranges::all_of(members, is_a_group);
  const bool are_numbered = std::ranges::all_of(members, is_number, &Member::name);
  for (const Member& member : members) {
    const auto named = member_among(member.value, {"word"});
    if (are_groups) {
      add_words_of(member.value, words);
    } else if (!are_numbered && !(named && named->is_string())) {
      words.emplace_back(member.name);
    } else if (auto word = word_in(member.value)) {
      words.push_back(std::move(*word));
    } else {
      return false;
    }
  }
  return true;
}

/// A file's object may hold its list beside a title, or be the list.
bool add_file_words(Value root, Strings& words) {
  if (!root.is_object()) return add_words_of(root, words);
  constexpr std::size_t kMostFields = 20;
  const std::vector<Member> members = members_of(root);
  if (members.size() > kMostFields) return add_words_of(root, words);
  const auto is_nested = [](const Member& one) {
    return one.value.is_array() || one.value.is_object();
  };
  for (const Member& member : members) {
    if (is_nested(member) && is_stock_title(member.name) && names_words(member.name))
      return add_words_of(member.value, words);
  }
  const auto has_groups = [&](const Member& one) {
    return is_a_group(one) ||
           (one.value.is_object() && std::ranges::any_of(members_of(one.value), is_a_group));
  };
  if (std::ranges::none_of(members, has_groups)) return add_words_of(root, words);
  return std::ranges::all_of(members, [&](const Member& member) {
    return !has_groups(member) || add_file_words(member.value, words);
  });
}

Problem read_json_lines(std::string_view text, Strings& words) {
  json::Parser parser;
  Problem problem;
  std::size_t number = 0;
  for_each_line(text, [&](std::string_view line) {
    ++number;
    if (problem || text::trim(line).empty()) return;
    Value item;
    const Problem fault = parser.parse(line, item);
    auto word = fault ? std::nullopt : word_in(item);
    if (word) return words.push_back(std::move(*word));
    problem = bad_field("line {}: {}", number, fault ? fault.cause() : "found no \"word\"");
  });
  return problem;
}

}  // namespace

std::optional<Value> member_among(Value object, std::initializer_list<std::string_view> names) {
  std::optional<Value> found;
  if (!object.is_object()) return found;
  object.for_each_member([&](const Member& member) {
    const auto is_it = [&](std::string_view name) {
      return name.size() == member.name.size() && name == ascii_lower_case(member.name);
    };
    if (std::ranges::any_of(names, is_it)) found = member.value;
  });
  return found;
}

bool add_words_of(Value list, Strings& words) {
  if (list.is_object()) return add_keyed_words(list, words);
  if (!list.is_array()) return false;
  for (const Value item : list.array()) {
    auto word = word_in(item);
    if (!word) word = word_of_record(item);
    if (word) {
      words.push_back(std::move(*word));
      continue;
    }
    const auto group = item.is_array() ? item : member_among(item, {"words"});
    if (!group || !add_words_of(*group, words)) return false;
  }
  return true;
}

bool is_a_json_list(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  const std::size_t item = text.find_first_not_of(" \t\r\n[{");
  return item != text.npos && item > start &&
         std::string_view("\"]}").find(text[item]) != text.npos && text.substr(start, 3) != "[ ]" &&
         text.substr(start, 3) != "[] ";
}

Problem read_json_word_list(std::string_view text, Strings& words) {
  if (text.size() > limits::kJobBytes) return too_large("a list in JSON may have at most 64 MiB");
  const Buffer padded(text);
  json::Parser parser;
  Value root;
  if (auto problem = parser.parse(padded.view(), root)) {
    const bool has_a_line_each = text::trim(text.substr(0, text.find('\n'))).ends_with('}');
    return has_a_line_each ? read_json_lines(padded.view(), words)
                           : bad_field("it is not valid JSON: {}", problem.cause());
  }
  if (add_file_words(root, words)) return {};
  return bad_field("item {} of its JSON is neither a string nor an object with a \"word\"",
                   words.size() + 1);
}

}  // namespace puzzlemill::importers
