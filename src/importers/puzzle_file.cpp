#include "importers/puzzle_file.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "formats/json/job_splitter.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/syntax.hpp"
#include "importers/json/sites.hpp"
#include "importers/puzzle_table.hpp"
#include "importers/wrappers.hpp"
#include "io/decode.hpp"
#include "io/error.hpp"
#include "text/characters.hpp"

namespace puzzlemill::importers {
namespace {

bool starts_as_jobs(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n[");
  return start != kNowhere && text[start] == '{' && !text.substr(start).starts_with("{\\rtf");
}

bool holds_jobs(std::string_view text) {
  return starts_as_jobs(text) || text.find("\n{\"") != kNowhere ||
         text.find("\"grid\":") != kNowhere;
}

/// If Markdown has puzzles in JSON, its text with all else blanked out.
std::optional<std::string> json_puzzles_in(std::string_view markdown) {
  const Buffer padded(markdown);
  const std::string_view text = padded.view();
  std::string jobs(text);
  std::ranges::replace_if(
      jobs, [](char byte) { return byte != '\n'; }, ' ');
  json::Parser parser;
  bool has_some = false;
  for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) != kNowhere;
       at = text.find('\n', at)) {
    if (!starts_as_jobs(text.substr(at, 64))) continue;
    const std::string_view value = text.substr(at, json::ValueScanner().scan(text.substr(at)));
    if (value.empty()) break;
    json::Value root;
    if (parser.parse(value, root) ? value.find("\"grid\"") != kNowhere
                                  : !find_sites(root).empty()) {
      jobs.replace(at, value.size(), value);
      has_some = true;
    }
    at += value.size();
  }
  return has_some ? std::optional(std::move(jobs)) : std::nullopt;
}

bool is_bare_json_grid(std::string_view text) {
  return text::trim(text).starts_with('[') && !json::check_syntax(text);
}

bool starts_jobs(std::string head) {
  blank_wrappers(head);
  return head.find('\0') == kNowhere && (starts_as_jobs(head) || head.find("\n{\"") != kNowhere);
}

PuzzleFile of_jobs(std::string jobs) {
  return {PuzzleFile::Form::kJobs, io::open_bytes(std::move(jobs))};
}

PuzzleFile refused(Problem problem) {
  return {.form = PuzzleFile::Form::kRefused, .refusal = std::move(problem)};
}

/// Reading takes memory for each line, word or tag, so what could only end past a limit ends here.
Problem check_size(std::string_view text, Markup markup) {
  constexpr std::size_t kMostLines = 6'000'000;
  constexpr std::size_t kMostParagraphs = 700'000;
  constexpr std::size_t kMostMarkdown = std::size_t{4} << 20;
  constexpr std::ptrdiff_t kMostTags = 1'000'000;
  // A grid's rows may touch its list.
  constexpr std::size_t kMostTogether = limits::kWords + 100'000;
  if (markup == Markup::kMarkdown && text.size() > kMostMarkdown)
    return too_large("the Markdown is longer than 4 MiB");
  if (markup == Markup::kHtml && std::ranges::count(text, '<') > kMostTags)
    return too_large("the web page has more than {} tags", kMostTags);
  std::size_t lines = 0;
  std::size_t paragraphs = 0;
  std::size_t together = 0;
  bool has_too_many = false;
  for_each_line(text, [&](std::string_view line) {
    ++lines;
    paragraphs += together == 0 && !line.empty() ? 1 : 0;
    together = line.empty() ? 0 : together + 1;
    const auto gaps = line.size() > kMostTogether
                          ? std::ranges::count_if(line,
                                                  [](char byte) {
                                                    return byte == ' ' || byte == ',' ||
                                                           byte == '\t' || byte == ';' ||
                                                           byte == '|';
                                                  })
                          : 0;
    has_too_many = has_too_many || together > kMostTogether ||
                   static_cast<std::size_t>(gaps) > 2 * kMostTogether;
  });
  if (lines > kMostLines) return too_large("the file has more than {} lines", kMostLines);
  if (paragraphs > kMostParagraphs)
    return too_large("the file has more than {} paragraphs", kMostParagraphs);
  return has_too_many ? too_large("more than {} words or rows stand together", limits::kWords)
                      : Problem();
}

PuzzleFile of_text(std::string_view name, std::string text) {
  using Form = PuzzleFile::Form;
  std::string bare = text;
  blank_wrappers(bare);
  if (starts_as_jobs(bare)) return of_jobs(std::move(bare));
  if (is_bare_json_grid(bare)) return {.form = Form::kBareGrid, .text = std::move(bare)};
  if (auto jobs = jobs_in_table(bare)) return of_jobs(std::move(*jobs));
  const Markup markup = markup_of(name, text);
  if (auto problem = check_size(text, markup)) return refused(std::move(problem));
  if (auto problem = refusal_of(name, text, markup)) return refused(std::move(problem));
  if (auto jobs = markup == Markup::kMarkdown ? json_puzzles_in(text) : std::nullopt)
    return of_jobs(std::move(*jobs));
  if (markup != Markup::kNone)
    return {.form = Form::kText, .text = std::move(text), .markup = markup};
  return holds_jobs(bare) ? of_jobs(std::move(bare))
                          : PuzzleFile{.form = Form::kText, .text = std::move(bare)};
}

}  // namespace

PuzzleFile PuzzleFile::open(std::unique_ptr<io::Source> decoded, std::string_view name,
                            EncodingHooks hooks) {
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
  if (has_more && bytes.find('\0') == kNowhere &&
      io::read_up_to(*decoded, limits::kJobBytes + 1, bytes))
    return refused(too_large("the file is longer than 64 MiB, which only one of JSON jobs may be"));
  if (bytes.find('\0') != kNowhere)
    return refused(Problem(Code::kBadEncoding, "this is not a text file; save it as text or CSV"));
  io::TextFile file = io::as_text(std::move(bytes));
  if (file.assumed_windows_1252) hooks.on_windows_1252();
  return of_text(name, std::move(file.text));
}

}  // namespace puzzlemill::importers
