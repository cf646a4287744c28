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
