#include "engine/pull/single_job.hpp"

namespace puzzlemill::engine {

Value SingleJob::answer() {
  jobs::Job& job = loader_.load(rows, 0, 1);
  Tally unused;
  compute_uncounted(job, {}, unused);
  line_.clear();
  writer_.write(job, line_);
  return read_result(line_.view(), parser_);
}

bool SingleJob::is_bloated() const {
  constexpr std::size_t kLargeBytes = std::size_t{1} << 20;
  return loader_.is_bloated() || rows.bytes() > kLargeBytes || line_.size() > kLargeBytes;
}

}  // namespace puzzlemill::engine
