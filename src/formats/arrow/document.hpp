#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>

#include "formats/arrow/column.hpp"
#include "formats/arrow/layout.hpp"
#include "formats/arrow/table.hpp"
#include "formats/format.hpp"
#include "jobs/job_maker.hpp"

namespace puzzlemill::arrow {

/// A table that is being written, with a row for each job. It joins its parts into batches.
class Document final : public formats::Document {
 public:
  explicit Document(Layout own_layout) : layout(std::move(own_layout)), rows_(layout.written) {}

  /// Each is a RowWriter.
  std::unique_ptr<formats::Writer> make_writer() override;
  /// Ends the batch in hand. More rows may follow.
  void finish() override;

  /// For a layout that shares its input: each batch of that, in order, before its rows are written.
  void expect(std::shared_ptr<const Batch> input);
  void append(const Column& rows);

  /// Of the rows that have yet to be taken.
  [[nodiscard]] std::size_t bytes() const { return finished_bytes_ + rows_.bytes(); }
  /// The oldest finished batch, if there is one.
  Owned<Array> take();

  const Layout layout;

 private:
  Column rows_;
  std::deque<std::shared_ptr<const Batch>> inputs_;
  std::size_t first_row_ = 0;  ///< Of `rows_`, in the first of those.
  std::deque<Owned<Array>> finished_;
  std::size_t finished_bytes_ = 0;
};

class RowWriter final : public formats::Writer {
 public:
  explicit RowWriter(Document& document)
      : document_(document), layout_(document.layout), rows_(layout_.written) {}

  /// Why the columns cannot hold all of a job's row. `members` are the job's own.
  [[nodiscard]] Problem check(const jobs::Job& job, std::optional<json::Value> members);

  /// What its column cannot hold is null.
  void add(const jobs::Job& job, std::optional<json::Value> members);
  void add(const jobs::Job& job) override { add(job, std::nullopt); }
  void add(const jobs::MadeJob& job);

  void before_writing() override;

 private:
  void add_value(const jobs::Job& job, std::optional<json::Value> members,
                 const Layout::Source& source, Column& column);
  template <class Add>
  void add_row(Add add_values);

  Document& document_;
  const Layout& layout_;
  Column rows_;
  bool is_torn_ = false;  ///< Memory ran out within a row.
};

}  // namespace puzzlemill::arrow
