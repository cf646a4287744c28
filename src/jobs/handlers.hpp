#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/text_store.hpp"
#include "jobs/handler.hpp"
#include "jobs/job.hpp"

namespace puzzlemill::jobs {

/// A run's defaults for the options in one table of fields.
class Defaults {
 public:
  Defaults(std::span<const Field> fields, const Settings& settings);

  /// Sets those fields.
  void apply() const {
    for (const Default& one : defaults_) apply(one);
  }

 private:
  struct Default {
    const Field* field;
    std::uint64_t number;
    PaddedText text;
  };

  static void apply(const Default& one);

  std::vector<Default> defaults_;
  TextStore texts_;
};

/// One thread's handler for each kind.
class Handlers {
 public:
  /// The settings must outlive it.
  explicit Handlers(const Settings& settings);

  [[nodiscard]] Handler& operator[](std::size_t kind) const { return *handlers_[kind]; }

  /// Gives a job its kind, and a request that has the run's defaults and nothing else.
  void begin(std::size_t kind, Job& job) {
    job.kind = kind;
    job.handler = handlers_[kind].get();
    job.handler->clear();
    defaults_[kind].apply();
  }

 private:
  std::vector<std::unique_ptr<Handler>> handlers_;
  std::vector<Defaults> defaults_;
};

/// The rare half of compute(), for needs that rule out some kinds or the result.
Problem compute_or_check(const Job& job, const Needs& needs, Tally& tally);

/// Does what the needs say with a job that has been read.
inline void compute_uncounted(Job& job, const Needs& needs, Tally& tally) {
  if (!job.problem) {
    job.problem = needs.result && needs.only_kind.empty() ? job.handler->compute(needs, tally)
                                                          : compute_or_check(job, needs, tally);
  }
}

/// The same, and counts it.
inline void compute(Job& job, const Needs& needs, Tally& tally) {
  compute_uncounted(job, needs, tally);
  job.count_in(tally);
}

}  // namespace puzzlemill::jobs
