#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/name_table.hpp"
#include "base/problem.hpp"
#include "formats/json/field_settings.hpp"
#include "formats/json/value_store.hpp"

namespace puzzlemill::formats {

/// Some jobs that are typed values already, such as a table's rows. Any thread may read any.
class Rows {
 public:
  virtual ~Rows() = default;

  [[nodiscard]] virtual std::size_t size() const = 0;
  /// Roughly the memory that goes when they do.
  [[nodiscard]] virtual std::size_t bytes() const = 0;

  /// The job lasts until `scratch` changes.
  virtual Problem read(std::size_t row, json::ValueStore& scratch, json::Value& job) const = 0;
};

/// Rows that are made one at a time, and then only read.
class StoredRows final : public Rows {
 public:
  /// `add_value(store)` adds the job's value, or returns why it cannot.
  template <class AddValue>
  void add(AddValue add_value) {
    const std::size_t place = store_.size();
    rows_.push_back({place, add_value(store_)});
  }
  void clear() {
    store_.clear();
    rows_.clear();
  }

  [[nodiscard]] std::size_t size() const override { return rows_.size(); }
  [[nodiscard]] std::size_t bytes() const override {
    return store_.bytes() + store_.size() * sizeof(json::Node);
  }
  Problem read(std::size_t row, json::ValueStore& scratch, json::Value& job) const override;

 private:
  struct Row {
    std::size_t place;
    Problem problem;
  };

  json::ValueStore store_;
  std::vector<Row> rows_;
};

/// Tells which of a row's members a run looks at, so that the others, such as a column of pictures,
/// cost nothing. It is for one thread at a time.
class MemberFilter {
 public:
  enum class Use : std::uint8_t {
    kNone,
    kName,  ///< It matters only that it is there.
    kValue,
  };

  /// It wants the values of all kinds' fields, under any name that the settings give them.
  MemberFilter(const json::FieldSettings& settings, Use of_others);

  void want_value_of(std::string_view name);

  [[nodiscard]] Use use_of(std::string_view name) const;

 private:
  NameTable<bool> lower_case_names_;
  Use of_others_;
  std::size_t longest_ = 0;
  mutable Buffer lowered_;
};

/// Whether a member of that name may hold a word search's grid or its key.
bool may_be_repaired(std::string_view name, const json::FieldSettings& settings);

}  // namespace puzzlemill::formats
