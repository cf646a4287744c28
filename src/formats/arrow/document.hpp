#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>

#include "formats/arrow/column_pool.hpp"
#include "formats/arrow/layout.hpp"
#include "formats/arrow/table.hpp"
#include "formats/table_writer.hpp"

namespace puzzlemill::arrow {

/// A table that is being written, with a row for each job. A large part becomes a batch as it is,
/// and small ones are joined.
class Document final : public formats::Document {
 public:
  /// About what a batch should hold, whichever is less.
  static constexpr std::size_t kBatchRows = 4096;
  static constexpr std::size_t kBatchBytes = std::size_t{2} << 20;

  explicit Document(Layout own_layout) : layout(std::move(own_layout)) {}

  /// Each is a RowWriter.
  std::unique_ptr<formats::Writer> make_writer() override;
  /// Ends the batch in hand. More rows may follow.
  void finish() override;

  /// For a layout that shares its input: each batch of that, in order, before its rows are written.
  void expect(std::shared_ptr<const Batch> input);
  /// Takes a part's rows, and leaves it with none.
  void take_over(std::shared_ptr<Column>& rows);

  /// Of the rows that have yet to be taken.
  [[nodiscard]] std::size_t bytes() const { return finished_bytes_ + joined_->bytes(); }
  /// The oldest finished batch, if there is one.
  Owned<Array> take();

  const Layout layout;

 private:
  void add_batch(const std::shared_ptr<Column>& rows);

  std::shared_ptr<ColumnPool> pool_ = std::make_shared<ColumnPool>(layout.written);
  std::shared_ptr<Column> joined_ = std::make_shared<Column>(layout.written);
  std::deque<std::shared_ptr<const Batch>> inputs_;
  std::size_t first_row_ = 0;  ///< Of the next batch, in the first of those.
  std::deque<Owned<Array>> finished_;
  std::size_t finished_bytes_ = 0;
};

class RowWriter final : public formats::TableWriter {
 public:
  RowWriter(Document& document, std::shared_ptr<Column> rows);

  [[nodiscard]] Problem check(const jobs::Job& job, const Members& members) override;
  void add(const jobs::Job& job, const Members& members) override;
  void add(const jobs::Job& job) override { add(job, std::nullopt); }
  void add(const jobs::MadeJob& job) override;
  void before_writing() override;

 private:
  /// A written column's source in brief, since each row goes through all of them.
  struct Step {
    Layout::From from;
    bool has_path;
    std::uint32_t field;
    std::uint32_t column;
  };

  [[nodiscard]] std::optional<json::Value> member_for(Step step, const Members& members) const;
  void add_value(const jobs::Job& job, const Members& members, Step step);
  template <class Add>
  void add_row(Add add_values);

  Document& document_;
  const Layout& layout_;
  std::shared_ptr<Column> rows_;
  Buffer kind_name_;
  std::vector<Step> steps_;
  std::vector<Step> steps_to_check_;
  std::vector<std::size_t> fields_without_column_;
  bool is_torn_ = false;  ///< Memory ran out within a row.
};

}  // namespace puzzlemill::arrow
