#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/job_feed.hpp"
#include "engine/resume.hpp"
#include "engine/settings.hpp"
#include "engine/target.hpp"
#include "formats/format.hpp"

namespace puzzlemill::engine {

using formats::all_formats;
using formats::Format;

/// One of all_formats(), by its name.
const Format& format_named(std::string_view name);

/// Throws a UsageError if the format could not do what the settings ask.
void check_format(const Format& format, const Settings& settings);

/// Answers the jobs of some inputs. The inputs and the settings must outlive it.
class JobRun {
 public:
  JobRun(std::span<const Input> inputs, const Settings& settings)
      : inputs_(inputs), feed_(std::in_place, inputs), settings_(settings) {}

  /// Passes over the jobs that a file of NDJSON results answers already. `file` is open on `path`.
  Resumption resume_after(const std::string& path, const io::FileSink& file, const Plan& plan);

  /// For a file of NDJSON results that holds the `kept` ones: notes in it how far write() has got.
  void keep_checkpoints(io::FileSink& file, const Tally& kept);

  /// Reads, computes and writes each job that is left, on every thread and in order.
  void write(const Format& format, const Target& target);

 private:
  std::span<const Input> inputs_;
  std::optional<JobFeed> feed_;
  const Settings& settings_;
  std::optional<CheckpointKeeper> checkpoints_;
};

/// The result of one JSON job, without a line break.
std::string answer_job(std::string_view job);

}  // namespace puzzlemill::engine
