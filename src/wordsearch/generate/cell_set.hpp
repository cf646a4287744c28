#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>
#include "base/bits.hpp"
#include "base/bytes16.hpp"
#include "base/random.hpp"
#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::wordsearch::generator {

/// A bit for each of 256 consecutive cells: all of a 15x15 grid.
class Window {
 public:
  static constexpr Cell kCells = 256;

  Window() = default;
  /// Takes the bits from `skipped` on, which is under 64.
  Window(const std::uint64_t* blocks, unsigned skipped) {
    for (std::size_t at = 0; at < halves_.size(); ++at) {
      halves_[at] = load<Halves>(blocks + 2 * at) >> skipped | load<Halves>(blocks + 2 * at + 1)
                                                                   << 1 << (63 - skipped);
    }
  }

  Window operator&(const Window& other) const {
    return {halves_[0] & other.halves_[0], halves_[1] & other.halves_[1]};
  }
  Window operator|(const Window& other) const {
    return {halves_[0] | other.halves_[0], halves_[1] | other.halves_[1]};
  }
  Window operator~() const { return {~halves_[0], ~halves_[1]}; }
  [[nodiscard]] bool empty() const { return !any(std::bit_cast<Bytes16>(halves_[0] | halves_[1])); }

  /// Removes one of the cells, of which there must be some, and returns its place in the window.
  Cell take_any(Random& random) {
    auto blocks = std::bit_cast<std::array<std::uint64_t, 4>>(halves_);
    std::array<unsigned, 5> before{};
    for (std::size_t at = 0; at < blocks.size(); ++at)
      before[at + 1] = before[at] + static_cast<unsigned>(std::popcount(blocks[at]));
    const unsigned rank = random.below(before.back());
    const std::size_t block =
        (rank >= before[1] ? 1 : 0) + (rank >= before[2] ? 1 : 0) + (rank >= before[3] ? 1 : 0);
    std::uint64_t bits = blocks[block];
    for (unsigned left = rank - before[block]; left > 0; --left) pop_lowest(bits);
    const unsigned place = pop_lowest(bits);
    blocks[block] ^= std::uint64_t{1} << place;
    halves_ = std::bit_cast<decltype(halves_)>(blocks);
    return static_cast<Cell>(64 * block + place);
  }

 private:
  Window(Halves low, Halves high) : halves_{low, high} {}

  std::array<Halves, 2> halves_{};
};

/// A bit for each cell of a grid.
class CellSet {
 public:
  /// Empties it too.
  void resize(Cell size) {
    size_ = size;
    blocks_.assign(static_cast<std::size_t>(size + 2 * Window::kCells) / 64 + 2, 0);
  }

  [[nodiscard]] Cell size() const { return size_; }

  void clear() { std::ranges::fill(blocks_, 0); }
  void flip(Cell cell) { blocks_[bit_of(cell) / 64] ^= std::uint64_t{1} << (bit_of(cell) % 64); }
  /// Of cells that are in a row.
  void add(Cell first, Cell count) {
    for (std::size_t bit = bit_of(first), end = bit_of(first + count); bit < end;) {
      const std::size_t some = std::min(end - bit, 64 - bit % 64);
      blocks_[bit / 64] |= ~std::uint64_t{0} >> (64 - some) << (bit % 64);
      bit += some;
    }
  }

  /// The window may lie anywhere. Beyond the grid it is empty.
  [[nodiscard]] Window from(Cell first) const {
    const std::size_t bit = bit_of(std::clamp(first, -Window::kCells, size_));
    return {&blocks_[bit / 64], static_cast<unsigned>(bit % 64)};
  }

 private:
  static std::size_t bit_of(Cell cell) { return static_cast<std::size_t>(cell + Window::kCells); }

  Cell size_ = 0;
  std::vector<std::uint64_t> blocks_;
};

}  // namespace puzzlemill::wordsearch::generator
