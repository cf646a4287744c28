#include "engine/job_worker.hpp"

#include "engine/checkpoint.hpp"
#include "formats/json/read_captions.hpp"

namespace puzzlemill::engine {
namespace {

Problem lack_of_memory() { return too_large("there is not enough memory for the job"); }

}  // namespace

void JobWorker::unpack(pipeline::Items& items) {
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

void JobWorker::answer(jobs::Job& job, const JobItems& /*items*/, std::size_t /*index*/,
                       formats::Writer& writer, jobs::Tally& tally) {
  compute_uncounted(job, needs_, tally);
  writer.add(job);
}

void JobWorker::work(const pipeline::Items& items, std::size_t index, io::Part& part,
                     jobs::Tally& tally) {
  const auto& own = static_cast<const JobItems&>(items);
  const std::size_t before = part.bytes.size();
  const std::uint64_t failed_before = tally.failed;
  auto& writer = static_cast<formats::Writer&>(part);
  try {
    jobs::Job& job = loader_->load(own, index);
    if (needs_.captions) [[unlikely]] {
      captions_ = loader_->members() ? json::read_captions(loader_->reader()) : jobs::Captions();
      job.captions = &captions_;
    }
    answer(job, own, index, writer, tally);
    job.count_in(tally);
  } catch (const std::bad_alloc&) {
    part.bytes.truncate(before);
    fail_alone(writer, tally);
  }
  if (records_.digest) tally.input_digest += digest_of(own, index);
  if (records_.rejects && tally.failed > failed_before) own.append_line_of(index, part.rejects);
}

/// The loader goes first, since what it holds is needed for even an error.
[[gnu::noinline]] void JobWorker::fail_alone(formats::Writer& writer, jobs::Tally& tally) {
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

}  // namespace puzzlemill::engine
