#include <algorithm>
#include <puzzlemill/puzzlemill.hpp>

#include "api/checks.hpp"
#include "engine/run.hpp"
#include "io/streams.hpp"

namespace puzzlemill {

std::string process_job(std::string_view job) { return engine::answer_job(job); }

RunSummary run(std::istream& jobs, std::ostream& results, const RunOptions& options) {
  const std::size_t cores = engine::available_threads();
  const engine::Plan plan = {options.threads == 0 ? cores : std::min(options.threads, cores)};
  const engine::Input input = engine::Input::stream("jobs", jobs);
  io::StreamSink sink(results);
  engine::Tally tally;
  api::with_io([&] {
    sink.write("");
    const engine::Settings settings = api::settings_with(options.dictionary_text);
    engine::JobRun({&input, 1}, settings)
        .write(engine::format_named("ndjson"), {sink, tally, plan});
  });
  return {tally.jobs, tally.failed};
}

}  // namespace puzzlemill
