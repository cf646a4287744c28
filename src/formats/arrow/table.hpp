#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "base/text_store.hpp"
#include "formats/arrow/field.hpp"
#include "formats/arrow/plain_column.hpp"
#include "formats/rows.hpp"

namespace puzzlemill::arrow {

/// The types of a table's columns, and those that are read.
struct Columns {
  struct Wanted {
    std::size_t place;
    PaddedText name;
    bool needs_value;
  };

  Field type;
  std::vector<Wanted> wanted = {};
  TextStore names = {};
};

/// Some rows of a table, each of which is a job.
class Batch final : public formats::Rows, public std::enable_shared_from_this<Batch> {
 public:
  Batch(std::shared_ptr<const Columns> columns, Owned<Array> array);

  [[nodiscard]] std::size_t size() const override {
    return static_cast<std::size_t>(array_.raw.length);
  }
  /// Arrow does not say, so this is the size of a usual puzzle for each row.
  [[nodiscard]] std::size_t bytes() const override { return 512 * size(); }
  Problem read(std::size_t row, json::ValueStore& scratch, json::Value& job) const override;

  /// Some rows of a column, or of a member of its structs, without a copy of their values.
  [[nodiscard]] Owned<Array> slice(std::span<const std::size_t> path, std::size_t first,
                                   std::size_t count) const;

 private:
  std::shared_ptr<const Columns> columns_;
  Owned<Array> array_;
  std::vector<PlainColumn> plain_columns_;  ///< For each that is wanted.
};

/// Reads a stream of batches. A stream that is no table, or that fails, throws.
class Table {
 public:
  explicit Table(Owned<Stream> stream);

  [[nodiscard]] const Field& type() const { return type_; }

  /// Comes before next(). A column is read if the filter says so.
  void choose_columns(const formats::MemberFilter& filter);

  /// Null at the end.
  std::shared_ptr<const Batch> next();

 private:
  void require_success(int error);

  Owned<Stream> stream_;
  Field type_{"", "+s"};
  std::shared_ptr<const Columns> columns_;
};

}  // namespace puzzlemill::arrow
