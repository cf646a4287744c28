#include <algorithm>
#include <puzzlemill/puzzlemill.hpp>
#include "api/checks.hpp"
#include "io/streams.hpp"
#include "jobs/answerer.hpp"
#include "pipeline/job_stream.hpp"

namespace puzzlemill {

std::string process_job(std::string_view job) {
  constexpr std::size_t kLargeBytes = std::size_t{1} << 20;
  static const jobs::Settings kSettings;
  thread_local std::optional<jobs::Answerer> answerer;
  if (!answerer) answerer.emplace(kSettings);
  const bool is_too_long = job.size() > limits::kJobBytes;
  Buffer result;
  jobs::Tally unused;
  answerer->answer(Buffer(is_too_long ? "" : job).view(),
                   io::problem_of(is_too_long ? io::Flaw::kTooLong : io::Flaw::kNone), 1, {},
                   result, unused);
  if (answerer->is_bloated() || result.size() > kLargeBytes) answerer.reset();
  return {result.data(), result.size() - 1};
}

RunSummary run(std::istream& jobs, std::ostream& results, const RunOptions& options) {
  const std::size_t cores = pipeline::available_threads();
  const pipeline::Input input = {
      "jobs", [&](const std::atomic<bool>&) { return io::open_stream(jobs, "jobs"); }};
  io::StreamSink sink(results);
  jobs::Tally tally;
  api::with_io([&] {
    sink.write("");
    pipeline::run_jobs({&input, 1}, api::settings_with(options.dictionary_text), sink,
                       options.threads == 0 ? cores : std::min(options.threads, cores), tally);
  });
  return {tally.jobs, tally.failed};
}

}  // namespace puzzlemill
