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
  if (member_among(item, {"words"})) return std::nullopt;
  for (const std::string_view name : {"word", "answer", "text", "term", "value", "name", "entry",
                                      "label", "palabra", "wort", "mot", "w"}) {
    const auto member = member_among(item, {name});
    if (auto word = member ? spelling_of(*member) : std::nullopt) return word;
  }
  // Under any other name, it is the only text that is all letters.
  Views texts;
  item.for_each_member([&](const Member& member) {
    if (member.value.is_string() && has_letter(member.value.string()) &&
        numbers_in(member.value.string()).empty() && !member.value.string().starts_with('#'))
      texts.push_back(member.value.string());
  });
  return texts.size() == 1 ? std::optional(std::string(texts[0])) : std::nullopt;
}

/// Such as "a pet" or "A1", as opposed to a word or a title.
bool is_about_a_word(std::string_view text) {
  const bool is_a_phrase = text.find(' ') != text.npos;
  return is_a_phrase ? case_of(text) == Case::kLower || text.ends_with('.')
                     : !numbers_in(text).empty();
}

/// Whether each item is like ["cat", 900] or ["cat", "a pet"].
bool are_records(Value list) {
  std::size_t explained = 0;
  for (const Value item : list.array()) {
    if (!item.is_array() || item.array().size() < 2 || !(*item.array().begin()).is_string())
      return false;
    auto second = item.array().begin();
    ++second;
    explained += !(*second).is_string() || is_about_a_word((*second).string()) ? 1 : 0;
  }
  return 2 * explained >= list.array().size();
}

/// Whether the values are lists of words, as opposed to their keys' places, letters or meanings.
bool are_groups(const std::vector<Member>& members) {
  Strings words;
  for (const Member& member : members) {
    if (!member.value.is_array() || spelling_of(member.value) || !add_words_of(member.value, words))
      return false;
  }
  return 2 * std::ranges::count_if(words, is_about_a_word) < std::ssize(words) ||
         (members.size() == 1 && words.size() > 2);
}

bool add_keyed_words(Value object, Strings& words) {
  const std::vector<Member> members = members_of(object);
  if (const auto column = member_among(object, {"word"});
      column && column->is_array() && members.size() < 10) {
    if (Strings listed; add_words_of(*column, listed))
      return words.insert(words.end(), listed.begin(), listed.end()), true;
  }
  const bool has_groups = are_groups(members);
  const bool are_numbered = std::ranges::none_of(members, has_letter, &Member::name);
  for (const Member& member : members) {
    const auto named = member_among(member.value, {"word"});
    if (has_groups) {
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
  // Beside a title or other lists, an array is a list, and an object may hold more of them.
  std::vector<Member> nested;
  std::ranges::copy_if(members, std::back_inserter(nested), is_nested);
  const auto holds_lists = [](const Member& one) {
    return one.value.is_object() && are_groups(members_of(one.value));
  };
  const auto is_a_list = [&](const Member& one) {
    return one.value.is_array()
               ? one.value.array().size() > 0 && !(*one.value.array().begin()).whole_number()
               : holds_lists(one);
  };
  const bool is_the_list = nested.size() == members.size() && members.size() > 1 &&
                           std::ranges::none_of(nested, holds_lists);
  if (is_the_list || std::ranges::none_of(nested, is_a_list)) return add_words_of(root, words);
  return std::ranges::all_of(
      nested, [&](const Member& one) { return !is_a_list(one) || add_words_of(one.value, words); });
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
  const bool has_records = are_records(list);
  for (const Value item : list.array()) {
    auto word = word_in(has_records && !spelling_of(item) ? *item.array().begin() : item);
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
