#include "importers/list_file.hpp"

#include <algorithm>
#include <filesystem>

#include "base/limits.hpp"
#include "formats/json/write.hpp"
#include "importers/lines/page.hpp"
#include "importers/lines/vocabulary.hpp"
#include "importers/lists/word_list.hpp"
#include "importers/wrappers.hpp"
#include "io/compress.hpp"
#include "io/decode.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::importers {
namespace {

enum class ListForm : std::uint8_t {
  kUndecided,
  kLists,    ///< In JSON.
  kEntries,  ///< In JSON, of one list.
  kText,
};

ListForm form_of(std::string_view head) {
  const std::size_t start = head.find_first_not_of(" \t\r\n[");
  if (start == kNowhere) return ListForm::kUndecided;
  const auto brackets = std::ranges::count(head.substr(0, start), '[');
  if (head[start] == '"' && brackets > 0)
    return brackets == 1 ? ListForm::kEntries : ListForm::kLists;
  if (head[start] != '{' || head.substr(start).starts_with("{\\rtf")) return ListForm::kText;
  const std::size_t end = head.find_first_of("[}", start);
  if (end == kNowhere) return ListForm::kUndecided;
  const std::string first = ascii_lower_case(head.substr(0, end));
  const bool is_an_entry =
      head[end] == '}' && first.find("\"word\"") != kNowhere && first.find("\"words\"") == kNowhere;
  return is_an_entry ? ListForm::kEntries : ListForm::kLists;
}

/// Without the ending of any compression.
std::filesystem::path plain_name_of(const ListFile& file) {
  std::filesystem::path name = file.is_a_stream ? "" : file.name;
  return io::compression_for(name.string()) == io::Compression::kNone ? name
                                                                      : name.replace_extension();
}

std::string title_from_name(const ListFile& file) {
  std::string title = text::printable(plain_name_of(file).stem().string());
  std::ranges::replace(title, '_', ' ');
  return file.has_default_title ? "" : title;
}

void append_title(std::string_view title, Buffer& out) {
  out.append(R"({"title":)");
  title.empty() ? out.append("null") : json::append_string(title, out);
}

/// An array of words on each line is so many lists. An object on each is one.
void append_entries(std::string_view text, const ListFile& file, Buffer& out) {
  Views lines;
  for_each_line(text, [&](std::string_view line) {
    if (!text::trim(line).empty()) lines.push_back(text::trim(line));
  });
  const auto are_all_within = [&](char opening, char closing) {
    return std::ranges::all_of(lines, [&](std::string_view line) {
      return line.starts_with(opening) && line.ends_with(closing);
    });
  };
  if (lines.size() > 1 && are_all_within('[', ']')) {
    for_each_line(text, [&](std::string_view line) {
      text::trim(line).empty() ? out.append('\n') : out.print(R"({"words":)", line, "}\n");
    });
    return;
  }
  append_title(title_from_name(file), out);
  out.print(R"(,"words":)",
            are_all_within('{', '}') ? '[' + join(lines, ",") + ']' : join(lines, " "), "}\n");
}

/// Whether the first entry has a capital and a line of its own, above a gap that the rest do not
/// have. In a dictionary that would be a word, but most lists for a puzzle have a title.
bool is_set_apart(std::string_view first, std::string_view text) {
  const Page page(text::trim(text));
  const Lines lines = page.lines();
  if (lines.size() < 3 || text::trim(lines[0]) != first || case_of(first) == Case::kLower)
    return false;
  const auto is_a_gap = [](std::string_view line) { return text::trim(line).empty(); };
  const auto rest = std::ranges::find_if_not(lines.subspan(1), is_a_gap);
  return is_a_gap(lines[1]) && std::none_of(rest, lines.end(), is_a_gap) &&
         (lines.end() - rest > 1 || is_a_series(*rest));
}

Problem read_one_list(std::string_view text, const ListFile& file, TitledList& list) {
  WordList read;
  if (auto problem = read_word_list(text, read)) return problem;
  Entries& entries = read.entries;
  if (entries.title.empty() && is_set_apart(entries.words[0], text)) {
    const std::string first = entries.words[0];
    file.notify(fmt::format("took {} for its title, since a gap follows it", text::quoted(first)));
    if (auto problem = read_word_list(text.substr(text.find(first) + first.size()), read = {}))
      return problem;
    entries.title = first;
  }
  list.title = std::move(entries.title);
  list.clues = std::move(entries.clues);
  std::erase_if(entries.dropped, [&](std::string_view what) {
    const bool is_a_heading = what == "title" || what == "comments" || what == "labels";
    const bool is_a_clue = what == "clues" || what == "definitions" || what == "other columns";
    return what == "header" || what == "numbers" || (is_a_heading && !list.title.empty()) ||
           (is_a_clue && !list.clues.empty());
  });
  if (const std::string notice = read.notice(); !notice.empty()) file.notify(notice);
  list.words = std::move(read).words();
  return {};
}

/// The items of an array may share a line, as columns do.
Problem append_lists(std::string_view text, const ListFile& file, Buffer& out) {
  const std::string ending = ascii_lower_case(plain_name_of(file).extension().string());
  const bool may_be_a_sheet =
      file.lists_in != ListsIn::kUnknown || ending == ".csv" || ending == ".tsv" || ending.empty();
  std::vector<TitledList> lists;
  if (may_be_a_sheet && text.find('\0') == kNowhere) {
    Strings headings;
    if (auto problem = read_sheet(text, file.lists_in, lists, headings)) return problem;
    if (!lists.empty() && !headings.empty())
      file.notify(fmt::format("left out {} above its table",
                              text::quoted_few(Views(headings.begin(), headings.end()))));
  }
  if (lists.empty()) {
    if (auto problem = read_one_list(text, file, lists.emplace_back())) return problem;
  }
  // A lone list's "Words" tells less than its file's name.
  std::string& first = lists[0].title;
  if (lists.size() == 1 && (first.empty() || (is_stock_title(first) && numbers_in(first).empty())))
    first = title_from_name(file);
  std::size_t line = 1;
  json::append_array(lists, out, [&](const TitledList& list) {
    for (; line < list.line; ++line) out.append('\n');
    append_title(list.title, out);
    out.append(R"(,"words":)");
    json::append_strings(list.words, out);
    out.append(R"(,"clues":)");
    json::append_strings(list.clues, out);
    out.append('}');
  });
  return {};
}

}  // namespace

