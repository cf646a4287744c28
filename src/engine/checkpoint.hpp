#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/job_feed.hpp"
#include "engine/settings.hpp"
#include "io/file_sink.hpp"

namespace puzzlemill::engine {

/// What the first results in a file were made from. With it, a resumed run need not answer their
/// jobs again to know that they still hold.
struct Checkpoint {
  /// The file's own, if it has one.
  static std::optional<Checkpoint> of(const io::FileSink& file);

  std::uint64_t settings_digest = 0;
  std::uint64_t jobs = 0;
  std::uint64_t bytes = 0;  ///< Of their results.
  std::uint64_t input_digest = 0;
};

/// Of all but the jobs that a result can depend on, the program's version included.
std::uint64_t digest_of(const Settings& settings, std::span<const Input> inputs);

/// Of one JSON job and its place. Those of a run's jobs are summed, so any thread may take any.
std::uint64_t digest_of(const JobItems& items, std::size_t index);

/// Keeps a file's checkpoint a moment behind its results.
class CheckpointKeeper {
 public:
  /// `start` is what the file holds already.
  CheckpointKeeper(io::FileSink& file, Checkpoint start) : file_(file), start_(start) {}

  /// `written` counts the jobs since the start.
  void update_if_due(const jobs::Tally& written);
  void update(const jobs::Tally& written);

 private:
  io::FileSink& file_;
  Checkpoint start_;
  std::chrono::steady_clock::time_point due_;
};

}  // namespace puzzlemill::engine
