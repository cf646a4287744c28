#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/json/name_table.hpp"
#include "formats/json/parser.hpp"
#include "jobs/job.hpp"

namespace puzzlemill::json {

/// Finds the text of some members of an object, all in one pass. The parser cannot: it keeps
/// neither a number's digits nor a string's escapes.
class MemberFinder {
 public:
  /// The names must differ.
  explicit MemberFinder(std::span<const std::string> names);

  /// `object` is valid JSON. Of two members with one name, the last counts, unless it is null.
  void find_in(PaddedText object);

  /// One for each name. An absent member's value is empty.
  [[nodiscard]] std::span<jobs::KeptField> found() { return found_; }

 private:
  PaddedText unescaped(PaddedText quoted);

  TextStore names_;
  NameTable<std::size_t> places_;
  std::vector<jobs::KeptField> found_;
  std::optional<Parser> key_parser_;
};

}  // namespace puzzlemill::json
