#include "timing/intervals.hpp"

#include <cmath>
#include <numbers>

#include "base/random.hpp"
#include "support/jobs.hpp"
#include "timing/rounds.hpp"

namespace puzzlemill::test {
namespace {

/// Timings whose true median is 1.
class SimulatedMachine {
 public:
  enum Kind : std::uint8_t { kQuiet, kNoisy, kStalling };

  explicit SimulatedMachine(Kind kind) : kind_(kind) {}

  double time() {
    const double bell =
        std::sqrt(-2 * std::log(share())) * std::cos(2 * std::numbers::pi * share());
    if (kind_ == kStalling && bell > 1.3) return 2 + 20 * share();  // One in ten.
    return std::exp((kind_ == kNoisy ? 0.3 : 0.02) * bell);
  }

 private:
  double share() { return (static_cast<double>(random_.below(1 << 30)) + 0.5) / (1 << 30); }

  Kind kind_;
  Random random_{7};
};

constexpr std::array kMachines = {SimulatedMachine::kQuiet, SimulatedMachine::kNoisy,
                                  SimulatedMachine::kStalling};

TEST(Intervals, HoldTheTrueMedian95TimesIn100) {
  constexpr int kTrials = 2000;
  for (const auto kind : kMachines) {
    SimulatedMachine machine(kind);
    for (const std::size_t count : {2, 3, 5, 6, 9, 20, 100}) {
      int held = 0;
      std::vector<double> samples(count);
      for (int trial = 0; trial < kTrials; ++trial) {
        for (double& sample : samples) sample = machine.time();
        const auto interval = timing::interval_of_median(samples);
        held += interval->low <= 1 && 1 <= interval->high ? 1 : 0;
      }
      // The bounds allow for the chance in so many trials.
      EXPECT_GE(held, 0.935 * kTrials) << kind << " with " << count;
      EXPECT_LE(held, 0.99 * kTrials) << kind << " with " << count;
    }
  }
}

TEST(Intervals, AreTheSamplesThatACoinsChancesName) {
  const std::vector<double> nine = {9, 1, 8, 2, 7, 3, 6, 4, 5};
  EXPECT_EQ(timing::median_of(nine), 5);
  EXPECT_EQ(timing::interval_of_median(nine)->low, 2);
  EXPECT_EQ(timing::interval_of_median(nine)->high, 8);
  EXPECT_FALSE(timing::interval_of_median(std::span(nine).first(1)));
}

/// In how many of 200 comparisons two contenders tie, while the machine's own pace drifts.
int ties_between(double ratio, SimulatedMachine machine) {
  int ties = 0;
  for (int trial = 0; trial < 200; ++trial) {
    int turns = 0;
    const auto taking = [&](double cost) {
      return [&, cost] { return timing::Sample{cost * machine.time() * (1 + 0.02 * turns++)}; };
    };
    std::vector<timing::Contender> both(2);
    both[0].take_sample = taking(1);
    both[1].take_sample = taking(ratio);
    ties += timing::time_in_rounds(std::move(both), 1, {})[1].is_tied() ? 1 : 0;
  }
  return ties;
}

TEST(Intervals, EqualContendersTieAndAClearWinIsSeen) {
  for (const auto kind : kMachines) EXPECT_GE(ties_between(1, SimulatedMachine(kind)), 186) << kind;
  EXPECT_LE(ties_between(1.15, SimulatedMachine(SimulatedMachine::kQuiet)), 10);
  EXPECT_LE(ties_between(3, SimulatedMachine(SimulatedMachine::kNoisy)), 10);
}

TEST(Rounds, GiveEachATurnInAnOrderThatChanges) {
  std::string turns;
  std::vector<timing::Contender> three(3);
  for (const int at : {0, 1, 2}) {
    three[at].take_sample = [&turns, at] {
      turns += static_cast<char>('a' + at);
      return timing::Sample{1};
    };
  }
  timing::time_in_rounds(std::move(three), 1, {});
  ASSERT_EQ(turns.size(), 3 * timing::Rounds::kUsualCount);
  std::string firsts;
  for (std::size_t at = 0; at < turns.size(); at += 3) {
    EXPECT_THAT(turns.substr(at, 3), testing::UnorderedElementsAre('a', 'b', 'c'));
    firsts += turns[at];
  }
  EXPECT_NE(firsts.find_first_not_of('a'), kNowhere);
}

}  // namespace
}  // namespace puzzlemill::test
