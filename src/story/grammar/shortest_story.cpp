#include "story/grammar/shortest_story.hpp"

#include <algorithm>
#include <functional>
#include <queue>

#include "base/limits.hpp"
#include "text/printable.hpp"

namespace puzzlemill::story::grammar {
namespace {

/// Follows the start's first choice to a rule that leads back to itself.
std::string_view endless_rule(const Rules& rules, const std::vector<bool>& can_end) {
  std::vector<bool> is_met(rules.all.size());
  std::uint32_t rule = Rules::kStart;
  while (!is_met[rule]) {
    is_met[rule] = true;
    rule = std::ranges::find_if(
               rules.steps_of(rules.choices[rules.all[rule].first]),
               [&](const Step& step) { return step.kind == Step::kUse && !can_end[step.rule]; })
               ->rule;
  }
  return rules.all[rule].name;
}

}  // namespace

/// Knuth's form of Dijkstra's algorithm: rules are settled from the cheapest up, and a choice is
/// ready once all its rules are.
Problem check_shortest_story(const Rules& rules) {
  struct Cost {
    std::uint64_t uses = 0;
    std::uint32_t unsettled = 0;
  };
  using Offer = std::pair<std::uint64_t, std::uint32_t>;  // Of so many uses, for a rule.
  std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
  std::vector<Cost> costs(rules.choices.size());
  std::vector<std::vector<std::uint32_t>> users(rules.all.size());
  for (std::uint32_t choice = 0; choice < costs.size(); ++choice) {
    for (const Step& step : rules.steps_of(rules.choices[choice])) {
      if (step.kind != Step::kUse) continue;
      ++costs[choice].unsettled;
      users[step.rule].push_back(choice);
    }
    if (costs[choice].unsettled == 0) offers.emplace(0, rules.choices[choice].rule);
  }
  for (std::uint32_t rule = 0; rule < users.size(); ++rule) {
    if (rules.all[rule].is_variable()) offers.emplace(0, rule);
  }
  std::vector<bool> can_end(rules.all.size());
  while (!offers.empty()) {
    const auto [uses, rule] = offers.top();
    offers.pop();
    if (can_end[rule]) continue;
    can_end[rule] = true;
    if (rule == Rules::kStart) {
      if (uses <= limits::kStorySteps) return {};
      return too_large("even the shortest story takes more than {} steps", limits::kStorySteps);
    }
    for (const std::uint32_t choice : users[rule]) {
      Cost& cost = costs[choice];
      cost.uses = std::min<std::uint64_t>(cost.uses + uses + 1, limits::kStorySteps + 1);
      if (--cost.unsettled == 0) offers.emplace(cost.uses, rules.choices[choice].rule);
    }
  }
  return too_large("no story can end, since no choice of the rule {} does",
                   text::quoted(endless_rule(rules, can_end)));
}

}  // namespace puzzlemill::story::grammar
