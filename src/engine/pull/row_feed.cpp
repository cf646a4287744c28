#include "engine/pull/row_feed.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace puzzlemill::engine {
namespace {

class TableRows final : public RowSource {
 public:
  explicit TableRows(arrow::Owned<arrow::Stream> stream) : table_(std::move(stream)) {}

  void begin(const MemberFilter& filter) override { table_.choose_columns(filter); }
  std::shared_ptr<const Rows> next(std::size_t /*most*/) override { return table_.next(); }
  [[nodiscard]] const arrow::Field* table_type() const override { return &table_.type(); }

 private:
  arrow::Table table_;
};

}  // namespace

std::unique_ptr<RowSource> rows_of_table(arrow::Owned<arrow::Stream> stream) {
  return std::make_unique<TableRows>(std::move(stream));
}

std::shared_ptr<const Rows> RowFeed::read_ahead(std::size_t most) {
  if (failure_) std::rethrow_exception(failure_);
  std::shared_ptr<const Rows> rows;
  try {
    while (!has_ended_ && (!rows || rows->size() == 0)) {
      rows = source_->next(most);
      has_ended_ = rows == nullptr;
    }
  } catch (...) {
    failure_ = std::current_exception();
    throw;
  }
  if (!rows) return nullptr;
  if (table_ != nullptr) table_->expect(std::static_pointer_cast<const arrow::Batch>(rows));
  return held_.emplace_back(std::move(rows));
}

void RowFeed::announce_to(arrow::Document& table) {
  if (source_->table_type() == nullptr) return;
  table_ = &table;
  for (const auto& rows : held_) table.expect(std::static_pointer_cast<const arrow::Batch>(rows));
}

bool RowFeed::refill() {
  constexpr std::size_t kMostRows = 32'768;
  constexpr std::size_t kMostBytes = std::size_t{8} << 20;
  if (!held_.empty()) return true;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
  std::size_t count = 0;
  std::size_t bytes = 0;
  try {
    do {
      const auto rows = read_ahead(wanted_ - count);
      if (rows == nullptr) break;
      count += rows->size();
      bytes += rows->bytes();
    } while (count < wanted_ && bytes < kMostBytes && std::chrono::steady_clock::now() < deadline);
  } catch (...) {
    if (held_.empty()) throw;
  }
  wanted_ = std::clamp<std::size_t>(2 * count, 1, kMostRows);
  return !held_.empty();
}

bool RowFeed::next(pipeline::Items& items, std::size_t most) {
  if (held_.empty()) return false;
  auto& own = static_cast<JobItems&>(items);
  own.form = JobItems::Form::kRows;
  own.rows = held_.front();
  // Equal shares leave no small remainder.
  const std::size_t left = own.rows->size() - first_row_;
  own.count = left / ((left + most - 1) / most);
  own.first_row = std::exchange(first_row_, first_row_ + own.count);
  own.first = std::exchange(given_, given_ + own.count);
  if (first_row_ == own.rows->size()) {
    held_.pop_front();
    first_row_ = 0;
  }
  return true;
}

}  // namespace puzzlemill::engine
