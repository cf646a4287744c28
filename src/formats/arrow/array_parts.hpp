#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "formats/arrow/abi.hpp"

namespace puzzlemill::arrow {

/// What an array that is handed out is made of.
struct ArrayParts {
  /// A consumer may release the array, or any of its children, on any thread.
  Owned<Array> exported(std::int64_t length, std::int64_t null_count, std::int64_t offset = 0) &&;

  std::vector<const void*> buffers = {};
  std::vector<Owned<Array>> children = {};
  Owned<Array> dictionary = {};
  std::vector<std::shared_ptr<const void>> memory = {};  ///< What the buffers lie in.
  std::vector<Array*> child_pointers = {};
};

/// Asks for the memory of some later rows, a little past `at`. A row touches more buffers than the
/// processor follows by itself.
template <int Lines = 3>
void prefetch_after(const char* at) {
  constexpr int kLine = 64;
  for (int line = Lines; line < 2 * Lines; ++line) __builtin_prefetch(at + kLine * (line + 1));
}

inline bool bit_at(const void* bits, std::int64_t place) {
  return (static_cast<const std::uint8_t*>(bits)[place / 8] >> place % 8 & 1) != 0;
}

}  // namespace puzzlemill::arrow
