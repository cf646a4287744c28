#include "jobs/kinds.hpp"

#include <map>

#include "base/overloaded.hpp"
#include "formats/json/parser.hpp"
#include "io/source.hpp"
#include "jobs/handlers.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

namespace field = jobs::field;

/// A field's name, and its JSON types without null. One that lists its values has "enum".
using Types = std::map<std::string, std::string>;

class Schema {
 public:
  explicit Schema(std::string_view name)
      : text_(io::read_all(
            *io::open_file(concat(PUZZLEMILL_SOURCE_DIR "/data/schemas/", name, ".schema.json")))) {
    EXPECT_FALSE(parser_.parse(text_.view(), root_));
  }

  [[nodiscard]] json::Value definition(std::string_view name) const {
    return root_.member("$defs").value().member(name).value();
  }

  [[nodiscard]] Types types_of(std::string_view kind) const {
    const auto shared = definition(kind).member("$ref");
    Types types = shared ? types_of(split(shared->string(), '/').back()) : Types();
    definition(kind).member("properties").value().for_each_member([&](const json::Member& member) {
      types[concat(member.name)] = type_of(member.value);
    });
    return types;
  }

  /// Whether a `type` of that name leads to its definition.
  [[nodiscard]] bool refers_to(std::string_view kind) const {
    const std::size_t at = text_.view().find(concat(R"({"const": ")", kind, '"'));
    return text_.view().find(concat("\"#/$defs/", kind, '"'), at) != std::string::npos;
  }

  [[nodiscard]] std::vector<std::string> kinds() const {
    return strings_in(*root_.member("properties")->member("type")->member("enum"));
  }

  static std::vector<std::string> strings_in(json::Value list) {
    if (list.is_string()) return {concat(list.string())};
    std::vector<std::string> strings;
    for (const json::Value item : list.array()) {
      if (item.is_string() && item.string() != "null" && !item.string().empty())
        strings.emplace_back(item.string());
    }
    return strings;
  }

 private:
  [[nodiscard]] std::string type_of(json::Value property) const {
    if (const auto link = property.member("$ref"))
      return type_of(definition(split(link->string(), '/').back()));
    if (const auto type = property.member("type")) return join(strings_in(*type), "|");
    const auto values = property.member("enum");
    return values ? join(strings_in(*values), ",") : "any";
  }

  Buffer text_;
  json::Parser parser_;
  json::Value root_;
};

std::string type_of(const jobs::Slot& slot) {
  return std::visit(Overloaded{[](bool*) -> std::string { return "boolean"; },
                               [](field::Number) -> std::string { return "integer"; },
                               [](field::Choice choice) { return join(choice.names, ","); },
                               [](PaddedText*) -> std::string { return "string"; },
                               [](field::Guesses) -> std::string { return "string|array"; },
                               [](field::Grid) -> std::string { return "string|array"; },
                               [](field::Words) -> std::string { return "array|string|object"; },
                               [](field::Answers) -> std::string { return "array|string|object"; },
                               [](field::Grammar) -> std::string { return "object|string"; },
                               [](field::Language) -> std::string { return "any"; },
                               [](field::Response) -> std::string { return "any"; },
                               [](field::GridSide) -> std::string { return "any"; },
                               [](auto) -> std::string { return "array"; }},
                    slot);
}

std::string type_of(const jobs::ResultValue& value) {
  return std::visit(Overloaded{[](const std::uint64_t*) -> std::string { return "integer"; },
                               [](field::Choice choice) { return join(choice.names, ","); },
                               [](const PaddedText*) -> std::string { return "string"; },
                               [](const wordsearch::Measures*) -> std::string { return "object"; },
                               [](const Share*) -> std::string { return "number"; },
                               [](field::Art) -> std::string { return "string"; },
                               [](auto) -> std::string { return "array"; }},
                    value);
}

TEST(Kinds, TheSchemasHaveWhatTheTablesHave) {
  const Schema job("job");
  const Schema result("result");
  const jobs::Settings settings;
  std::vector<std::string> names;
  for (const jobs::Kind& kind : jobs::kinds()) {
    SCOPED_TRACE(names.emplace_back(kind.name));
    const auto handler = kind.make(settings);
    EXPECT_TRUE(job.refers_to(kind.name) && result.refers_to(kind.name));
    Types fields;
    for (const jobs::Field& one : handler->fields) {
      fields[concat(one.name)] = one.only_with != nullptr ? "any" : type_of(one.slot);
      // Another name is looked at only where a job lacks the first.
      for (const std::string_view name : one.other_names) fields[concat(name)] = "any";
    }
    for (const std::string_view name : handler->carried_names) fields[concat(name)] = "any";
    EXPECT_EQ(job.types_of(kind.name), fields);

    Types result_fields;
    std::vector<std::string> always;
    for (const jobs::ResultField& one : handler->result_fields) {
      result_fields[concat(one.name.view())] = type_of(one.value);
      if (one.condition == nullptr) always.emplace_back(one.name.view());
    }
    EXPECT_EQ(result.types_of(kind.name), result_fields);
    EXPECT_EQ(Schema::strings_in(*result.definition(kind.name).member("required")), always);
  }
  EXPECT_EQ(job.kinds(), names);
  EXPECT_EQ(result.kinds(), names);
}

TEST(Kinds, TheManualNamesEveryField) {
  std::string manual;
  for (const char* page : {"word-searches", "job-files", "evaluating", "hangman", "classic-stories",
                           "grammars", "stories"})
    manual += io::read_all(*io::open_file(concat(PUZZLEMILL_SOURCE_DIR "/docs/", page, ".md")));
  const auto is_named = [&](std::string_view name) {
    return manual.find(concat('`', name, '`')) != std::string::npos ||
           manual.find(concat('"', name, "\":")) != std::string::npos;
  };
  const jobs::Settings settings;
  for (const jobs::Kind& kind : jobs::kinds()) {
    const auto handler = kind.make(settings);
    for (const jobs::Field& one : handler->fields) EXPECT_TRUE(is_named(one.name)) << one.name;
    for (const jobs::ResultField& one : handler->result_fields)
      EXPECT_TRUE(is_named(one.name.view())) << one.name.view();
  }
}

TEST(Kinds, NoJobInheritsFromTheOneBefore) {
  const std::vector<std::string> jobs = {
      R"({"board":"ABCD","cols":2,"wordlist":["ab"],"base":0,"count":true,"leftover":true,)"
      R"("measures":true,"wrap":true,"answers":[{"word":"a","start":[0,0],"end":[0,0]}]})",
      R"({"grid":"ABCD","words":["da","ab"]})",
      R"({"grid":["AB"]})",
      R"({"grid":["AB","DC"],"word":"abc","bent":true,"first_only":true})",
      R"({"grid":["AB","DC"],"words":["abc"]})",
      R"({"type":"wordsearch_grade","grid":["AB"],"words":["ab"],"base":0,"response":"ab: 0,0"})",
      R"({"type":"wordsearch_grade","grid":["AB"],"words":["ab"],"response":"1,1 to 1,2"})",
      R"({"type":"wordsearch_grade","grid":["AB"],"words":["ab"]})",
      R"({"word":"bóat","guesses":["o","goat"],"max_misses":2,"ignore_accents":true})",
      R"({"word":"bóat","guesses":["o","z"]})",
      R"({"word":"boat"})",
      R"({"type":"hangman_hint","pattern":"____","wrong":["e","boat"],"player":"fixed"})",
      R"({"type":"hangman_hint","pattern":"____"})",
      R"({"type":"hangman_play","word":"fox","player":"fixed","frames":true})",
      R"({"type":"hangman_play","word":"fox"})",
      R"({"type":"story","seed":1,"index":2,"things":["x"],"refusals":1,"agree":true})",
      R"({"type":"story","seed":1,"plural_parts":["roof"],"agree":true})",
      R"({"type":"story","seed":1,"grammar":{"a":"#b#"},"rule":"a","label":"a","lenient":true})",
      R"({"type":"story","seed":1,"grammar":{"a":"#b#"},"rule":"a"})",
      R"({"type":"story","seed":1,"grammar":{"a":"#b#"}})",
      R"({"type":"story","seed":1})"};
  std::string apart;
  for (std::size_t line = 0; line < jobs.size(); ++line)
    apart += answer(std::string(line, '\n') + jobs[line]);
  EXPECT_EQ(split(apart, '\n').size(), jobs.size() + 1);
  EXPECT_EQ(answer(join(jobs, "\n")), apart);
}

}  // namespace
}  // namespace puzzlemill::test
