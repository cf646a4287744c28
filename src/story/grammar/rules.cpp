#include "story/grammar/rules.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::story::grammar {

std::string Place::text() const {
  return fmt::format("{}{}the rule {}", line > 0 ? fmt::format("line {}: ", line) : "",
                     number > 0 ? fmt::format("choice {} of ", number) : "", text::quoted(rule));
}

Problem Rules::read(const Source& source, const Options& options) {
  is_lenient = options.is_lenient;
  parser_ = Parser(is_lenient);
  std::unordered_set<std::string_view> repeated;
  for (const Source::Rule& rule : source.rules) {
    if (!defined_.insert_or_assign(rule.name, &rule).second) repeated.insert(rule.name);
  }
  if (!defined_.contains(options.rule)) return missing_start(source, options.rule);
  note_use(number_of(defined_.find(options.rule)->first));
  // Reading one adds those that it uses.
  for (std::size_t next = 0; next < to_read_.size(); ++next) {
    const std::uint32_t rule = to_read_[next];
    const auto given = defined_.find(all[rule].name);
    if (given == defined_.end()) continue;
    if (repeated.contains(given->first)) {
      notices.push_back(fmt::format("the rule {} is there twice, and only the last counts",
                                    text::quoted(given->first)));
      repeated.clear();
    }
    if (auto problem = read_choices(rule, source.choices_of(*given->second))) return problem;
  }
  if (auto problem = settle_unknown_rules()) return problem;
  for (const std::string_view name : split(options.labelled, ',')) {
    if (auto problem = mark(text::trim(name), "label", &Rule::is_labelled)) return problem;
  }
  if (auto problem = mark(options.held_out, "hold out", &Rule::is_held_out)) return problem;
  if (options.held_out.empty() || may_write(number_of(options.held_out))) return {};
  return bad_field(
      "cannot hold out the rule {}, since it writes no text; take a name that it pushes",
      text::quoted(options.held_out));
}

std::uint32_t Rules::number_of(std::string_view name) {
  const auto [found, is_new] = numbers_.emplace(name, static_cast<std::uint32_t>(all.size()));
  if (is_new) all.push_back({name});
  return found->second;
}

void Rules::note_use(std::uint32_t rule) {
  if (!std::exchange(all[rule].is_used, true)) to_read_.push_back(rule);
}

Problem Rules::read_choices(std::uint32_t rule, std::span<const Source::Choice> given) {
  static constexpr Source::Choice kEmpty = {};
  if (given.empty()) given = {&kEmpty, 1};
  all[rule].first = static_cast<std::uint32_t>(choices.size());
  all[rule].count = static_cast<std::uint32_t>(given.size());
  std::uint32_t number = 0;
  for (const Source::Choice& choice : given) {
    const Place place = {all[rule].name, given.size() > 1 ? ++number : 0, choice.line};
    if (!choice.is_text)
      return bad_field("{} holds an object or a list where a text must be", place.text());
    const auto first = static_cast<std::uint32_t>(parser_.steps.size());
    if (auto problem = parser_.parse(choice.text))
      return {problem.code(), "{} {}", place.text(), problem.cause()};
    note_omissions(place);
    choices.push_back(
        {place, rule, first, static_cast<std::uint32_t>(parser_.steps.size() - first)});
    for (Step& step : std::span(parser_.steps).subspan(first)) {
      if (step.kind != Step::kUse && step.kind != Step::kPush && step.kind != Step::kPop) continue;
      step.rule = number_of(step.text);
      if (step.kind == Step::kUse) note_use(step.rule);
      all[step.rule].is_pushed |= step.kind == Step::kPush;
      all[step.rule].is_popped |= step.kind == Step::kPop;
    }
  }
  return {};
}

void Rules::note_omissions(const Place& place) {
  constexpr std::array kEffects = {R"(writes nothing; for the brackets, JSON has \\[ and \\])",
                                   R"(ends at its second colon; for the sign, JSON has \\:)"};
  for (const Parser::Omission kind : {Parser::kProse, Parser::kSecondColon}) {
    const std::string_view action = parser_.omissions[kind];
    if (action.empty() || std::exchange(has_noted_[kind], true)) continue;
    notices.push_back(fmt::format("{} has {}, which {}", place.text(),
                                  text::quoted(fmt::format("[{}]", action)), kEffects[kind]));
  }
}

