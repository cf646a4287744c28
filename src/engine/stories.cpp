#include "engine/stories.hpp"

#include "base/limits.hpp"
#include "text/arguments.hpp"

namespace puzzlemill::engine {

Problem Stories::load(std::string_view theme, const Settings& settings) {
  if (auto problem = file_.read(theme, settings)) return problem;
  if (auto problem = theme_.learn(file_.theme())) return problem;
  return theme_.count(file_.plot(), count_);
}

void Stories::hold_out(std::string_view slot) {
  constexpr std::array<std::string_view, 3> kNames = {"thing", "part", "property"};
  constexpr std::array kSlots = {story::kThing, story::kPart, story::kProperty};
  held_out_ = kSlots[text::index_among(kNames, slot, "without a grammar, --hold-out")];
}

Problem Stories::read_grammar(std::string_view grammar, bool has_lines,
                              const GrammarOptions& options) {
  const story::grammar::Source* source = json::built_in_grammar(grammar);
  if (source == nullptr) {
    if (auto problem = reader_.read_text(grammar, has_lines, source)) return problem;
  }
  count_ = limits::kLargestSeed + 1;
  return rules_.read(*source, options);
}

Problem Stories::compile() {
  if (auto problem = program_.compile(rules_)) return problem;
  // A story that fails may take as long as millions that do not, so a corpus of them is never
  // begun. Many short trials find nearly any grammar sound, and a few whole ones a long-winded one.
  constexpr std::uint64_t kTrials = 40;
  constexpr std::uint64_t kWholeTrials = 4;
  story::grammar::Expander expander;
  story::Story story;
  Problem problem;
  for (std::uint64_t index = 0; index < kTrials; ++index) {
    const bool is_whole = index >= kTrials - kWholeTrials;
    problem = expander.tell(program_, 0, index, story, limits::kStorySteps / (is_whole ? 1 : 50));
    if (!problem) return {};
  }
  return {problem.code(), "{} (all trial stories failed)", problem.cause()};
}

Problem Stories::count_possibilities(Possibilities& possibilities) const {
  if (has_grammar()) return story::count_possibilities(rules_, possibilities);
  possibilities = story::count_possibilities(theme_, file_.plot());
  return {};
}

Problem Stories::tell(std::uint64_t seed, std::uint64_t index, std::string& text) {
  if (seed > limits::kLargestSeed) return bad_field("seed may be at most {}", limits::kLargestSeed);
  story::Story story;
  if (auto problem = teller_.tell_checked(file_.plot(), seed, index, story)) return problem;
  text = story.text;
  return {};
}

}  // namespace puzzlemill::engine
