#include <unistd.h>

#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "cli/puzzle_options.hpp"
#include "engine/print.hpp"

namespace puzzlemill::cli {
namespace {

int run_print(const Arguments& arguments) {
  const std::vector<std::string> paths = paths_or_standard_input(
      arguments, "print needs a FILE of puzzles, a folder, or - for standard input");
  const std::string name = arguments.text("--output", "-");
  if (name == "-" && isatty(STDOUT_FILENO) != 0)
    throw UsageError("print needs -o, such as -o book.pdf");
  const engine::PrintOptions options = engine::read_print_options(arguments);
  const std::vector<engine::Input> inputs = engine::Input::puzzle_files(paths, say);
  engine::Settings settings = read_settings(arguments);
  read_puzzle_file_options(arguments, settings);
  for (const auto& kept : settings.fields.kept) {
    if (!options.folder) throw UsageError("--keep applies only to a folder of pictures");
    if (kept.name == "file_name")
      throw UsageError("the metadata has its own file_name; try --keep my_file_name=file_name");
  }
  Output output(arguments, paths_of(inputs),
                [](auto) { return "print cannot resume, so run it again"; },
                {engine::prepare_print_output(options, name)});
  engine::print_jobs(inputs, settings, options, output.target(), say);
  return output.finish();
}

Options drawing_options() {
  const Options output = {
      {"--output", 'o', "PATH", "The PDF, the folder for pictures, or the one picture of one job"},
      {"--format", 0, join(engine::PrintOptions::kFormatNames, "|"),
       "A book (default), or a picture for each job with a metadata.jsonl"}};
  const Options book = {
      {"--paper", 0, "SIZE", "letter (default), a4, a5, or a size such as 6x9in or 170x240mm"},
      {"--keys-per-page", 0, "0|1|2|4|6", "Answer keys on each page at the end (default 4)"},
      {"--no-name-line", 0, "", "Leave out the line for a name"}};
  const Options look = {
      {"--list", 0, join(engine::kListKindNames, "|"), "What goes below the grid (default words)"},
      {"--large-print", 0, "", "Use letters of 16 points or more"},
      {"--font", 0, "NAME", "An installed family (default Noto Sans)"},
      {"--solved", 0, "", "Mark the answers on each puzzle"},
      {"--width", 0, "PIXELS", "Of each picture (default: 32 for each cell, and the margins)"}};
  return all_of({titled(kOutput, output), titled("Books", book), titled("The look", look)});
}

}  // namespace

Command print_command() {
  return {"print",
          "Draw puzzles as a PDF with keys, or as pictures for vision models",
          "[FILE...]",
          0,
          kAnyNumber,
          all_of({drawing_options(), running_options(), puzzle_file_options(),
                  options_of_kind("wordsearch"), reading_options(), result_options()}),
          "  puzzlemill make animals.txt --level easy | puzzlemill print -o worksheet.pdf\n"
          "  puzzlemill print book.ndjson --paper 6x9in --large-print -o book.pdf\n"
          "  puzzlemill print puzzles.ndjson --format png --width 512 --keep grid -o pictures\n"
          "  puzzlemill print puzzle.txt --solved -o solved.png",
          run_print};
}

}  // namespace puzzlemill::cli