std::unique_ptr<io::Source> open_lists(std::unique_ptr<io::Source> source, const ListFile& file) {
  constexpr std::size_t kLongestHead = 65'536;
  std::string head;
  bool has_more = true;
  while (has_more && form_of(head) == ListForm::kUndecided && head.size() < kLongestHead)
    has_more = io::read_up_to(*source, head.size() + 1, head);
  const ListForm form = form_of(head);
  // An empty pipe has no lists, but an empty file is a mistake.
  const bool is_blank = head.find_first_not_of(" \t\r\n") == kNowhere;
  if (form == ListForm::kLists || (form == ListForm::kUndecided && (!is_blank || file.is_a_stream)))
    return io::with_head(std::move(head), has_more ? std::move(source) : io::open_bytes(""));

  if (has_more && io::read_up_to(*source, limits::kJobBytes + 1, head))
    return no_lists("lists that are not in NDJSON may have at most 64 MiB");
  io::TextFile text = io::as_text(std::move(head));
  if (text.assumed_windows_1252) file.notify("it is not UTF-8; read it as Windows-1252");
  blank_wrappers(text.text);
  const ListForm bare_form = form_of(text.text);
  if (bare_form == ListForm::kLists) return io::open_bytes(std::move(text.text));
  Buffer lists;
  if (bare_form == ListForm::kEntries) {
    append_entries(text.text, file, lists);
  } else if (const Problem problem = append_lists(text.text, file, lists)) {
    return no_lists(problem.cause());
  }
  return io::open_bytes(std::string(lists.view()));
}

std::unique_ptr<io::Source> no_lists(std::string_view cause) {
  Buffer list(R"({"error":)");
  json::append_string(cause, list);
  list.append('}');
  return io::open_bytes(std::string(list.view()));
}

}  // namespace puzzlemill::importers
