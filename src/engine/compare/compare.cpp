#include "engine/compare/compare.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>

#include "base/usage_error.hpp"
#include "engine/arguments/jobs.hpp"
#include "io/error.hpp"
#include "io/file_sink.hpp"
#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::engine {
namespace {

std::vector<StrategyKind> read_strategies(const text::Arguments& arguments) {
  const auto all = strategies();
  if (!arguments.has("--strategies")) return {all.begin(), all.end()};
  std::vector<StrategyKind> chosen;
  const std::string list = arguments.text("--strategies");
  for (const std::string_view name : split(list, ','))
    chosen.push_back(strategy_named(text::trim(name)));
  return chosen;
}

timing::Rounds read_rounds(const text::Arguments& arguments) {
  const std::string given = arguments.text("--time-limit", "5");
  const char* end = given.data() + given.size();
  double seconds = 0;
  if (std::from_chars(given.data(), end, seconds).ptr != end || !(seconds > 0) || seconds > 1e6)
    throw UsageError("--time-limit takes seconds, such as 2.5, not {}", text::quoted(given));
  const auto repeats = arguments.number("--repeats", 1, 1000);
  if (repeats == 1 && arguments.has("--baseline"))
    throw UsageError("--baseline needs an interval, and so at least two --repeats");
  return {repeats.value_or(timing::Rounds::kUsualCount), Seconds(seconds), repeats.has_value()};
}

/// This program again, through the shell as the others are.
Program own_program(const StrategyKind& kind, const text::Arguments& arguments) {
  io::Launcher::Command command = {"-c", R"("$0" "$@")",
                                   std::filesystem::read_symlink("/proc/self/exe"), "run"};
  command.insert(command.end(), {"--threads=1", "--strategy", std::string(kind.name)});
  for (const char* flag : {"--dictionary", "--min-length", "--max-matches"}) {
    if (arguments.has(flag)) command.push_back(fmt::format("{}={}", flag, arguments.text(flag)));
  }
  return {std::string(kind.name), std::move(command), true};
}

std::vector<Program> read_programs(const text::Arguments& arguments,
                                   std::span<const StrategyKind> kinds) {
  const std::string dictionary = arguments.text("--dictionary");
  if (io::descriptor_named(dictionary) || std::filesystem::is_other(dictionary))
    throw UsageError("with --program, --dictionary must be a file, since each pass reads it");
  std::vector<Program> programs;
  for (const StrategyKind& kind : kinds) programs.push_back(own_program(kind, arguments));
  for (const std::string_view given : arguments.all("--program")) {
    const std::size_t equals = std::min(given.find('='), given.size());
    const std::string name(text::trim(given.substr(0, equals)));
    if (name.empty() || equals + 1 >= given.size() || !text::is_valid_utf8(name)) {
      throw UsageError("--program takes NAME=COMMAND, such as 'mine=python3 solver.py', not {}",
                       text::quoted(given));
    }
    if (std::ranges::count(programs, name, &Program::name) > 0)
      throw UsageError("--program: the name {} is taken", text::quoted(name));
    programs.push_back({name, {"-c", std::string(given.substr(equals + 1))}});
  }
  return programs;
}

void tell_if_starting_weighs(const TimingReport& report, const Notify& notify) {
  for (const timing::Case& set : report.cases) {
    const Timing& best = set.timings.at(0);
    if (best.was_cut_off || best.setup < best.median / 4) continue;
    return notify(fmt::format(
        "starting {} takes {:.0f}% of its time here; with more jobs, the ratios would be more "
        "about solving",
        text::printable(best.strategy), std::min(100.0, 100 * best.setup / best.median)));
  }
}

}  // namespace