/// Only now is it known which names some action pushes.
Problem Rules::settle_unknown_rules() {
  const auto is_unknown = [&](const Rule& rule) {
    return !rule.is_pushed && !defined_.contains(rule.name);
  };
  for (const Choice& choice : is_lenient ? std::span<Choice>() : std::span(choices)) {
    for (const Step& step : steps_of(choice)) {
      if ((step.kind != Step::kUse && step.kind != Step::kPop) || !is_unknown(all[step.rule]))
        continue;
      const std::string hint = suggestion_for(step.text);
      return bad_field("{} {} the unknown rule {}{}", choice.place.text(),
                       step.kind == Step::kUse ? "uses" : "pops", text::quoted(step.text),
                       hint.empty() ? "; --lenient lets it pass" : hint);
    }
  }
  for (std::uint32_t number = 0; number < all.size(); ++number) {
    Rule& rule = all[number];
    if (!is_unknown(rule)) continue;
    rule.first = static_cast<std::uint32_t>(choices.size());
    rule.count = 1;
    choices.push_back({{rule.name}, number, static_cast<std::uint32_t>(parser_.steps.size()), 1});
    parser_.steps.push_back({texts_.keep(fmt::format("(({}))", rule.name)), Step::kText});
  }
  return {};
}

Problem Rules::mark(std::string_view name, std::string_view option, bool Rule::*flag) {
  if (name.empty()) return {};
  const auto found = numbers_.find(name);
  if (found != numbers_.end() && all[found->second].is_used) {
    all[found->second].*flag = true;
    return {};
  }
  if (found != numbers_.end() || defined_.contains(name)) {
    return bad_field("cannot {} the rule {}, since no story from {} uses it", option,
                     text::quoted(name), text::quoted(all[kStart].name));
  }
  return bad_field("there is no rule {} to {}{}", text::quoted(name), option, suggestion_for(name));
}

/// One that only sets names does not, and nor does one that is only used as in [#rule#].
bool Rules::may_write(std::uint32_t rule) const {
  bool has_text = all[rule].is_pushed;
  bool is_written = rule == kStart;
  std::vector<Step::Kind> ends;  // Of the actions round a step.
  for (const Choice& choice : choices) {
    const std::span<const Step> steps = steps_of(choice);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
      if (step->kind == Step::kKeep || step->kind == Step::kDrop) ends.push_back(step->kind);
      if (step->kind == Step::kOpen) ends.pop_back();
      const bool is_a_use = step->kind == Step::kUse;
      has_text |= choice.rule == rule && ends.empty() && (is_a_use || step->kind == Step::kText);
      is_written |= is_a_use && step->rule == rule && (ends.empty() || ends.back() == Step::kKeep);
    }
  }
  return has_text && is_written;
}

/// The rules that no other names are the likely ones to start with.
Problem Rules::missing_start(const Source& source, std::string_view name) const {
  const std::string hint = suggestion_for(name);
  if (!hint.empty() || source.rules.empty())
    return bad_field("there is no rule {} to start with{}", text::quoted(name), hint);
  Parser parser(true);
  for (const Source::Choice& choice : source.choices) std::ignore = parser.parse(choice.text);
  std::unordered_set<std::string_view> used;
  for (const Step& step : parser.steps) {
    if (step.kind == Step::kUse) used.insert(step.text);
  }
  std::vector<std::string_view> unused;
  for (const Source::Rule& rule : source.rules) {
    const bool is_text = std::ranges::all_of(source.choices_of(rule), &Source::Choice::is_text);
    if (is_text && !used.contains(rule.name)) unused.push_back(rule.name);
  }
  if (unused.empty())
    return bad_field("there is no rule {} to start with; --rule takes another", text::quoted(name));
  return bad_field("there is no rule {} to start with; --rule takes another, such as {}",
                   text::quoted(name), text::quoted_few(unused));
}

std::string Rules::suggestion_for(std::string_view name) const {
  constexpr std::size_t kLongestMistyped = 48;
  if (name.size() > kLongestMistyped) return "";
  std::vector<std::string_view> names;
  names.reserve(defined_.size() + all.size());
  for (const auto& [defined, rule] : defined_) names.push_back(defined);
  for (const Rule& rule : all) {
    if (rule.is_pushed) names.push_back(rule.name);
  }
  std::ranges::sort(names);
  const std::string lower = ascii_lower_case(name);
  const auto recased = std::ranges::find(names, lower, ascii_lower_case);
  const std::string_view closest = recased != names.end() ? *recased : closest_name(name, names);
  return closest.empty() ? "" : fmt::format("; did you mean {}?", text::quoted(closest));
}

}  // namespace puzzlemill::story::grammar
