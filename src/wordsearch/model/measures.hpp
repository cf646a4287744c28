#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

namespace puzzlemill::wordsearch {

struct Fingerprint {
  auto operator<=>(const Fingerprint&) const = default;

  [[nodiscard]] std::array<char, 32> hex() const {
    std::array<char, 32> digits{};
    for (std::size_t at = 0; at < 16; ++at) {
      digits[at] = "0123456789abcdef"[high >> (60 - 4 * at) & 15];
      digits[16 + at] = "0123456789abcdef"[low >> (60 - 4 * at) & 15];
    }
    return digits;
  }

  std::uint64_t high = 0;
  std::uint64_t low = 0;
};

/// Facts about a solved word search, as docs/audits.md defines them. Entries that fold alike are
/// one word.
struct Measures {
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  std::uint64_t cells = 0;
  std::uint64_t covered = 0;
  std::uint64_t crossings = 0;
  std::array<std::uint64_t, 8> by_direction{};
  std::uint64_t false_starts = 0;
  std::uint64_t duplicates = 0;
  std::uint64_t nested = 0;
  Fingerprint fingerprint;

  /// The words by their letters, from 1. The last also has all longer ones. No result shows this.
  std::array<std::uint64_t, 16> by_length{};
};

/// Calls `visit(name, value)` for each measure that a result has, in order.
template <class Visit>
void for_each_measure(const Measures& measures, Visit visit) {
  using std::string_view;
  visit(string_view("rows"), measures.rows);
  visit(string_view("columns"), measures.columns);
  visit(string_view("cells"), measures.cells);
  visit(string_view("covered"), measures.covered);
  visit(string_view("crossings"), measures.crossings);
  visit(string_view("by_direction"), measures.by_direction);
  visit(string_view("false_starts"), measures.false_starts);
  visit(string_view("duplicates"), measures.duplicates);
  visit(string_view("nested"), measures.nested);
  visit(string_view("fingerprint"), measures.fingerprint);
}

}  // namespace puzzlemill::wordsearch
