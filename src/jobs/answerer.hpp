#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "jobs/settings.hpp"
#include "jobs/tally.hpp"

namespace puzzlemill::jobs {

/// Where a job came from.
struct Place {
  std::string_view file;
  bool names_file = false;  ///< Whether results say so, as they do when there are several inputs.
  std::uint64_t line = 1;
};

/// One job in, one result out. Each thread has its own.
class Answerer {
 public:
  /// The settings must outlive it.
  explicit Answerer(const Settings& settings);
  ~Answerer();

  /// `job` must lie in a Buffer.
  void answer(std::string_view job, const Place& place, Buffer& out, Tally& tally);

  /// Answers a job that could not even be read.
  void refuse(const Problem& problem, const Place& place, Buffer& out, Tally& tally);

  /// Whether some job left it holding much more memory than ordinary jobs need.
  [[nodiscard]] bool is_bloated() const;

 private:
  class Workings;
  std::unique_ptr<Workings> workings_;
};

}  // namespace puzzlemill::jobs
