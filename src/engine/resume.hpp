#pragma once

#include <cstdint>
#include <string>

#include "engine/checkpoint.hpp"
#include "engine/job_feed.hpp"
#include "engine/settings.hpp"
#include "io/error.hpp"
#include "io/spool.hpp"

namespace puzzlemill::engine {

/// What an earlier run left in a file.
struct Resumption {
  std::uint64_t kept_bytes = 0;
  jobs::Tally kept;  ///< Only the jobs, their digest, the failures and the first few.
  /// If the file ends in a torn result: the whole one, which `kept` counts too.
  std::string mended;
  bool ends_at_first_failure = false;
  io::Spool rejects;  ///< The jobs of those that failed, if the plan has a sink for them.
};

/// The input is not what a checkpoint says. Its results may hold even so.
struct OtherInput : io::Error {
  using io::Error::Error;
};

/// Takes from the feed the jobs that the file answers, and throws unless each result is that job's.
/// It answers them again, except for those that a checkpoint of the same settings vouches for. It
/// changes no file.
Resumption skip_answered(const std::string& path, JobFeed& feed, const Settings& settings,
                         const Checkpoint& checkpoint, const pipeline::Plan& plan);

}  // namespace puzzlemill::engine
