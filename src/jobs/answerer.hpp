#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "base/buffer.hpp"
#include "io/job_reader.hpp"
#include "jobs/origin.hpp"
#include "jobs/settings.hpp"
#include "jobs/tally.hpp"

namespace puzzlemill::jobs {

/// One job in, one result out. Each thread has its own.
class Answerer {
 public:
  /// The settings must outlive it.
  explicit Answerer(const Settings& settings);
  ~Answerer();

  void answer(const io::Batch& batch, std::size_t index, const Origin& origin, Buffer& out,
              Tally& tally);

  /// `job` must lie in a Buffer. If `unreadable` holds a problem, that is the answer.
  void answer(std::string_view job, const Problem& unreadable, std::uint64_t line,
              const Origin& origin, Buffer& out, Tally& tally);

  /// Of the job in hand: its id for people and as JSON, and its kept fields, each after a comma.
  [[nodiscard]] std::string title() const;
  void write_id(Buffer& out) const;
  void write_kept(Buffer& out) const;

  /// Whether some job left it holding much more memory than ordinary jobs need.
  [[nodiscard]] bool is_bloated() const;

 private:
  class Workings;
  std::unique_ptr<Workings> workings_;
};

}  // namespace puzzlemill::jobs
