#pragma once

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
      : feed_(inputs), settings_(settings) {}

  /// Passes over the jobs that a file of NDJSON results answers already.
  Resumption resume_after(const std::string& path) { return skip_answered(path, feed_, settings_); }

  /// Reads, computes and writes each job that is left, on every thread and in order.
  void write(const Format& format, const Target& target);

 private:
  JobFeed feed_;
  const Settings& settings_;
};

/// The result of one JSON job, without a line break.
std::string answer_job(std::string_view job);

}  // namespace puzzlemill::engine
