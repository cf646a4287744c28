#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include "io/job_reader.hpp"
#include "io/shard.hpp"
#include "jobs/settings.hpp"
#include "pipeline/pipeline.hpp"

namespace puzzlemill::pipeline {

/// An input is opened when its turn comes, so there may be any number.
struct Input {
  static Input file(const std::string& path);
  static Input shard(const io::Shard& shard);
  static Input bytes(std::string name, std::string bytes);

  std::string name;
  std::function<std::unique_ptr<io::Source>(const std::atomic<bool>& stop)> open;
  std::optional<std::uint64_t> size = {};    ///< As stored.
  std::optional<std::uint64_t> offset = {};  ///< Of a shard in its file.
};

/// The jobs of some inputs, one input after another.
class JobFeed final : public Feed {
 public:
  explicit JobFeed(std::span<const Input> inputs);

  bool next(Items& items, std::size_t most) override;
  void stop() override { stop_ = true; }

 private:
  void open(const Input& input);

  std::span<const Input> inputs_;
  bool has_several_;
  std::atomic<bool> stop_ = false;
  // Bytes as stored, for the share that is done.
  std::optional<std::uint64_t> total_ = 0;
  std::uint64_t of_earlier_inputs_ = 0;
  std::uint64_t of_this_input_ = 0;
  std::optional<io::JobReader> reader_;
};

/// Writes a result for each job.
void run_jobs(JobFeed& feed, const jobs::Settings& settings, io::Sink& sink, const Plan& plan,
              jobs::Tally& tally);

inline void run_jobs(std::span<const Input> inputs, const jobs::Settings& settings, io::Sink& sink,
                     std::size_t threads, jobs::Tally& tally) {
  JobFeed feed(inputs);
  run_jobs(feed, settings, sink, {threads}, tally);
}

}  // namespace puzzlemill::pipeline
