#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "story/text_hash.hpp"

namespace puzzlemill::story {

/// A set of texts, of which it keeps 104 bits of hash, in at most 19 bytes for each. It is many
/// tables, which grow one at a time, so that no moment needs room for two copies.
class SeenTexts {
 public:
  /// Returns whether it was new.
  bool add(WideHash hash);
  /// For a hash that will be added soon.
  void prefetch(WideHash hash) const;

  [[nodiscard]] std::uint64_t size() const { return size_; }

 private:
  using Key = std::array<std::uint32_t, 3>;  ///< Zeros mark a free place.
  struct Table {
    [[nodiscard]] std::size_t home_of(const Key& key) const { return key[0] * keys.size() >> 32; }
    Key& place_for(const Key& key);
    void grow();

    std::vector<Key> keys;
    std::size_t size = 0;
  };
  static constexpr std::size_t kTables = 512;

  static Key key_of(WideHash hash);

  std::vector<Table> tables_ = std::vector<Table>(kTables);
  std::uint64_t size_ = 0;
};

}  // namespace puzzlemill::story
