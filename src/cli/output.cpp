#include "cli/output.hpp"

#include <cstdlib>

#include <unistd.h>
#include <algorithm>
#include <iostream>
#include "cli/console.hpp"
#include "engine/arguments/jobs.hpp"
#include "engine/run.hpp"

namespace puzzlemill::cli {
namespace {

ProgressBar::Mode progress_mode(const Arguments& arguments, std::span<const std::string> inputs,
                                const io::FileSink& sink) {
  if (arguments.has("--quiet")) return ProgressBar::Mode::kNever;
  if (arguments.has("--progress")) return ProgressBar::Mode::kAlways;
  // A bar would get in the way of results, or of typing, on the same screen.
  const bool is_typed = std::ranges::count(inputs, "-") != 0 && isatty(STDIN_FILENO) != 0;
  return isatty(STDERR_FILENO) != 0 && !sink.is_terminal() && !is_typed
             ? ProgressBar::Mode::kAfterASecond
             : ProgressBar::Mode::kNever;
}

}  // namespace

std::vector<std::string> all_inputs(const Arguments& arguments,
                                    std::span<const std::string> inputs) {
  std::vector<std::string> all(inputs.begin(), inputs.end());
  for (const std::string_view option :
       {"--dictionary", "--words", "--theme", "--grammar", "--avoid", "--shape", "--baseline"}) {
    if (arguments.has(option)) all.push_back(arguments.text(option));
  }
  return all;
}

Option output_option() {
  return {.name = "--output",
          .letter = 'o',
          .value = "FILE",
          .help = "Write here, not to standard output; .gz, .zst, .xz and .bz2 are compressed",
          .heading = kOutput};
}

Options rejects_option() {
  return titled(kChecking,
                {{"--rejects", 0, "FILE", "Also write each failed job here, as it came"}});
}

Options running_options() {
  return titled(kRunning,
                {{"--threads", 'j', "N", "Threads to use (default: one a core)"},
                 {"--progress", 0, "", "Show progress, even if standard error is no terminal"},
                 {"--quiet", 'q', "", "Show no progress"}});
}

Options output_options() { return all_of({{output_option()}, running_options()}); }

Output::Output(const Arguments& arguments, std::span<const std::string> inputs, Advice advice,
               std::vector<std::string> paths)
    : plan_{engine::read_threads(arguments), arguments.has("--fail-fast"), &progress_},
      wants_statistics_(arguments.has("--stats")),
      expects_answers_(join(arguments.all("--fail-on"), ",").find("wrong_answer") !=
                       std::string::npos),
      advice_(std::move(advice)),
      sinks_(paths.empty() ? std::vector{arguments.text("--output", "-")} : std::move(paths),
             all_inputs(arguments, inputs),
             arguments.has("--resume") ? io::FileSink::Mode::kKeep : io::FileSink::Mode::kReplace),
      bar_(progress_, progress_mode(arguments, inputs, sink())) {
  if (arguments.has("--rejects"))
    plan_.rejects = &rejects_.emplace(arguments.text("--rejects"), all_inputs(arguments, inputs));
  watcher_.emplace([this] { bar_.tick(); }, [this] { report_stop(); });
}

Output::~Output() {
  watcher_.reset();
  bar_.finish(false);
}

void Output::report_stop() {
  std::optional<std::uint64_t> written = 0;
  for (io::FileSink& file : sinks_) {
    const auto in_file = file.halt();
    written = written && in_file ? std::optional(*written + *in_file) : std::nullopt;
  }
  if (rejects_) rejects_->halt();
  bar_.finish(false);
  if (std::ranges::all_of(sinks_, &io::FileSink::is_untouched))
    return say("stopped; the output is as it was before");
  if (std::ranges::any_of(sinks_, &io::FileSink::is_torn))
    say("the last line may be incomplete, since the output would not take the rest");
  say(fmt::format("stopped{}; {}", written ? fmt::format(" after writing {}", *written) : "",
                  advice_(written)));
}

engine::Target Output::target() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  const bool allows_colour = variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  return {sink(), tally_, plan_, sink().is_terminal(), sink().is_terminal() && allows_colour};
}

int Output::finish(engine::Tally earlier) {
  sinks_.close();
  if (rejects_) rejects_->close();
  watcher_.reset();
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start_;
  const std::string statistics = !wants_statistics_ ? ""
                                 : describe_        ? describe_(tally_)
                                                    : engine::statistics(tally_, took.count());
  tally_.measures.reset();
  earlier.add(tally_);
  const bool stopped_early = plan_.fails_fast && earlier.failed > 0;
  bar_.finish(!stopped_early);
  const int status = report_failures(earlier);
  if (expects_answers_ && tally_.answers == 0 && tally_.jobs > 0)
    say("--fail-on checked no answer, since no puzzle has answers; --field answers=NAME takes a "
        "key from another field");
  if (tally_.graded_without_response > 0) {
    say(fmt::format(
        "{} had no response, and so no claim; --field response=NAME takes it from another field",
        counted(tally_.graded_without_response, "graded job")));
  }
  if (stopped_early) say("stopped there, because of --fail-fast");
  std::cerr << statistics;
  return status;
}

}  // namespace puzzlemill::cli