CompareRun::CompareRun(const text::Arguments& arguments, Notify notify)
    : notify_(std::move(notify)),
      kinds_(read_strategies(arguments)),
      rounds_(read_rounds(arguments)),
      options_{arguments.text("--by"), arguments.has("--program")} {
  if (arguments.has("--by") && options_.group_field.empty()) throw UsageError("--by needs a field");
  if (arguments.has("--sweep")) {
    for (const char* flag : {"--by", "--field"}) {
      if (arguments.has(flag)) throw UsageError("{} is for a file of jobs, not for --sweep", flag);
    }
    sweep_ = read_sweep(arguments.all("--sweep"), arguments.has("--dictionary"));
  }
  for (const StrategyKind& kind : kinds_) names_.emplace_back(kind.name);
  if (options_.is_for_programs) {
    std::vector<Program> programs = read_programs(arguments, kinds_);
    for (const Program& one : std::span(programs).subspan(kinds_.size()))
      names_.push_back(one.name);
    programs_.emplace(std::move(programs));
  }
  if (arguments.has("--baseline")) baseline_.emplace(arguments.text("--baseline"), notify_);
  settings_ = read_settings(arguments, notify_);
}

const jobs::Tally& CompareRun::read(const Input& input) {
  collection_ = collect_puzzles(input, settings_, options_);
  const jobs::Tally& tally = collection_.tally;
  if (const auto others = tally.jobs - tally.failed - collection_.size; others > 0) {
    notify_(fmt::format(
        "left out {} that no strategy sees: other kinds, bent words, or puzzles that fit no board",
        counted(others, "job")));
  }
  if (!collection_.is_whole) {
    notify_(fmt::format("the input is long, so only its first {} word searches are used",
                        collection_.size));
  }
  return tally;
}

std::optional<TimingReport> CompareRun::time(const Notify& on_case) {
  TimingReport report = {{}, sweep_.axes, programs_.has_value(), baseline_.has_value()};
  for (const PuzzleSet& set : collection_.sets)
    report.cases.push_back({set.labels, set.size(), {}, set.cells});
  for (const SweepPoint& point : sweep_.points) report.cases.push_back({point.labels()});
  if (baseline_) baseline_->check_fits(report, names_, notify_);
  for (std::size_t at = 0; at < report.cases.size(); ++at) {
    timing::Case& timed = report.cases[at];
    const std::string title = formats::title_of(timed.labels);
    if (!title.empty()) on_case(fmt::format("{} of {}: {}", at + 1, report.cases.size(), title));
    if (sweep_.points.empty()) {
      if (!time_case(collection_.sets[at], timed)) return std::nullopt;
      continue;
    }
    Collection made =
        collect_puzzles(Input::bytes("sweep", sweep_.points[at].jobs()), settings_, options_);
    if (made.size < made.tally.jobs) {
      throw UsageError("at {}, {}", title,
                       made.tally.failed > 0 ? made.tally.first_failures[0]
                                             : "no strategy sees the puzzles with these flags");
    }
    made.sets[0].labels = timed.labels;
    if (!time_case(made.sets[0], timed)) return std::nullopt;
  }
  if (programs_) tell_if_starting_weighs(report, notify_);
  return report;
}

bool CompareRun::time_case(const PuzzleSet& set, timing::Case& timed) {
  const std::string title = formats::title_of(set.labels);
  const Notify notify = [&](std::string_view notice) {
    notify_(fmt::format("{}{}{}", title, title.empty() ? "" : ": ", notice));
  };
  timed.jobs = set.size();
  timed.cells = set.cells;
  if (programs_) {
    timed.timings = programs_->compare(set, settings_, rounds_, notify);
  } else {
    timing::Comparison found = compare_strategies(set.puzzles, named_strategies(kinds_), rounds_);
    if (!found.disagreement.empty()) return notify(found.disagreement), false;
    if (found.over_limit > 0) {
      notify(fmt::format(
          "the search of {} stops at --max-matches, and is timed only so far; --count has no limit",
          counted(found.over_limit, "puzzle")));
    }
    timed.timings = std::move(found.timings);
  }
  if (baseline_ && baseline_->judge(timed, rounds_.time_limit, notify))
    is_slower_than_baseline_ = true;
  return true;
}

bool CompareRun::has_found_fault() const {
  return is_slower_than_baseline_ || (programs_ && programs_->has_any_failed());
}

}  // namespace puzzlemill::engine
