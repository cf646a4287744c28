#include "engine/run.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/usage_error.hpp"
#include "engine/job_loader.hpp"
#include "formats/json/result_writer.hpp"
#include "text/printable.hpp"

namespace puzzlemill::engine {
namespace {

/// For the items of a JobFeed, and the parts of a format's document.
class JobWorker final : public pipeline::Worker {
 public:
  JobWorker(const Settings& settings, const jobs::Needs& needs)
      : loader_(settings, needs), needs_(needs) {}

  void unpack(pipeline::Items& items) override { loader_.import(static_cast<JobItems&>(items)); }

  void work(const pipeline::Items& items, std::size_t index, io::Part& part,
            Tally& tally) override {
    jobs::Job& job = loader_.load(static_cast<const JobItems&>(items), index);
    compute(job, needs_, tally);
    static_cast<formats::Writer&>(part).add(job);
  }

  [[nodiscard]] bool is_bloated() const override { return loader_.is_bloated(); }

 private:
  JobLoader loader_;
  jobs::Needs needs_;
};

}  // namespace

const Format& format_named(std::string_view name) {
  return *std::ranges::find(all_formats(), name, &Format::name);
}

void check_format(const Format& format, const Settings& settings) {
  if (format.needs.result) return;
  for (const json::FieldMapping& mapping : settings.fields.mappings) {
    if (std::ranges::count(settings.fields.kept, mapping.name) == 0) continue;
    throw UsageError("--keep and --field both name {}, and a job in --format {} can have only one",
                     text::quoted(mapping.name), format.name);
  }
}

void JobRun::write(const Format& format, const Target& target) {
  const auto document = format.open({target.sink, target.takes_colour});
  const pipeline::Work work = {
      .make_worker = [&] { return std::make_unique<JobWorker>(settings_, format.needs); },
      .make_part = [&] { return document->make_writer(); },
      .finish = [&] { document->finish(); }};
  pipeline::run(feed_, work, target.sink, target.plan, target.tally);
}

std::string answer_job(std::string_view job) {
  constexpr std::size_t kLargeBytes = std::size_t{1} << 20;
  static const Settings kSettings;
  static const json::ResultWriter kWriter;
  thread_local std::optional<JobLoader> loader;
  if (!loader) loader.emplace(kSettings);

  const bool is_too_long = job.size() > limits::kJobBytes;
  const Buffer text(is_too_long ? "" : job);
  jobs::Job& loaded =
      loader->load(text.view(), is_too_long ? json::Flaw::kTooLong : json::Flaw::kNone);
  Tally unused;
  compute(loaded, {}, unused);
  Buffer result;
  kWriter.write(loaded, result);
  if (loader->is_bloated() || result.size() > kLargeBytes) loader.reset();
  return {result.data(), result.size() - 1};
}

}  // namespace puzzlemill::engine
