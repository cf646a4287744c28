#include "formats/arrow/column_pool.hpp"

namespace puzzlemill::arrow {
namespace {

constexpr std::size_t kMostSpares = 256;
constexpr std::size_t kMostSpareBytes = std::size_t{128} << 20;

}  // namespace

std::shared_ptr<Column> ColumnPool::take() {
  std::unique_ptr<Column> column;
  {
    const std::scoped_lock lock(mutex_);
    spares_.reserve(kMostSpares);  // So that keep() cannot throw.
    if (!spares_.empty()) {
      column = std::move(spares_.back());
      spares_.pop_back();
      spare_bytes_ -= column->memory();
    }
  }
  column ? column->clear() : void(column = std::make_unique<Column>(type_));
  return {column.release(), [pool = weak_from_this()](Column* dropped) {
            std::unique_ptr<Column> owned(dropped);
            if (const auto alive = pool.lock()) alive->keep(std::move(owned));
          }};
}

void ColumnPool::keep(std::unique_ptr<Column> column) {
  const std::scoped_lock lock(mutex_);
  if (spares_.size() == kMostSpares || spare_bytes_ + column->memory() > kMostSpareBytes) return;
  spare_bytes_ += column->memory();
  spares_.push_back(std::move(column));
}

}  // namespace puzzlemill::arrow
