#include "engine/compare/programs.hpp"

#include <algorithm>
#include <cstring>

#include "text/printable.hpp"

namespace puzzlemill::engine {
namespace {

using Outcome = io::Launcher::Outcome;

/// What came of giving a program the first few jobs.
struct Attempt {
  [[nodiscard]] bool is_right() const {
    return outcome.is_success() && verdict.right == jobs && verdict.fault.empty();
  }
  [[nodiscard]] bool timed_out() const { return outcome.ending == Outcome::kTimedOut; }

  std::size_t jobs = 0;
  Outcome outcome;
  ResultChecker::Verdict verdict;
  std::string last_words;
};

/// One program on one set of jobs.
class ProgramTrial {
 public:
  ProgramTrial(io::Launcher& launcher, std::size_t command, const PuzzleSet& set,
               ResultChecker& checker, timing::Seconds time_limit)
      : launcher_(launcher),
        command_(command),
        set_(set),
        checker_(checker),
        // Far more than right results need, however they are spaced.
        limits_{time_limit, (std::uint64_t{64} << 20) + 16 * set.jobs.size() +
                                256 * std::min<std::uint64_t>(set.matches, 1 << 24)} {}

  Attempt attempt(std::size_t jobs) {
    Buffer output;
    const Outcome outcome = launcher_.run(command_, set_.job_lines(0, jobs), limits_, output);
    std::string_view results = output.view();
    // A program that was stopped may have been within a line.
    if (!outcome.is_success()) results = results.substr(0, results.rfind('\n') + 1);
    return {jobs, outcome, checker_.check(set_, jobs, results), launcher_.last_words()};
  }

  /// A program that dies loses the results in its buffer, so the job at fault may be a later one
  /// than the first without a result. This finds the fewest jobs on which it still fails. It gives
  /// nothing if the program is only slow.
  std::optional<Attempt> narrow_down(Attempt failed) {
    if (!failed.verdict.fault.empty()) return failed;
    const auto is_slow = [&](const Attempt& one) {
      return failed.timed_out() && one.outcome.took > limits_.time / 2;
    };
    std::size_t sound = std::min(failed.verdict.right, failed.jobs - 1);
    if (failed.timed_out() && sound > 0) {
      const Attempt earlier = attempt(sound);
      // One that never ends would not do so after the first job either.
      if (earlier.timed_out() && attempt(1).timed_out()) return failed;
      if (is_slow(earlier)) return std::nullopt;
    }
    for (std::size_t step = 1; sound + 1 < failed.jobs; step *= 2) {
      Attempt probe = attempt(sound + std::min(step, (failed.jobs - sound) / 2));
      if (!probe.verdict.fault.empty()) return probe;
      if (probe.is_right() && is_slow(probe)) return std::nullopt;
      probe.is_right() ? void(sound = probe.jobs) : void(failed = std::move(probe));
    }
    failed.verdict.right = std::max(failed.verdict.right, sound);
    return failed;
  }

  /// The rest of a sentence that starts with the program's name.
  [[nodiscard]] std::string complaint_about(const Attempt& failed) const {
    const std::size_t next = failed.verdict.right;
    const std::string place = next < failed.jobs ? "on " + job_named(next)
                                                 : "after its result for " + job_named(next - 1);
    const bool has_lost_some = failed.outcome.is_success() && failed.verdict.results < failed.jobs;
    if (!failed.verdict.fault.empty()) {
      return fmt::format("is wrong {}: {}{}", place, failed.verdict.fault,
                         has_lost_some ? fmt::format("; it wrote {} for {}",
                                                     counted(failed.verdict.results, "result"),
                                                     counted(failed.jobs, "job"))
                                       : "");
    }
    const std::string quote =
        failed.last_words.empty()
            ? ""
            : "; it said: " + text::printable(failed.last_words.substr(0, kLongestQuote));
    return fmt::format("{} {}{}", deed_of(failed.outcome), place, quote);
  }

  [[nodiscard]] std::string job_named(std::size_t job) const {
    // Each job that we write starts with its id.
    const std::string_view text = set_.job_lines(job, job + 1);
    const std::size_t start = text.find(':') + 1;
    const std::string_view id = text.substr(start, text.find(R"(,"type":)") - start);
    return fmt::format("the job of line {}{}", set_.lines[job],
                       id == "null" ? "" : fmt::format(" (id {})", text::printable(id)));
  }

