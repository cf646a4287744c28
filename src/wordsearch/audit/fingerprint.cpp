#include "wordsearch/audit/fingerprint.hpp"

#include <xxhash.h>

#include <bit>
#include <optional>

namespace puzzlemill::wordsearch {
namespace {

/// One of the eight ways to read a grid row by row.
struct Reading {
  [[nodiscard]] Symbol at(int row, int col) const { return first[row * down + col * right]; }

  [[nodiscard]] bool comes_before(const Reading& other) const {
    for (int row = 0; row < extent.rows; ++row) {
      for (int col = 0; col < extent.cols; ++col) {
        if (at(row, col) != other.at(row, col)) return at(row, col) < other.at(row, col);
      }
    }
    return false;
  }

  Extent extent;
  const Symbol* first;
  Cell down;
  Cell right;
};

/// Of those that are at least as wide as they are high, the one with the lowest numbers first.
Reading first_reading(const NumberedGrid& grid) {
  const Shape& shape = grid.shape();
  std::optional<Reading> best;
  const auto consider = [&](const Reading& reading) {
    if (reading.extent.rows <= reading.extent.cols && (!best || reading.comes_before(*best)))
      best = reading;
  };
  for (const int down : {1, -1}) {
    for (const int right : {1, -1}) {
      const Square corner = {down > 0 ? 0 : shape.rows - 1, right > 0 ? 0 : shape.cols - 1};
      const Symbol* const first = grid.cells() + shape.cell(corner);
      consider({{shape.rows, shape.cols}, first, Cell{down} * shape.stride, right});
      consider({{shape.cols, shape.rows}, first, right, Cell{down} * shape.stride});
    }
  }
  return *best;
}

}  // namespace

Fingerprint hash_of(Symbols symbols) {
  static_assert(std::endian::native == std::endian::little);
  const XXH128_hash_t hash = XXH3_128bits(symbols.data(), symbols.size_bytes());
  return {hash.high64, hash.low64};
}

Fingerprint fingerprint_of(const NumberedGrid& grid, const DistinctWords& words,
                           std::vector<Symbol>& scratch) {
  const Reading reading = first_reading(grid);
  const auto [rows, cols] = reading.extent;
  const auto [high, low] = words.sum_of_hashes();
  std::size_t size = 0;
  const auto room = [&](std::size_t count) {
    size += count;
    return at_least(scratch, size) + size - count;
  };
  const auto add = [&](auto number) { *room(1) = static_cast<Symbol>(number); };
  for (const std::uint64_t half : {high >> 32, high, low >> 32, low}) add(half);
  add(rows);
  add(cols);
  for (int row = 0; row < rows; ++row) {
    Symbol* const to = room(static_cast<std::size_t>(cols));
    for (int col = 0; col < cols; ++col) to[col] = reading.at(row, col);
  }
  for (const Symbols cell : grid.long_cells()) {
    add(cell.size());
    std::ranges::copy(cell, room(cell.size()));
  }
  return hash_of({scratch.data(), size});
}

}  // namespace puzzlemill::wordsearch
