#include "cli/puzzle_options.hpp"

#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::cli {
namespace {

void read_words(const Arguments& arguments, engine::Settings& settings) {
  std::vector<std::string> typed;
  for (const std::string& word : arguments.all("--word")) {
    if (!text::is_valid_utf8(word)) throw UsageError("{} is not UTF-8", text::quoted(word));
    for (const std::string_view part : split(word, ',')) {
      if (!text::trim(part).empty() || word.empty()) typed.emplace_back(text::trim(part));
    }
  }
  if (arguments.has("--words")) {
    settings.give_words(engine::read_word_list(arguments.text("--words"), say), std::move(typed));
  } else if (!typed.empty()) {
    settings.give_words({}, std::move(typed));
  }
}

std::pair<std::size_t, std::size_t> read_grid_lines(const std::string& range) {
  const auto ends = split(range, '-');
  const std::size_t first = parse_whole_number(ends.front()).value_or(0);
  const std::size_t last = parse_whole_number(ends.back()).value_or(0);
  if (ends.size() > 2 || first == 0 || last < first)
    throw UsageError("--grid-lines takes FIRST-LAST, such as 3-17, not {}", text::quoted(range));
  return {first, last};
}

}  // namespace

Options puzzle_file_options() {
  return titled(
      kInput,
      {{"--word", 'w', "WORD",
        "Look for this, or these between commas, and not for the file's own words", true},
       {"--words", 0, "FILE", "Look for the words in this file"},
       {"--grid-lines", 0, "FIRST-LAST", "The lines that hold the grid, if that is in doubt"}});
}

void read_puzzle_file_options(const Arguments& arguments, engine::Settings& settings) {
  read_words(arguments, settings);
  if (arguments.has("--grid-lines"))
    settings.grid_lines = read_grid_lines(arguments.text("--grid-lines"));
}

}  // namespace puzzlemill::cli
