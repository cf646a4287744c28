#pragma once

#include <memory>
#include <string_view>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "formats/json/value.hpp"

namespace puzzlemill::json {

/// Parses one document after another, reusing its memory. It checks all of each.
class Parser {
 public:
  Parser();
  ~Parser();

  /// `text` must lie in a Buffer, since simdjson reads past its end. `root` lasts until the next
  /// call, and no longer than the text.
  Problem parse(std::string_view text, Value& root);

 private:
  struct Memory;

  bool read_nodes(std::string_view text, std::size_t levels, bool is_known_valid);
  /// Says what is wrong, or reads the valid JSON that read_nodes() refuses.
  Problem look_again(std::string_view text, Value& root);

  std::unique_ptr<Memory> memory_;
};

}  // namespace puzzlemill::json
