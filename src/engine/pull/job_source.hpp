#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "engine/input.hpp"
#include "engine/pull/operation.hpp"
#include "engine/pull/row_feed.hpp"

namespace puzzlemill::engine {

using Jobs = std::variant<std::vector<Input>, std::unique_ptr<RowSource>>;

/// The jobs of an Operation, from files or from a program's rows.
class JobSource {
 public:
  /// How far a source that can be read only once is read before a table's columns are fixed.
  static constexpr std::size_t kMostRowsAhead = 100'000;

  explicit JobSource(Jobs jobs);

  /// Null for files.
  [[nodiscard]] RowFeed* rows() { return rows_ ? &*rows_ : nullptr; }
  /// Null unless the rows are a table's.
  [[nodiscard]] const arrow::Field* table_type() const {
    return rows_ ? rows_->source().table_type() : nullptr;
  }

  /// Comes first. The filter must outlive it.
  void begin(const MemberFilter& filter);
  /// Shows each job, which the feed will still give. If they can be read only once, it stops after
  /// about so many rows.
  void look_ahead(std::size_t most_rows,
                  const std::function<void(const JobItems&, std::size_t index)>& visit,
                  const Poll& poll);

  // As for an Operation.
  pipeline::Feed& feed() { return rows_ ? static_cast<pipeline::Feed&>(*rows_) : *files_; }
  bool refill(bool has_run_dry) { return rows_ ? rows_->refill() : !has_run_dry; }
  [[nodiscard]] bool may_wait() const;

 private:
  std::vector<Input> inputs_;
  const MemberFilter* filter_ = nullptr;
  std::optional<JobFeed> files_;  ///< It has this or the next.
  std::optional<RowFeed> rows_;
};

}  // namespace puzzlemill::engine
