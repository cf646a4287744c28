#include "formats/json/grammar_reader.hpp"

#include <algorithm>
#include <mutex>
#include <optional>
#include <stdexcept>

#include "base/embedded.hpp"
#include "base/limits.hpp"
#include "formats/json/object_literal.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/write_fields.hpp"
#include "text/printable.hpp"

namespace puzzlemill::json {
namespace {

using story::grammar::Source;

/// Turns the members of an object into rules.
class RuleLister {
 public:
  /// `lines` has the line of each string and key, or is empty.
  RuleLister(std::span<const std::uint32_t> lines, Source& source)
      : lines_(lines), source_(source) {
    source.clear();
  }

  void add_rules(Value object) {
    object.for_each_key([&](const Member& member) {
      next_line();
      if (member.value.is_null()) return;
      source_.add_rule(member.name);
      if (!member.value.is_array()) return add_choice(member.value);
      for (const Value choice : member.value.array()) add_choice(choice);
    });
  }

  /// A file may have its rules one level down, beside a title and the like.
  void add_rules_within(Value root) {
    std::vector<Member> members;
    root.for_each_key([&](const Member& member) { members.push_back(member); });
    const auto holds_rules = [&](const Member& member) {
      return member.value.is_object() &&
             (members.size() == 1 || member.name == "grammar" || member.name == "rules");
    };
    if (root.member(story::grammar::kOrigin) || std::ranges::count_if(members, holds_rules) != 1)
      return add_rules(root);
    for (const Member& member : members) {
      next_line();
      holds_rules(member) ? add_rules(member.value) : pass_over(member.value);
    }
  }

 private:
  std::uint32_t next_line() { return line_ = strings_ < lines_.size() ? lines_[strings_++] : 0; }

  void add_choice(Value value) {
    if (value.is_string()) return source_.add_choice({value.string(), next_line()});
    const bool is_text = !value.is_array() && !value.is_object();
    Buffer text;
    if (is_text && !value.is_null()) append_value(value, text);
    source_.add_choice(
        {source_.texts.keep(value.is_foreign() ? value.text() : text.view()), line_, is_text});
    pass_over(value);
  }

  void pass_over(Value value) {
    if (value.is_string()) next_line();
    if (value.is_array()) {
      for (const Value item : value.array()) pass_over(item);
    } else if (value.is_object()) {
      value.for_each_key([&](const Member& member) { next_line(), pass_over(member.value); });
    }
  }

  std::span<const std::uint32_t> lines_;
  std::size_t strings_ = 0;
  std::uint32_t line_ = 0;
  Source& source_;
};

struct BuiltIn {
  std::string_view name;
  const std::string_view& text;
  std::once_flag once = {};
  GrammarReader reader = {};
  Source source = {};
};

std::span<BuiltIn> built_ins() {
  static std::array<BuiltIn, 3> all = {{{"bedtime", embedded::kBedtime},
                                        {"not-mine", embedded::kNotMine},
                                        {"questions", embedded::kQuestions}}};
  return all;
}

}  // namespace

std::vector<std::string_view> built_in_grammar_names() {
  std::vector<std::string_view> names;
  for (const BuiltIn& grammar : built_ins()) names.push_back(grammar.name);
  return names;
}

const Source* built_in_grammar(std::string_view name) {
  const auto found = std::ranges::find(built_ins(), name, &BuiltIn::name);
  if (found == built_ins().end()) return nullptr;
  std::call_once(found->once, [&] {
    const Source* read = nullptr;
    if (const Problem problem = found->reader.read_text(found->text, false, read))
      throw std::logic_error(problem.cause());
    found->source = {read->rules, read->choices, {}, found->name};
  });
  return &found->source;
}

struct GrammarReader::Memory {
  Source source;
  std::optional<ObjectLiteral> literal;
  Parser parser;
};

GrammarReader::GrammarReader() = default;
GrammarReader::GrammarReader(GrammarReader&&) noexcept = default;
GrammarReader::~GrammarReader() = default;

GrammarReader::Memory& GrammarReader::memory() {
  if (!memory_) memory_ = std::make_unique<Memory>();
  return *memory_;
}

Problem GrammarReader::read(const Member& member, const Source*& source) {
  if (member.value.is_object()) {
    RuleLister({}, memory().source).add_rules(member.value);
    source = &memory().source;
    return {};
  }
  if (!member.value.is_string())
    return wrong_kind(member.name, "an object of rules, or a name", member.value);
  const std::string_view text = member.value.string();
  if (text.find('{') != std::string_view::npos) {
    const Problem problem = read_text(text, false, source);
    if (!problem) return {};
    return {problem.code() == Code::kBadJson ? Code::kBadField : problem.code(),
            "in the text of {}: {}", member.name, problem.cause()};
  }
  source = built_in_grammar(text);
  if (source != nullptr) return {};
  return bad_field("{} {} is none of {}; a job carries its own as an object", member.name,
                   text::quoted(text), join(built_in_grammar_names(), ", "));
}

Problem GrammarReader::read_text(std::string_view text, bool has_lines, const Source*& source) {
  if (text.size() > limits::kJobBytes)
    return too_large("the grammar is longer than {} MiB", limits::kJobBytes >> 20);
  const ObjectLiteral& literal = memory().literal.emplace(text);
  Value root;
  if (auto problem = memory().parser.parse(literal.json.view(), root)) return problem;
  if (!root.is_object()) return wrong_kind("a grammar", "an object of rules", root);
  RuleLister(has_lines ? literal.lines : std::span<const std::uint32_t>(), memory().source)
      .add_rules_within(root);
  source = &memory().source;
  return {};
}

void append_grammar(const Source& source, Buffer& out) {
  if (!source.built_in_name.empty()) return append_string(source.built_in_name, out);
  out.append('{');
  for (const Source::Rule& rule : source.rules) {
    if (&rule != source.rules.data()) out.append(',');
    append_string(rule.name, out);
    out.append(':');
    append_array(source.choices_of(rule), out, [&](const Source::Choice& choice) {
      choice.is_text ? append_string(choice.text, out) : out.append("{}");
    });
  }
  out.append('}');
}

}  // namespace puzzlemill::json
