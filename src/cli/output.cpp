#include "cli/output.hpp"

#include <cstdlib>

#include "cli/console.hpp"
#include "pipeline/pipeline.hpp"

namespace puzzlemill::cli {
namespace {

constexpr std::size_t kMostThreads = 1024;

}  // namespace

std::vector<std::string> all_inputs(const Arguments& arguments,
                                    std::span<const std::string> inputs) {
  std::vector<std::string> all(inputs.begin(), inputs.end());
  for (const std::string_view option : {"--dictionary", "--words", "--theme", "--avoid"}) {
    if (arguments.has(option)) all.push_back(arguments.text(option));
  }
  return all;
}

Options output_options() {
  return {kOutputOption, {"--threads", 'j', "N", "Threads to use (default: one a core)"}};
}

Output::Output(const Arguments& arguments, std::span<const std::string> inputs)
    : threads_(
          arguments.number("--threads", 1, kMostThreads).value_or(pipeline::available_threads())),
      thread_allowance_(pipeline::allow_threads(threads_)),
      wants_statistics_(arguments.has("--stats")),
      sink_(arguments.text("--output", "-"), all_inputs(arguments, inputs)) {}

bool Output::wants_colour() const {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return sink_.is_terminal() && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

int Output::finish() {
  sink_.close();
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start_;
  const int status = report_failures(tally_);
  if (wants_statistics_) report_statistics(tally_, took.count());
  return status;
}

}  // namespace puzzlemill::cli
