#pragma once

#include <string_view>

namespace puzzlemill::jobs {

/// The input that a job came from.
struct Origin {
  std::string_view file;
  bool is_one_of_several = false;    ///< If so, results name it.
  std::string_view default_id = {};  ///< For jobs that have none.
  bool counts_bytes = false;         ///< A shard knows a job's offset, but not its line.
};

}  // namespace puzzlemill::jobs
