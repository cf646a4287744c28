#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <vector>

#include "formats/arrow/column.hpp"

namespace puzzlemill::arrow {

/// Columns of one type that their readers have let go of. Fresh memory costs a page fault for each
/// few rows, which is a tenth of the time of solving them. Any thread may use it.
class ColumnPool : public std::enable_shared_from_this<ColumnPool> {
 public:
  /// The type must outlive the calls of take().
  explicit ColumnPool(const Field& type) : type_(type) {}

  /// An empty column, which comes back when it is dropped, unless the pool has gone.
  std::shared_ptr<Column> take();

 private:
  void keep(std::unique_ptr<Column> column);

  const Field& type_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Column>> spares_;
  std::size_t spare_bytes_ = 0;
};

}  // namespace puzzlemill::arrow
