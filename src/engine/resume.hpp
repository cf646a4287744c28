#pragma once

#include <cstdint>
#include <string>

#include "engine/job_feed.hpp"
#include "engine/settings.hpp"

namespace puzzlemill::engine {

/// What an earlier run left in a file.
struct Resumption {
  std::uint64_t kept_bytes = 0;
  jobs::Tally kept;  ///< Only the jobs, the failures and the first few of those.
  /// If the file ends in a torn result: the whole one, which `kept` counts too.
  std::string mended;
  bool ends_at_first_failure = false;
};

/// Takes from the feed the jobs that the file answers. It answers some of them again, as
/// docs/long-runs.md says, and throws if any differs. It changes no file.
Resumption skip_answered(const std::string& path, JobFeed& feed, const Settings& settings);

}  // namespace puzzlemill::engine
