#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/arrow/abi.hpp"

namespace puzzlemill::arrow {

/// Up to here a double holds every whole number.
inline constexpr std::int64_t kLargestExact = std::int64_t{1} << 53;

/// How values of a type lie in memory, and what they mean.
enum class Kind : std::uint8_t {
  kNull,
  kBoolean,
  kSigned,
  kUnsigned,
  kFloat,
  kDecimal,
  kTime,  ///< A date, a time or a duration.
  kText,  ///< Or bytes, as the next two may be.
  kTextView,
  kFixedText,
  kList,
  kListView,
  kFixedList,
  kStruct,
  kMap,
  kRuns,
  kOther,
};

/// A name and a type, with all that Arrow says of them.
struct Field {
  /// `type` is in Arrow's notation.
  Field(std::string own_name, std::string type, std::vector<Field> parts = {});
  explicit Field(const Schema& schema);

  static Field text(std::string name) { return {std::move(name), "u"}; }
  static Field number(std::string name) { return {std::move(name), "l"}; }
  static Field list_of(std::string name, Field item);

  [[nodiscard]] Owned<Schema> exported() const;
  /// The last of that name, or the number of children.
  [[nodiscard]] std::size_t child_named(std::string_view wanted) const;

  std::string name;
  std::string format;
  std::string metadata;
  std::int64_t flags = Schema::kNullable;
  std::vector<Field> children;
  std::vector<Field> dictionary;  ///< If it has one, its own values are indexes into that.

  // These follow from the format and the metadata.
  Kind kind = Kind::kOther;
  std::size_t width = 0;  ///< The bytes of a value or an offset, or the items of a fixed list.
  bool is_bytes = false;
  bool is_uuid = false;
};

}  // namespace puzzlemill::arrow
