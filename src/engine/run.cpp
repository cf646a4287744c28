#include "engine/run.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/usage_error.hpp"
#include "engine/job_worker.hpp"
#include "formats/json/result_writer.hpp"
#include "text/printable.hpp"

namespace puzzlemill::engine {

const Format& format_named(std::string_view name) {
  return *std::ranges::find(all_formats(), name, &Format::name);
}

void check_format(const Format& format, const Settings& settings) {
  if (format.needs.result) return;
  if (settings.failing_flaws.any())
    throw UsageError("--fail-on needs results, and --format {} solves nothing", format.name);
  for (const json::FieldMapping& mapping : settings.fields.mappings) {
    if (std::ranges::count(settings.fields.kept, mapping.name, &json::FieldMapping::name) == 0)
      continue;
    throw UsageError("--keep and --field both name {}, and a job in --format {} can have only one",
                     text::quoted(mapping.name), format.name);
  }
}

Resumption JobRun::resume_after(const std::string& path, const io::FileSink& file,
                                const Plan& plan) {
  const std::optional<Checkpoint> checkpoint = Checkpoint::of(file);
  if (checkpoint && checkpoint->settings_digest == digest_of(settings_, inputs_) &&
      checkpoint->bytes <= io::stored_size(path)) {
    try {
      return skip_answered(path, *feed_, settings_, *checkpoint, plan);
    } catch (const OtherInput&) {
      if (std::ranges::any_of(inputs_,
                              [](const Input& input) { return !input.size || input.path == "-"; }))
        throw;
      feed_.emplace(inputs_);
    }
  }
  return skip_answered(path, *feed_, settings_, {}, plan);
}

void JobRun::keep_checkpoints(io::FileSink& file, const Tally& kept) {
  checkpoints_.emplace(
      file, Checkpoint{digest_of(settings_, inputs_), kept.jobs, file.size(), kept.input_digest});
}

void JobRun::write(const Format& format, const Target& target) {
  const auto document = format.open({target.sink, target.takes_colour});
  const JobWorker::Records records = {checkpoints_.has_value(), target.plan.rejects != nullptr};
  const pipeline::Work work = {
      .make_worker = [&] { return std::make_unique<JobWorker>(settings_, format.needs, records); },
      .make_part = [&] { return document->make_writer(); },
      .finish =
          [&] {
            document->finish();
            if (checkpoints_) checkpoints_->update(target.tally);
          },
      .after_writing =
          [&](const Tally& written) {
            if (checkpoints_) checkpoints_->update_if_due(written);
          }};
  pipeline::run(*feed_, work, target.sink, target.plan, target.tally);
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
