#include "importers/puzzle_file.hpp"

#include <algorithm>
#include <filesystem>

#include "base/limits.hpp"
#include "formats/json/job_splitter.hpp"
#include "formats/json/syntax.hpp"
#include "importers/text/word_list.hpp"
#include "importers/wrappers.hpp"
#include "io/decode.hpp"
#include "io/error.hpp"
#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

namespace fs = std::filesystem;

bool holds_jobs(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n[");
  return (start != std::string_view::npos && text[start] == '{') ||
         text.find("\n{\"") != std::string_view::npos ||
         text.find("\"grid\":") != std::string_view::npos;
}

/// Forms that would be read as something they are not.
Problem check_form(std::string_view text) {
  if (text.find('\0') != std::string_view::npos)
    return Problem(Code::kBadEncoding, "this is not a text file; save it as text or CSV");
  if (holds_jobs(text)) return {};
  for (const std::string_view tag :
       {"</td>", "</TD>", "</html>", "</HTML>", "</svg>", "</pre>", "{\\rtf1"}) {
    if (text.find(tag) != std::string_view::npos)
      return bad_field("this is a web page or other markup; copy the puzzle into a text file");
  }
  const std::string_view header = text.substr(0, text.find('\n'));
  for (const char separator : {',', ';', '\t'}) {
    const auto names = split(header, separator);
    const auto has = [&](std::string_view wanted) {
      return std::ranges::any_of(
          names, [&](std::string_view name) { return text::folded(name) == wanted; });
    };
    if (has("grid") && (has("words") || has("wordlist")))
      return bad_field(
          "this table has a puzzle in each row; convert it to JSON jobs with a grid and words");
  }
  return {};
}

bool is_bare_json_grid(std::string_view text) {
  Buffer unused;
  return text::trim(text).starts_with('[') && !json::check_syntax(text, unused);
}

bool starts_jobs(std::string head) {
  blank_wrappers(head);
  return head.find('\0') == std::string::npos && holds_jobs(head);
}

}  // namespace

std::vector<std::string> list_files(std::span<const std::string> paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (path == "-" || !fs::is_directory(path)) {
      files.push_back(path);
      continue;
    }
    const auto before = std::ssize(files);
    for (auto entry = fs::recursive_directory_iterator(path); entry != fs::end(entry); ++entry) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file()) {
        files.push_back(entry->path());
      }
    }
    if (std::ssize(files) == before) throw io::Error(path, "the folder holds no files");
    std::sort(files.begin() + before, files.end());
  }
  for (const std::string& file : files) io::check_readable(file);
  return files;
}

PuzzleFile PuzzleFile::open(std::unique_ptr<io::Source> decoded, EncodingHooks hooks) {
  constexpr std::size_t kHead = std::size_t{1} << 20;
  std::string bytes;
  bool has_more = true;
  try {
    has_more = io::read_up_to(*decoded, kHead, bytes);
  } catch (const io::Error&) {
    // Jobs before the damage are still answered, and the source then fails again.
    if (!starts_jobs(bytes)) throw;
  }
  if (has_more && starts_jobs(bytes))
    return {Form::kJobs, stream_jobs(std::move(bytes), std::move(decoded), std::move(hooks))};
  if (has_more) io::read_up_to(*decoded, SIZE_MAX, bytes);
  io::TextFile file = io::as_text(std::move(bytes));
  if (auto problem = check_form(file.text))
    return {.form = Form::kRefused, .refusal = std::move(problem)};
  if (file.assumed_windows_1252) hooks.on_windows_1252();
  blank_wrappers(file.text);
  if (holds_jobs(file.text)) return {Form::kJobs, io::open_bytes(std::move(file.text))};
  const Form form = is_bare_json_grid(file.text) ? Form::kBareGrid : Form::kText;
  if (form == Form::kBareGrid && file.text.size() > limits::kJobBytes)
    return {.form = Form::kRefused, .refusal = json::problem_of(json::Flaw::kTooLong)};
  return {.form = form, .text = std::move(file.text)};
}

std::vector<std::string> read_word_list(std::string text) {
  blank_wrappers(text);
  // A large list is nearly always bare, and then there is nothing to judge.
  std::vector<std::string> words;
  bool is_bare = true;
  for_each_line(text, [&](std::string_view line) {
    line = text::trim(line);
    text::for_each_code_point(line, [&](char32_t character) {
      is_bare = is_bare && (!text::is_ignored(text::category_of(character)) || character == '\'' ||
                            character == '-');
    });
    if (!line.empty()) words.emplace_back(line);
  });
  return is_bare ? words : read_pool(text);
}

}  // namespace puzzlemill::importers
