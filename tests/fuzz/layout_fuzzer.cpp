#include "fuzz/support.hpp"
#include "text/utf8.hpp"
#include "wordsearch/layout/layout.hpp"

namespace puzzlemill::fuzz {

/// Any text gives jobs or a reason.
void try_input(std::string_view input) {
  if (!text::is_valid_utf8(input)) return;
  wordsearch::layout::Hints hints;
  if (input.size() % 5 == 0)
    hints.word_file = input.substr(text::valid_prefix(input.substr(0, input.size() / 2)));
  if (input.size() % 7 == 0) hints.grid_lines = {1, 2};
  const auto puzzles = wordsearch::layout::find_puzzles(input, hints);
  require(!puzzles.empty());
  for (const auto& found : puzzles) require(found.problem || is_json(found.job));
}

}  // namespace puzzlemill::fuzz
