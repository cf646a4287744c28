#include "jobs/kinds/story.hpp"

#include "base/limits.hpp"
#include "story/grammar/expander.hpp"
#include "story/grammar/program_cache.hpp"

namespace puzzlemill::jobs {

using story::grammar::ProgramCache;

struct StoryHandler::GrammarScratch {
  Buffer key;
  std::shared_ptr<const ProgramCache::Compiled> last;
  story::grammar::Expander expander;
};

StoryHandler::StoryHandler(const Settings& settings) : settings_(settings) {
  story::Theme& theme = request.theme;
  const auto of_theme = [&](std::string_view name, Slot slot) {
    return Field{.name = name, .slot = slot, .is_given = &request.changes_theme};
  };
  const auto of_grammar = [&](std::string_view name, Slot slot, std::string_view help,
                              bool* is_given) {
    return Field{name, slot, help, {}, is_given, &request.has_grammar};
  };
  fields = {
      {.name = "seed",
       .slot = field::Number{&request.seed, limits::kLargestSeed},
       .is_given = &request.has_seed},
      {"index", field::Number{&request.index, limits::kLargestSeed}},
      of_theme("things", &theme.things),
      of_theme("parts", &theme.parts),
      of_theme("properties", &theme.properties),
      {.name = "plural_parts", .slot = &theme.plural_parts, .is_given = &theme.lists_plurals},
      of_theme("refusal", &theme.refusal),
      of_theme("ending", &theme.ending),
      of_theme("singular_verb", &theme.singular_verb),
      of_theme("plural_verb", &theme.plural_verb),
      {"refusals", field::Number{&request.plot.refusals, limits::kRefusals, true},
       "The \"not my\" lines of a story (default 5)"},
      {"distinct", &request.plot.distinct, "No part and no property twice in a story"},
      {"agree", &request.plot.agree, "Write \"are\" after a plural part of a story"},
      {.name = "grammar",
       .slot = field::Grammar{&request.grammar},
       .is_given = &request.has_grammar},
      of_grammar("rule", &request.rule, "The grammar's rule to start with (default origin)",
                 &request.has_rule),
      of_grammar("label", field::Names{&request.labelled},
                 "Say where a story uses these rules of its grammar", &request.has_labels),
      of_grammar("lenient", &request.is_lenient,
                 "Pass a grammar's mistakes, as Tracery does: ((unknown))", nullptr),
  };
  result_fields = {
      {"seed", &result.seed},
      {"index", &result.index},
      {"thing", &result.thing, &request.has_grammar, false},
      {"text", &result.text},
      {"labels", &result.labels, &request.has_labels},
      {"split", &split, &has_split},
  };
}

StoryHandler::~StoryHandler() = default;

void StoryHandler::clear() {
  if (request.has_own_theme()) request.theme = story::default_theme();
  request.changes_theme = request.has_seed = false;
  request.has_grammar = request.has_rule = request.has_labels = request.is_lenient = false;
  request.grammar = nullptr;
  request.plot = {};
  request.index = 0;
}

Problem StoryHandler::compute(const Needs& /*needs*/, Tally& /*tally*/) {
  const std::uint64_t seed = request.has_seed ? request.seed : settings_.draw_seed();
  if (request.has_grammar) return tell_from_grammar(seed);
  request.has_labels = false;  // A flag may have asked for them.
  const bool is_own = request.has_own_theme();
  if (is_own || !std::exchange(knows_default_theme_, true)) {
    if (auto problem = (is_own ? own_theme_ : default_theme_).learn(request.theme)) return problem;
  }
  story::Teller& teller = is_own ? of_own_theme_ : of_default_theme_;
  return teller.tell_checked(request.plot, seed, request.index, result);
}

Problem StoryHandler::tell_from_grammar(std::uint64_t seed) {
  if (request.has_own_theme())
    return bad_field("a story has a grammar or words and sentences of its own, not both");
  story::grammar::Options options = {.is_lenient = request.is_lenient};
  if (request.has_rule) options.rule = request.rule;
  if (request.has_labels) options.labelled = request.labelled;
  if (!scratch_) scratch_ = std::make_unique<GrammarScratch>();
  auto& [key, last, expander] = *scratch_;
  ProgramCache::make_key(*request.grammar, options, key);
  if (!last || last->key != key.view())
    last = settings_.grammars->find_or_compile(key.view(), *request.grammar, options);
  if (last->problem) return {last->problem.code(), "{}", last->problem.cause()};
  return expander.tell(last->program, seed, request.index, result);
}

bool StoryHandler::is_bloated() const { return scratch_ && scratch_->expander.is_bloated(); }

}  // namespace puzzlemill::jobs
