#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "formats/json/value.hpp"
#include "story/grammar/source.hpp"

namespace puzzlemill::json {

std::vector<std::string_view> built_in_grammar_names();

/// Null if there is none of that name.
const story::grammar::Source* built_in_grammar(std::string_view name);

/// Reads one Tracery grammar after another. Each lasts until the next, and no longer than a value
/// that it came from.
class GrammarReader {
 public:
  GrammarReader();
  GrammarReader(GrammarReader&&) noexcept;
  ~GrammarReader();

  /// A job's: an object, the text of one, or the name of a built-in grammar.
  Problem read(const Member& member, const story::grammar::Source*& source);

  /// A file's text, which may be an ObjectLiteral. Its choices get their lines if it `has_lines`.
  Problem read_text(std::string_view text, bool has_lines, const story::grammar::Source*& source);

 private:
  struct Memory;

  Memory& memory();

  std::unique_ptr<Memory> memory_;  ///< Made on first use.
};

/// As the value of a job's `grammar`.
void append_grammar(const story::grammar::Source& source, Buffer& out);

}  // namespace puzzlemill::json
