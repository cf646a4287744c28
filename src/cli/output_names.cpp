#include "cli/output_names.hpp"

#include <algorithm>
#include <filesystem>

#include "io/compress.hpp"
#include "text/printable.hpp"

namespace puzzlemill::cli {
namespace {

/// The format that a name promises, which may be one that is never written, or "".
std::string promise_of(std::filesystem::path name) {
  if (io::compression_for(name.string()) != io::Compression::kNone) name.replace_extension();
  std::string ending = ascii_lower_case(name.extension().string());
  ending.erase(0, 1);
  if (ending == "json" || ending == "jsonl") return "ndjson";
  if (ending == "htm") return "html";
  if (ending == "md") return "markdown";
  constexpr std::string_view kTelling =
      " ndjson html svg parquet pq arrow feather orc avro csv tsv xml yaml yml xls xlsx ods doc "
      "docx pdf png jpg jpeg gif webp "
      "zip 7z rar tar tgz lz4 lzma lz br z sz snappy sqlite ";
  return !ending.empty() && kTelling.find(' ' + ending + ' ') != std::string_view::npos ? ending
                                                                                        : "";
}

std::vector<std::string_view> formats_of(const Command& command) {
  const auto option = std::ranges::find(command.options, "--format", &Option::name);
  if (option == command.options.end()) return {"ndjson"};
  return option->choices.empty() ? split(option->value, '|') : option->choices;
}

void heed_output(Arguments& arguments) {
  const std::string path = arguments.text("--output");
  const std::string promise = promise_of(path);
  if (promise.empty()) return;
  const std::vector<std::string_view> formats = formats_of(*arguments.command);
  if (std::ranges::count(formats, promise) == 0) {
    throw UsageError(
        "{} cannot write {}, as the name {} says; it writes {}{}", arguments.command->name, promise,
        text::quoted(path), join(formats, ", "),
        promise == "pdf" || promise == "png" ? ", and `puzzlemill print` draws puzzles" : "");
  }
  const std::string chosen = arguments.text("--format", promise);
  if (chosen != promise && !(chosen == "jobs" && promise == "ndjson") &&
      std::ranges::count(formats, chosen) > 0)
    throw UsageError("the name {} says {}, but --format is {}", text::quoted(path), promise,
                     chosen);
  if (formats.size() > 1) arguments.values["--format"] = {chosen};
}

/// For an option that names a second output, which has one format.
void heed_second_output(const Arguments& arguments, std::string_view option,
                        std::string_view format, std::string_view first) {
  const std::string second = arguments.text(option);
  const std::string output = arguments.text("--output", "-");
  if (const std::string promise = promise_of(second);
      !promise.empty() && promise != ascii_lower_case(format)) {
    throw UsageError("{} writes {}, but the name {} says {}", option, format, text::quoted(second),
                     promise);
  }
  std::error_code unused;
  const auto place_of = [&](const std::string& path) {
    return std::filesystem::weakly_canonical(
        std::filesystem::absolute(path == "-" ? "/dev/stdout" : path, unused), unused);
  };
  if (second != "/dev/null" && (place_of(second) == place_of(output) ||
                                std::filesystem::equivalent(second, output, unused))) {
    throw UsageError("{} and {} would both go to {}; give each its own file", option, first,
                     text::quoted(second));
  }
}

}  // namespace

void heed_output_names(Arguments& arguments) {
  if (arguments.has("--output")) heed_output(arguments);
  if (arguments.has("--plot")) heed_second_output(arguments, "--plot", "SVG", "the table");
  if (arguments.has("--rejects"))
    heed_second_output(arguments, "--rejects", "NDJSON", "the results");
}

}  // namespace puzzlemill::cli
