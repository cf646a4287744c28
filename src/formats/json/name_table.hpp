#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "base/bytes16.hpp"
#include "base/padded_text.hpp"

namespace puzzlemill::json {

/// A few names, each with a meaning. Every field of every job is looked up in one, so a name's
/// first sixteen bytes are compared in a register.
template <class Meaning>
class NameTable {
 public:
  /// The name must outlive the table.
  void add(std::string_view name, Meaning meaning) {
    Bytes16 head{};
    name.copy(reinterpret_cast<char*>(&head), sizeof head);
    rows_.push_back({head, name, meaning});
  }

  /// The first that was added under the name, or null.
  [[nodiscard]] const Meaning* find(PaddedText name) const {
    const Bytes16 head =
        load<Bytes16>(name.data()) & first_bytes(std::min(name.size(), sizeof(Bytes16)));
    for (const Row& row : rows_) {
      if (row.name.size() != name.size() || any(row.head ^ head)) continue;
      if (name.size() <= sizeof head || row.name == name) return &row.meaning;
    }
    return nullptr;
  }

 private:
  struct Row {
    Bytes16 head;
    std::string_view name;
    Meaning meaning;
  };

  std::vector<Row> rows_;
};

}  // namespace puzzlemill::json
