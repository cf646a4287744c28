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
  JobWorker(const Settings& settings, const jobs::Needs& needs, bool keeps_digest)
      : settings_(settings),
        loader_(std::in_place, settings, needs),
        needs_(needs),
        keeps_digest_(keeps_digest) {}

  void unpack(pipeline::Items& items) override {
    auto& own = static_cast<JobItems&>(items);
    try {
      loader_->import(own);
    } catch (const std::bad_alloc&) {
      if (own.form != JobItems::Form::kText) throw;
      loader_.emplace(settings_, needs_);
      own.form = JobItems::Form::kPuzzles;
      own.puzzles.push_back({.problem = lack_of_memory()});
    }
  }

  void work(const pipeline::Items& items, std::size_t index, io::Part& part,
            Tally& tally) override {
    const auto& own = static_cast<const JobItems&>(items);
    const std::size_t before = part.bytes.size();
    auto& writer = static_cast<formats::Writer&>(part);
    try {
      jobs::Job& job = loader_->load(own, index);
      compute_uncounted(job, needs_, tally);
      writer.add(job);
      job.count_in(tally);
    } catch (const std::bad_alloc&) {
      part.bytes.truncate(before);
      fail_alone(writer, tally);
    }
    if (keeps_digest_) tally.input_digest += digest_of(own, index);
  }

  [[nodiscard]] bool is_bloated() const override { return loader_->is_bloated(); }

 private:
  static Problem lack_of_memory() { return too_large("there is not enough memory for the job"); }

  /// The loader goes first, since what it holds is needed for even an error.
  [[gnu::noinline]] void fail_alone(formats::Writer& writer, Tally& tally) {
    const jobs::Job& lost = loader_->job();
    const auto* name = std::get_if<PaddedText>(&lost.id);
    const Buffer id(name != nullptr ? *name : PaddedText());
    jobs::Job job;
    job.id = name != nullptr ? id.view() : lost.id;
    job.origin = lost.origin;
    job.line = lost.line;
    loader_.emplace(settings_, needs_);
    job.kept = loader_->job().kept;
    job.problem = lack_of_memory();
    writer.add(job);
    job.count_in(tally);
  }

  const Settings& settings_;
  std::optional<JobLoader> loader_;
  jobs::Needs needs_;
  bool keeps_digest_;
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

Resumption JobRun::resume_after(const std::string& path, const io::FileSink& file,
                                std::size_t threads) {
  const std::optional<Checkpoint> checkpoint = Checkpoint::of(file);
  if (checkpoint && checkpoint->settings_digest == digest_of(settings_, inputs_) &&
      checkpoint->bytes <= io::stored_size(path)) {
    try {
      return skip_answered(path, *feed_, settings_, *checkpoint, threads);
    } catch (const OtherInput&) {
      if (std::ranges::any_of(inputs_,
                              [](const Input& input) { return !input.size || input.path == "-"; }))
        throw;
      feed_.emplace(inputs_);
    }
  }
  return skip_answered(path, *feed_, settings_, {}, threads);
}

void JobRun::keep_checkpoints(io::FileSink& file, const Tally& kept) {
  checkpoints_.emplace(
      file, Checkpoint{digest_of(settings_, inputs_), kept.jobs, file.size(), kept.input_digest});
}

void JobRun::write(const Format& format, const Target& target) {
  const auto document = format.open({target.sink, target.takes_colour});
  const pipeline::Work work = {.make_worker =
                                   [&] {
                                     return std::make_unique<JobWorker>(settings_, format.needs,
                                                                        checkpoints_.has_value());
                                   },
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
