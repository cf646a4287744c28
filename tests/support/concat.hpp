#pragma once

#include <fmt/format.h>

#include <string>

namespace puzzlemill {

/// Joins texts, characters and numbers. Tests spell out JSON, whose braces fmt would need doubled.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string joined;
  ((joined += fmt::format("{}", parts)), ...);
  return joined;
}

}  // namespace puzzlemill
