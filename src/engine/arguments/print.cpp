#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>

#include "base/usage_error.hpp"
#include "engine/print.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::engine {
namespace {

drawing::Size read_paper(std::string_view typed) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kPapers = {
      {{"letter", "8.5x11in"},
       {"legal", "8.5x14in"},
       {"a3", "297x420mm"},
       {"a4", "210x297mm"},
       {"a5", "148x210mm"}}};
  constexpr float kInch = 72;
  constexpr float kMillimetre = kInch / 25.4F;
  std::string text = ascii_lower_case(typed);
  for (const auto& [name, size] : kPapers) {
    if (text == name) text = size;
  }
  const float unit = text.ends_with("in") ? kInch : text.ends_with("mm") ? kMillimetre : 0;
  const auto sides = split(std::string_view(text).substr(0, text.size() - 2), 'x');
  const auto length_of = [&](std::string_view number) {
    float length = 0;
    const char* const end = number.data() + number.size();
    return std::from_chars(number.data(), end, length).ptr == end ? length * unit : 0;
  };
  const drawing::Size paper = {length_of(sides.front()), length_of(sides.back())};
  const auto is_usable = [&](float side) {
    return 99.9F * kMillimetre <= side && side <= 2000.1F * kMillimetre;
  };
  if (sides.size() == 2 && is_usable(paper.width) && is_usable(paper.height)) return paper;
  throw UsageError(
      "--paper takes letter, legal, a3, a4, a5, or a width and a height from 100 to 2000 mm, as in "
      "6x9in or 170x240mm, not {}",
      text::quoted(typed));
}

void read_book_options(const text::Arguments& arguments, PrintOptions& options) {
  if (arguments.has("--width"))
    throw UsageError("--width applies only with --format png or svg; a PDF has --paper");
  if (arguments.has("--paper")) options.paper = read_paper(arguments.text("--paper"));
  if (const std::string output = arguments.text("--output", "-"); output.ends_with('/'))
    throw UsageError("a PDF is one file; for a folder of pictures, give --format png or svg");
  options.has_name_line = !arguments.has("--no-name-line");
  if (options.is_solved) options.keys_a_page = 0;
  if (!arguments.has("--keys-per-page")) return;
  options.keys_a_page =
      *parse_whole_number(arguments.choice("--keys-per-page", {"0", "1", "2", "4", "6"}));
}

void read_picture_options(const text::Arguments& arguments, PrintOptions& options) {
  for (const char* flag : {"--paper", "--keys-per-page", "--no-name-line"}) {
    if (arguments.has(flag)) throw UsageError("{} applies only to a PDF", flag);
  }
  if (const auto width = arguments.number("--width", 16, 16'384))
    options.width = static_cast<int>(*width);
  const std::string output = arguments.text("--output", "-");
  const std::string ending = fmt::format(".{}", PrintOptions::kFormatNames[options.format]);
  std::error_code unused;
  const std::filesystem::file_status status = std::filesystem::status(output, unused);
  const bool is_a_file = output == "-" || ascii_lower_case(output).ends_with(ending) ||
                         std::filesystem::is_other(status);
  if (!is_a_file || std::filesystem::is_directory(status)) options.folder = output;
}

}  // namespace

PrintOptions read_print_options(const text::Arguments& arguments) {
  PrintOptions options;
  options.format = static_cast<PrintOptions::Format>(
      text::index_among(PrintOptions::kFormatNames, arguments.text("--format", "pdf"), "--format"));
  options.list = static_cast<drawing::ListKind>(
      text::index_among(kListKindNames, arguments.text("--list", "words"), "--list"));
  options.is_large_print = arguments.has("--large-print");
  options.is_solved = arguments.has("--solved");
  (options.format == PrintOptions::kPdf ? read_book_options : read_picture_options)(arguments,
                                                                                    options);
  options.font = arguments.text("--font", options.font);
  if (!text::is_valid_utf8(options.font)) throw UsageError("--font is not UTF-8");
  drawing::make_painter(options.font);  // Before any output is touched.
  return options;
}

std::string prepare_print_output(const PrintOptions& options, const std::string& output) {
  if (!options.folder) return output;
  print::prepare_folder(*options.folder);
  return std::filesystem::path(*options.folder) / print::kMetadataFile;
}

}  // namespace puzzlemill::engine
