#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "io/job_reader.hpp"
#include "jobs/settings.hpp"
#include "pipeline/pipeline.hpp"

namespace puzzlemill::pipeline {

/// An input is opened when its turn comes, so there may be any number.
struct Input {
  static Input file(const std::string& path);
  static Input bytes(std::string name, std::string bytes);

  std::string name;
  std::function<std::unique_ptr<io::Source>(const std::atomic<bool>& stop)> open;
};

/// The jobs of some inputs, one input after another.
class JobFeed final : public Feed {
 public:
  explicit JobFeed(std::span<const Input> inputs) : inputs_(inputs) {}
  bool next(Items& items, std::size_t most, const std::atomic<bool>& stop) override;

 private:
  std::span<const Input> inputs_;
  std::optional<io::JobReader> reader_;
};

/// Writes a result for each job of the inputs.
void run_jobs(std::span<const Input> inputs, const jobs::Settings& settings, io::Sink& sink,
              std::size_t threads, jobs::Tally& tally);

}  // namespace puzzlemill::pipeline
