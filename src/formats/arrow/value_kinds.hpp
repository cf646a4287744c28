#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/arrow/field.hpp"
#include "formats/json/value.hpp"

namespace puzzlemill::arrow {

/// What some values have been, from which the type of a Column that takes them all follows. The
/// order of the values decides only that of a struct's members.
class ValueKinds {
 public:
  void add(json::Value value);
  /// Any value of the type.
  void add(const Field& type);

  /// Where no one type takes them all, it is a string, which takes their JSON.
  [[nodiscard]] Field type(std::string name) const;

  /// Of the objects, unless they are a map.
  [[nodiscard]] const std::vector<std::pair<std::string, ValueKinds>>& members() const {
    return members_;
  }

 private:
  enum Seen : unsigned {
    kBoolean = 1,
    kSmallNumber = 2,
    kNegative = 4,
    kLongNumber = 8,  ///< A double would round it.
    kLargeNatural = 16,
    kFraction = 32,
    kText = 64,
    kList = 128,
    kObject = 256,
  };

  /// Makes objects a map, as they become once they have had very many names.
  void expect_any_name();
  ValueKinds& member(std::string_view name);
  void add(const ValueKinds& more);
  [[nodiscard]] bool needs_json() const;
  [[nodiscard]] const char* number_format() const;

  unsigned seen_ = 0;
  std::vector<ValueKinds> item_;  ///< At most one, as is the next.
  std::vector<ValueKinds> any_member_;
  std::vector<std::pair<std::string, ValueKinds>> members_;
};

}  // namespace puzzlemill::arrow
