#pragma once

#include <cstddef>
#include <cstdint>

namespace puzzlemill::json {

/// One value of a parsed document. The nodes lie in the text's order: an array's items follow it,
/// and so do an object's names and values, by turns.
struct Node {
  enum Kind : std::uint32_t {
    kNull,
    kBoolean,
    kInteger,
    kLargeNatural,
    kFraction,
    kWideNumber,  ///< Too large for the three above. Its text has its digits.
    kForeign,     ///< What JSON has no kind for, such as a date from a table. Its text shows it.
    kString,
    kArray,
    kObject
  };

  /// The node after this one and all that it holds.
  [[nodiscard]] const Node* next() const { return kind >= kArray ? end : this + 1; }

  union {
    bool boolean;
    std::int64_t integer;
    std::uint64_t natural;
    double fraction;
    const char* text;
    const Node* end;
  };
  std::uint32_t size;  ///< A string's bytes, or an array's items.
  Kind kind;
};

}  // namespace puzzlemill::json
