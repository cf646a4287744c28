#pragma once

#include <cstdint>

#include "formats/arrow/field.hpp"
#include "formats/json/value_store.hpp"

namespace puzzlemill::arrow {

/// Turns the values of arrays into a job's. Most texts stay where they are.
class ValueReader {
 public:
  explicit ValueReader(json::ValueStore& store) : store_(store) {}

  /// `index` counts from the array's own offset.
  void add(const Field& type, const Array& array, std::int64_t index);

  /// If there is one, what was added means nothing.
  Problem problem;

 private:
  void add_number(const Field& type, const Array& array, std::int64_t place);
  void add_text(const Field& type, const Array& array, std::int64_t place);
  void add_list(const Field& type, const Array& array, std::int64_t place);
  void add_map(const Field& type, const Array& entries, std::int64_t first, std::int64_t end);
  void add_struct(const Field& type, const Array& array, std::int64_t place);
  bool has_room_for(std::int64_t bytes);

  json::ValueStore& store_;
};

bool is_null(const Field& type, const Array& array, std::int64_t index);

}  // namespace puzzlemill::arrow
