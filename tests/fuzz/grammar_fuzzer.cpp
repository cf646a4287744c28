#include "engine/stories.hpp"
#include "formats/json/write.hpp"
#include "fuzz/support.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::fuzz {
namespace {

std::optional<std::string> tell(std::string_view grammar, const engine::GrammarOptions& options) {
  json::GrammarReader reader;
  const story::grammar::Source* source = nullptr;
  story::grammar::Rules rules;
  story::grammar::Program program;
  if (reader.read_text(grammar, true, source) || rules.read(*source, options)) return std::nullopt;
  story::Possibilities possibilities;
  std::ignore = count_possibilities(rules, possibilities);
  story::grammar::Expander expander;
  story::Story story;
  if (program.compile(rules) || expander.tell(program, 1, grammar.size(), story))
    return std::nullopt;
  require(text::is_valid_utf8(story.text));
  std::size_t size = 0;
  text::for_each_code_point(story.text, [&](char32_t) { ++size; });
  for (const story::Label& label : story.labels)
    require(label.start <= label.end && label.end <= size);
  return std::string(story.text);
}

/// Neither leniency nor labels change a story that can be told without them.
void try_grammar(std::string_view grammar) {
  const auto strict = tell(grammar, {});
  const auto lenient = tell(grammar, {.is_lenient = true});
  require(!strict || strict == lenient);
  const auto labelled =
      tell(grammar, {.is_lenient = true, .labelled = "origin,a", .held_out = "a"});
  require(!labelled || !lenient || labelled == lenient);
}

}  // namespace

/// As a file, and with its lines as choices, which gets past the JSON far more often.
void try_input(std::string_view input) {
  try_grammar(input);
  if (!text::is_valid_utf8(input)) return;
  constexpr std::array<std::string_view, 4> kRules = {"origin", "a", "b", "c"};
  std::array<std::vector<std::string_view>, kRules.size()> choices;
  std::size_t count = 0;
  for (const std::string_view line : split(input, '\n'))
    choices[count++ % kRules.size()].push_back(line);
  Buffer grammar("{");
  for (std::size_t rule = 0; rule < kRules.size(); ++rule) {
    grammar.print(kRules[rule], ':');
    json::append_strings(choices[rule], grammar);
    grammar.append(',');
  }
  grammar.append('}');
  try_grammar(grammar.view());
}

}  // namespace puzzlemill::fuzz
