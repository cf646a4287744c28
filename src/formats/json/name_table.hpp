#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/bytes16.hpp"
#include "base/text_store.hpp"

namespace puzzlemill::json {

/// A few names, each with a meaning. Every field of every job is looked up in one, so names are
/// compared eight bytes at a time.
template <class Meaning>
class NameTable {
 public:
  void add(std::string_view name, Meaning meaning) {
    const PaddedText kept = names_.keep(name);
    rows_.push_back({eight_bytes(kept, 0), kept, meaning});
  }

  /// The first that was added under the name, or null.
  [[nodiscard]] const Meaning* find(PaddedText name) const {
    const std::uint64_t head = eight_bytes(name, 0);
    for (const Row& row : rows_) {
      if (row.head != head || row.name.size() != name.size()) continue;
      std::size_t same = 8;
      while (same < name.size() && eight_bytes(row.name, same) == eight_bytes(name, same))
        same += 8;
      if (same >= name.size()) return &row.meaning;
    }
    return nullptr;
  }

 private:
  struct Row {
    std::uint64_t head;
    PaddedText name;
    Meaning meaning;
  };

  /// Zeros stand for what is past the end.
  static std::uint64_t eight_bytes(PaddedText text, std::size_t from) {
    const Bytes16 inside = first_bytes(std::min<std::size_t>(text.size() - from, 8));
    return load<std::uint64_t>(text.data() + from) & std::bit_cast<Halves>(inside)[0];
  }

  std::vector<Row> rows_;
  TextStore names_;
};

}  // namespace puzzlemill::json
