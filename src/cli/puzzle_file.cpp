#include "cli/puzzle_file.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/console.hpp"
#include "io/decode.hpp"
#include "io/error.hpp"
#include "io/job_reader.hpp"
#include "json/syntax.hpp"
#include "json/write.hpp"
#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::cli {
namespace {

namespace fs = std::filesystem;
namespace layout = wordsearch::layout;

/// Blanks out what wraps a file's content: Markdown's fences, comments, a spreadsheet's `sep=`.
void blank_wrappers(std::string& text) {
  for_each_line(text, [&](std::string_view line) {
    if (line.starts_with("```") || line.starts_with("// ") || line.starts_with("sep=")) {
      std::fill_n(text.begin() + (line.data() - text.data()), line.size(), ' ');
    }
  });
}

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

std::vector<layout::Found> read_jobs(std::string text, const layout::Hints& hints) {
  Buffer words(R"(,"words":)");
  json::append_strings(layout::given_words(hints), words);
  std::vector<layout::Found> found;
  io::JobReader reader(io::open_bytes(std::move(text)));
  for (io::Batch batch; reader.next(batch, 1);) {
    const io::Record& record = batch.records[0];
    std::string job(batch.text_of(record));
    // Of two fields with one name, the last counts.
    const std::size_t end = job.rfind('}');
    if (hints.gives_words() && end != std::string::npos && job.find('"') < end)
      job.insert(end, words.view());
    found.push_back({record.line, std::move(job), io::problem_of(record.flaw)});
  }
  return found;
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

std::vector<std::string> read_word_file(const std::string& path) {
  std::string text = read_text(path);
  if (text.find('\0') != std::string::npos) throw io::Error(path, "this is not a text file");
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
  return is_bare ? words : layout::read_pool(text);
}

std::vector<layout::Found> read_puzzle_file(const std::string& path, const layout::Hints& hints) {
  io::TextFile file = io::read_text_file(path);
  if (auto problem = check_form(file.text)) {
    std::vector<layout::Found> refusal;
    refusal.push_back({1, "", std::move(problem)});
    return refusal;
  }
  note_assumed_encoding(path, file);
  blank_wrappers(file.text);
  if (holds_jobs(file.text)) return read_jobs(std::move(file.text), hints);
  if (is_bare_json_grid(file.text))
    return read_jobs(fmt::format(R"({{"grid":{}}})", file.text), hints);
  return layout::find_puzzles(file.text, hints);
}

}  // namespace puzzlemill::cli
