#pragma once

#include <simdjson.h>

#include <string_view>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "formats/json/value.hpp"

namespace puzzlemill::json {

static_assert(Buffer::kSlack >= simdjson::SIMDJSON_PADDING);

/// Parses one document after another, reusing its memory.
class Parser {
 public:
  Parser();

  /// `text` must lie in a Buffer, since simdjson reads past its end. `root` lasts until the next
  /// call.
  Problem parse(std::string_view text, Value& root) {
    simdjson::dom::element element;
    if (quick_.parse(text.data(), text.size(), false).get(element) != simdjson::SUCCESS) {
      return look_again(text, root);
    }
    root = Value(element);
    return {};
  }

 private:
  /// Says what is wrong, or reads the valid JSON that the quick parser refuses.
  Problem look_again(std::string_view text, Value& root);

  simdjson::dom::parser quick_;
  simdjson::dom::parser patient_;
};

}  // namespace puzzlemill::json
