#pragma once

#include <cstdint>

namespace puzzlemill {

/// A number from 0 to 1, to six places. Sums of these do not depend on their order.
struct Share {
  static constexpr std::uint64_t kWhole = 1'000'000;

  /// Of nothing, it is 0.
  static constexpr Share of(std::uint64_t part, std::uint64_t whole) {
    return {whole == 0 ? 0 : (2 * kWhole * part + whole) / (2 * whole)};
  }
  [[nodiscard]] constexpr double value() const { return static_cast<double>(millionths) / kWhole; }

  std::uint64_t millionths = 0;
};

}  // namespace puzzlemill
