#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/bytes16.hpp"
#include "base/random.hpp"
#include "base/text_store.hpp"

namespace puzzlemill {

/// Names, each with a meaning. Every field of every job is looked up in one, so names are hashed
/// and compared eight bytes at a time.
template <class Meaning>
class NameTable {
 public:
  void add(std::string_view name, Meaning meaning) {
    const PaddedText kept = names_.keep(name);
    rows_.push_back({eight_bytes(kept, 0), kept, meaning});
    std::size_t placed = rows_.size() - 1;
    if (4 * rows_.size() > slots_.size()) {
      slots_.assign(2 * slots_.size(), kFree);
      placed = 0;
    }
    for (; placed < rows_.size(); ++placed) {
      std::size_t slot = first_slot(rows_[placed].name, rows_[placed].head);
      while (slots_[slot] != kFree) slot = next_slot(slot);
      slots_[slot] = static_cast<std::uint32_t>(placed);
    }
  }

  /// It keeps the memory of a small table.
  void clear() {
    constexpr std::size_t kFewSlots = 512;
    rows_.clear();
    slots_.assign(std::min(slots_.size(), kFewSlots), kFree);
    names_.clear();
  }

  /// The first that was added under the name, or null.
  [[nodiscard]] const Meaning* find(PaddedText name) const {
    const std::uint64_t head = eight_bytes(name, 0);
    for (std::size_t slot = first_slot(name, head); slots_[slot] != kFree; slot = next_slot(slot)) {
      const Row& row = rows_[slots_[slot]];
      if (row.head != head || row.name.size() != name.size()) continue;
      std::size_t same = 8;
      while (same < name.size() && eight_bytes(row.name, same) == eight_bytes(name, same))
        same += 8;
      if (same >= name.size()) return &row.meaning;
    }
    return nullptr;
  }

 private:
  static constexpr std::uint32_t kFree = ~std::uint32_t{0};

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

  [[nodiscard]] std::size_t first_slot(PaddedText name, std::uint64_t hash) const {
    for (std::size_t from = 8; from < name.size(); from += 8)
      hash = mix(hash) + eight_bytes(name, from);
    return (hash * kGoldenStep >> 32) * slots_.size() >> 32;
  }
  [[nodiscard]] std::size_t next_slot(std::size_t slot) const {
    return (slot + 1) & (slots_.size() - 1);
  }

  std::vector<Row> rows_;
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(16, kFree);
  TextStore names_;
};

}  // namespace puzzlemill
