#pragma once

#include <memory>
#include <string_view>

#include "formats/json/parser.hpp"

namespace puzzlemill::json {

/// Reads a list that a string holds, as tables and data frames save one: in JSON, or as Python and
/// NumPy print it.
class InnerParser {
 public:
  /// Whether it has brackets round something in quotes.
  static bool is_a_list(std::string_view text);

  /// `list` lasts until the next call.
  Problem parse(std::string_view text, Value& list);

  /// Replaces a string that holds a list with that list. `name` is for the message.
  Problem open_list(std::string_view name, Value& string);

 private:
  struct Memory {
    Parser parser;
    Buffer json;
  };
  std::unique_ptr<Memory> memory_;  ///< Made on first use.
};

}  // namespace puzzlemill::json
