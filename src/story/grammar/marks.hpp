#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "story/grammar/program.hpp"
#include "story/story.hpp"

namespace puzzlemill::story::grammar {

/// A use of a rule that is labelled or held out.
struct Mark {
  std::uint32_t rule;
  std::uint32_t start;  ///< In bytes.
  std::uint32_t end;
  std::uint64_t hash;  ///< Of a held-out rule's text, as it was before any modifier.
};

/// Turns a story's marks into its labels and hashes.
class MarkReader {
 public:
  void read(std::span<const Mark> marks, const Program& program, Story& story);

 private:
  void count_in_code_points(std::string_view text);

  std::vector<Label> labels_;
  std::vector<std::uint64_t> held_out_;
  std::vector<std::uint32_t> before_block_;
};

}  // namespace puzzlemill::story::grammar
