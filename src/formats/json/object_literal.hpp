#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"

namespace puzzlemill::json {

/// An object as JavaScript or Python has it, written again as JSON, with everything on its old
/// line. It may follow `name =`, and have comments, single quotes, bare keys and trailing commas.
/// Any other mistake stays, for the parser to name.
struct ObjectLiteral {
  explicit ObjectLiteral(std::string_view text);

  Buffer json;
  std::vector<std::uint32_t> lines;  ///< Of each string and key, in order.
};

}  // namespace puzzlemill::json
