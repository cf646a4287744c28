#pragma once

#include <cstddef>
#include <deque>
#include <exception>
#include <memory>

#include "engine/job_feed.hpp"
#include "formats/arrow/document.hpp"
#include "formats/rows.hpp"

namespace puzzlemill::engine {

using formats::MemberFilter;
using formats::Rows;
using formats::StoredRows;
using json::Node;
using json::ValueStore;

/// Jobs that a program holds. Only the caller's thread asks for them.
class RowSource {
 public:
  virtual ~RowSource() = default;

  /// Comes before next(). The filter lasts until the next call.
  virtual void begin(const MemberFilter& filter) = 0;
  /// Whether a second begin() goes back to the first row.
  [[nodiscard]] virtual bool can_restart() const { return false; }
  /// Null at the end. A source that makes its rows one by one makes at most so many.
  virtual std::shared_ptr<const Rows> next(std::size_t most) = 0;
  /// Null unless the rows are those of arrow::Batches.
  [[nodiscard]] virtual const arrow::Field* table_type() const { return nullptr; }
  /// For a table.
  [[nodiscard]] bool has_column(std::string_view name) const {
    return table_type()->child_named(name) < table_type()->children.size();
  }
};

/// It throws if the stream is no table.
std::unique_ptr<RowSource> rows_of_table(arrow::Owned<arrow::Stream> stream);

/// Hands the pipeline the rows that were taken from a source before it started.
class RowFeed final : public pipeline::Feed {
 public:
  explicit RowFeed(std::unique_ptr<RowSource> source) : source_(std::move(source)) {}

  [[nodiscard]] RowSource& source() const { return *source_; }

  /// Takes more rows unless some are left. It returns false if there are none. If the source
  /// throws, this does too once the earlier rows are used.
  bool refill();
  /// Takes more rows for later, and returns them. Null at the end.
  std::shared_ptr<const Rows> read_ahead(std::size_t most);
  /// Tells a table of the rows that it holds, and of all later ones.
  void announce_to(arrow::Document& table);

  [[nodiscard]] std::unique_ptr<pipeline::Items> make_items() const override {
    return std::make_unique<JobItems>();
  }
  bool next(pipeline::Items& items, std::size_t most) override;

 private:
  std::unique_ptr<RowSource> source_;
  arrow::Document* table_ = nullptr;
  std::deque<std::shared_ptr<const Rows>> held_;
  std::size_t first_row_ = 0;  ///< In the first of those.
  std::uint64_t given_ = 0;
  std::size_t wanted_ = 1;  ///< It grows, so that a source is read little further than its results.
  bool has_ended_ = false;
  std::exception_ptr failure_;
};

}  // namespace puzzlemill::engine
