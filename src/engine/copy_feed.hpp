#pragma once

#include <cstdint>
#include <memory>

#include "engine/job_feed.hpp"

namespace puzzlemill::engine {

/// Some of the copies of some jobs. With two copies, item 3 is the second of the second job.
struct CopyItems : pipeline::Items {
  [[nodiscard]] std::size_t size() const override { return jobs ? jobs->size() : 0; }
  [[nodiscard]] std::size_t memory() const override { return jobs ? jobs->memory() : 0; }

  std::shared_ptr<const JobItems> jobs;
  std::uint64_t first_item = 0;
};

/// Makes an item of each copy of a feed's jobs, so that even one job's copies use every core.
class CopyFeed final : public pipeline::Feed {
 public:
  /// The feed gives JobItems, and must outlive it.
  CopyFeed(pipeline::Feed& jobs, std::uint64_t copies) : feed_(jobs), copies_(copies) {}

  [[nodiscard]] std::unique_ptr<pipeline::Items> make_items() const override {
    return std::make_unique<CopyItems>();
  }
  bool next(pipeline::Items& items, std::size_t most) override;
  void stop() override { feed_.stop(); }

  /// Whether it has more of the jobs that it took from the feed.
  [[nodiscard]] bool holds_more() const { return jobs_ != nullptr; }

 private:
  pipeline::Feed& feed_;
  std::uint64_t copies_;
  std::shared_ptr<JobItems> jobs_;
  std::uint64_t next_item_ = 0;
  std::uint64_t given_ = 0;
  double share_before_ = 0;
};

}  // namespace puzzlemill::engine