 private:
  static constexpr std::size_t kLongestQuote = 300;

  [[nodiscard]] std::string deed_of(const Outcome& outcome) const {
    switch (outcome.ending) {
      case Outcome::kSignalled: return fmt::format("crashed ({})", strsignal(outcome.number));
      case Outcome::kTimedOut:
        return fmt::format("hung, or needs more than the --time-limit of {} s,",
                           limits_.time.count());
      case Outcome::kWroteTooMuch:
        return "wrote far more than any right answer has, counting standard error,";
      default:
        return outcome.number == 0 ? "ended without a result"
                                   : fmt::format("exited with status {}", outcome.number);
    }
  }

  io::Launcher& launcher_;
  std::size_t command_;
  const PuzzleSet& set_;
  ResultChecker& checker_;
  io::Launcher::Limits limits_;
};

std::vector<io::Launcher::Command> commands_of(const std::vector<Program>& programs) {
  std::vector<io::Launcher::Command> commands(programs.size());
  std::ranges::transform(programs, commands.begin(), &Program::command);
  return commands;
}

}  // namespace

Programs::Programs(std::vector<Program> programs)
    : programs_(std::move(programs)),
      has_failed_(programs_.size()),
      launcher_(commands_of(programs_)) {}

bool Programs::has_any_failed() const { return std::ranges::count(has_failed_, true) > 0; }

std::vector<timing::Timing> Programs::compare(const PuzzleSet& set, const Settings& settings,
                                              const timing::Rounds& rounds, const Notify& notify) {
  ResultChecker checker(settings);
  const auto trial_of = [&](std::size_t program, double patience) {
    return ProgramTrial(launcher_, program, set, checker, patience * rounds.time_limit);
  };
  const auto tell = [&](std::size_t program, const std::string& rest) {
    notify(fmt::format("{} {}", text::printable(programs_[program].name), rest));
  };
  const auto fail = [&](std::size_t program, const std::string& complaint) {
    has_failed_[program] = true;
    tell(program, complaint);
  };
  const auto take_sample = [&](std::size_t program) -> std::optional<timing::Sample> {
    // A pass that kept to the limit once may miss it by chance.
    ProgramTrial trial = trial_of(program, 4);
    timing::Seconds took{};
    int passes = 0;
    for (; took < timing::kShortestSample; ++passes) {
      const Attempt pass = trial.attempt(set.size());
      if (!pass.is_right()) {
        fail(program, "passed its check, but then " + trial.complaint_about(pass));
        return std::nullopt;
      }
      took += pass.outcome.took;
    }
    return timing::Sample{took.count() / passes};
  };

  std::vector<timing::Contender> contenders;
  for (std::size_t program = 0; program < programs_.size(); ++program) {
    timing::Contender& contender = contenders.emplace_back();
    contender.timing = {
        .strategy = programs_[program].name, .was_cut_off = true, .has_failed = true};
    if (has_failed_[program]) continue;
    ProgramTrial trial = trial_of(program, 1);
    const Attempt first = trial.attempt(set.size());
    if (!first.is_right() && !(first.timed_out() && programs_[program].is_ours)) {
      if (const std::optional<Attempt> failed = trial.narrow_down(first)) {
        fail(program, trial.complaint_about(*failed));
        continue;
      }
      tell(program,
           fmt::format("is cut off: when the --time-limit ran out, it had no result for {}",
                       trial.job_named(std::min(first.verdict.right, set.size() - 1))));
    }
    const double setup = first.is_right() ? trial.attempt(1).outcome.took.count() : 0;
    contender.timing = {.strategy = programs_[program].name,
                        .was_cut_off = !first.is_right(),
                        .matches = set.matches,
                        .setup = setup,
                        .peak_bytes = first.outcome.peak_bytes};
    contender.take_sample = [&take_sample, program] { return take_sample(program); };
  }
  return timing::time_in_rounds(std::move(contenders), set.size(), rounds);
}

}  // namespace puzzlemill::engine
