#include "engine/copy_feed.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace puzzlemill::engine {

bool CopyFeed::next(pipeline::Items& items, std::size_t most) {
  if (!jobs_) {
    auto jobs = std::make_shared<JobItems>();
    if (!feed_.next(*jobs, std::max<std::size_t>(1, most / copies_))) return false;
    jobs_ = std::move(jobs);
    next_item_ = 0;
  }
  auto& own = static_cast<CopyItems&>(items);
  const std::uint64_t all = jobs_->count * copies_;
  own.jobs = jobs_;
  own.count = std::min<std::uint64_t>(most, all - next_item_);
  own.first_item = std::exchange(next_item_, next_item_ + own.count);
  own.first = std::exchange(given_, given_ + own.count);
  // A file that was turned into JSON gives more bytes than it has.
  own.share_done = std::lerp(share_before_, std::min(jobs_->share_done, 1.0),
                             static_cast<double>(next_item_) / static_cast<double>(all));
  if (next_item_ == all) {
    share_before_ = own.share_done;
    jobs_.reset();
  }
  return true;
}

}  // namespace puzzlemill::engine
