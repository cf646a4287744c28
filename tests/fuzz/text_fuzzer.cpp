#include "fuzz/support.hpp"
#include "importers/text/puzzles.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::fuzz {

/// Any text gives puzzles or a reason.
void try_input(std::string_view input) {
  if (!text::is_valid_utf8(input)) return;
  const std::size_t half = text::valid_prefix(input.substr(0, input.size() / 2));
  importers::WordList list;
  const bool has_words = !importers::read_word_list(input.substr(half), list);
  require(!has_words || !list.entries.words.empty());
  const importers::GivenWords given(std::move(list), {});
  importers::Hints hints;
  if (input.size() % 5 == 0) hints.given_words = &given;
  if (input.size() % 7 == 0) hints.grid_lines = {1, 2};
  hints.course = static_cast<importers::Course>(input.size() % 3);
  importers::WordFinder finder;
  const auto puzzles = find_puzzles(input, importers::markup_of("", input), hints, finder);
  require(!puzzles.empty());
  for (const importers::Puzzle& puzzle : puzzles) {
    if (puzzle.problem) continue;
    wordsearch::Request request;
    TextStore texts;
    puzzle.fill(request, texts);
    if (hints.given_words != nullptr) given.give_to(request, finder, texts);
    require(request.has_words && request.grid.row_count() > 0);
    for (const PaddedText item : request.grid.items()) require(text::is_valid_utf8(item));
    for (const PaddedText word : request.words) require(text::is_valid_utf8(word));
  }
}

}  // namespace puzzlemill::fuzz
