#include "story/possibilities.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <vector>

namespace puzzlemill::story {
namespace {

using grammar::Rules;
using grammar::Step;

/// Each comes after the rules that it uses. Those that can lead to a cycle are left out.
std::vector<std::uint32_t> in_order_of_use(const Rules& rules) {
  std::vector<std::uint32_t> waiting(rules.all.size());
  std::vector<std::vector<std::uint32_t>> users(rules.all.size());
  for (const Rules::Choice& choice : rules.choices) {
    for (const Step& step : rules.steps_of(choice)) {
      if (step.kind != Step::kUse) continue;
      ++waiting[choice.rule];
      users[step.rule].push_back(choice.rule);
    }
  }
  std::vector<std::uint32_t> order;
  for (std::uint32_t rule = 0; rule < waiting.size(); ++rule) {
    if (waiting[rule] == 0) order.push_back(rule);
  }
  for (std::size_t next = 0; next < order.size(); ++next) {
    for (const std::uint32_t user : users[order[next]]) {
      if (--waiting[user] == 0) order.push_back(user);
    }
  }
  return order;
}

class Counter {
 public:
  explicit Counter(const Rules& rules) : rules_(rules), ways_(rules.all.size(), 1) {
    // A pushed rule has at most as many ways as its own choices, or as its longest push.
    for (const Rules::Choice& choice : rules.choices) {
      for (const Step& step : rules.steps_of(choice)) {
        if (step.kind == Step::kPush && ways_[step.rule] < step.count)
          ways_[step.rule] = step.count;
      }
    }
  }

  /// After the rules that it uses. Returns false if the numbers grow too large.
  bool count(std::uint32_t rule) {
    mpz_class sum = 0;
    for (const Rules::Choice& choice : rules_.choices_of(rules_.all[rule])) {
      sum += product_of(rules_.steps_of(choice));
      if (!can_afford(sum)) return false;
    }
    if (sum > ways_[rule]) ways_[rule] = sum;
    return true;
  }

  [[nodiscard]] std::string digits_of(std::uint32_t rule) const { return ways_[rule].get_str(); }

 private:
  /// By halves, since one factor after another would take quadratic time.
  mpz_class product_of(std::span<const Step> steps) {
    if (steps.size() < 2) {
      return !steps.empty() && steps[0].kind == Step::kUse && can_afford(ways_[steps[0].rule])
                 ? ways_[steps[0].rule]
                 : 1;
    }
    const std::size_t half = steps.size() / 2;
    mpz_class product = product_of(steps.first(half)) * product_of(steps.subspan(half));
    return can_afford(product) ? product : 1;
  }

  bool can_afford(const mpz_class& number) {
    constexpr std::size_t kMostDigits = 1'000'000;
    const std::size_t digits = mpz_sizeinbase(number.get_mpz_t(), 10);
    digits_left_ = digits > kMostDigits ? -1 : digits_left_ - static_cast<std::int64_t>(digits);
    return digits_left_ >= 0;
  }

  const Rules& rules_;
  std::vector<mpz_class> ways_;
  std::int64_t digits_left_ = 500'000'000;  ///< Of all the numbers on the way.
};

}  // namespace

std::string Possibilities::text() const {
  return kind == kEndless ? "endless" : kind == kAtMost ? "at most " + digits : digits;
}

Problem count_possibilities(const Rules& rules, Possibilities& possibilities) {
  possibilities = {};
  const std::vector<std::uint32_t> order = in_order_of_use(rules);
  if (std::ranges::count(order, Rules::kStart) == 0) return {};
  Counter counter(rules);
  for (const std::uint32_t rule : order) {
    if (!counter.count(rule)) return too_large("there are too many possibilities to write out");
  }
  const bool has_variables = std::ranges::any_of(rules.all, &Rules::Rule::is_variable);
  possibilities = {has_variables ? Possibilities::kAtMost : Possibilities::kExactly,
                   counter.digits_of(Rules::kStart)};
  return {};
}

Possibilities count_possibilities(const LearnedTheme& theme, const Plot& plot) {
  mpz_class ways = theme.words(kThing).size();
  for (std::uint64_t line = 0; line <= plot.refusals; ++line) {
    for (const Slot slot : {kPart, kProperty})
      ways *= theme.words(slot).size() - (plot.distinct ? line : 0);
  }
  return {Possibilities::kExactly, ways.get_str()};
}

}  // namespace puzzlemill::story
