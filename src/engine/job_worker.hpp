#pragma once

#include <optional>

#include "engine/job_loader.hpp"
#include "formats/format.hpp"
#include "pipeline/pipeline.hpp"

namespace puzzlemill::engine {

/// Takes the items of a JobFeed through their three steps, into the parts of a format's document.
class JobWorker : public pipeline::Worker {
 public:
  /// What it records of the jobs themselves, which must then be JSON.
  struct Records {
    bool digest = false;
    bool rejects = false;
  };

  /// The settings must outlive it.
  JobWorker(const Settings& settings, const jobs::Needs& needs, Records records)
      : settings_(settings), needs_(needs), records_(records) {}

  void unpack(pipeline::Items& items) final;
  void work(const pipeline::Items& items, std::size_t index, io::Part& part,
            jobs::Tally& tally) final;
  [[nodiscard]] bool is_bloated() const override { return loader_->is_bloated(); }

 protected:
  /// Computes and writes a job that has been read.
  virtual void answer(jobs::Job& job, const JobItems& items, std::size_t index,
                      formats::Writer& writer, jobs::Tally& tally);

  [[nodiscard]] const JobLoader& loader() const { return *loader_; }

 private:
  void fail_alone(formats::Writer& writer, jobs::Tally& tally);

  const Settings& settings_;
  jobs::Needs needs_;
  Records records_;
  jobs::Captions captions_;
  std::optional<JobLoader> loader_{std::in_place, settings_, needs_};
};

}  // namespace puzzlemill::engine
