#include "importers/list_file.hpp"

#include <algorithm>
#include <filesystem>

#include "base/limits.hpp"
#include "formats/json/write.hpp"
#include "importers/lines/vocabulary.hpp"
#include "importers/lists/typed_list.hpp"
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
  if (lines.size() > 1 && lines[0].size() > 1 && lines[0].starts_with('[') &&
      (lines[0].ends_with(']') || lines[1].starts_with('['))) {
    return for_each_line(text, [&](std::string_view line) {
      text::trim(line).starts_with('[') ? out.print(R"({"words":)", line, "}\n")
                                        : out.print(line, '\n');
    });
  }
  const bool are_objects = std::ranges::all_of(
      lines, [](std::string_view line) { return line.starts_with('{') && line.ends_with('}'); });
  append_title(title_from_name(file), out);
  out.print(R"(,"words":)", are_objects ? '[' + join(lines, ",") + ']' : join(lines, " "), "}\n");
}

/// People type a space after a comma, and programs write none.
bool looks_like_a_sheet(std::string_view text) {
  for (std::size_t at = 0; (at = text.find_first_of(",;\t", at)) != kNowhere; ++at) {
    if (text[at] == '\t' || (at + 1 < text.size() && !text::trim(text.substr(at + 1, 1)).empty()))
      return true;
  }
  return false;
}

/// A cell is a number or a switch if it looks like one.
void append_cell(std::string_view cell, Buffer& out) {
  const std::string plain = ascii_lower_case(cell);
  const auto number = parse_whole_number(cell);
  const bool is_bare =
      plain == "true" || plain == "false" || (number && std::to_string(*number) == cell);
  is_bare ? out.append(plain) : json::append_string(cell, out);
}

/// The items of an array may share a line, as columns do.
Problem append_lists(std::string_view text, const ListFile& file, Buffer& out) {
  const std::string ending = ascii_lower_case(plain_name_of(file).extension().string());
  const bool may_be_a_sheet = file.lists_in != ListsIn::kUnknown || ending == ".csv" ||
                              ending == ".tsv" || (ending.empty() && looks_like_a_sheet(text));
  std::vector<TitledList> lists;
  Strings notices;
  if (may_be_a_sheet && text.find('\0') == kNowhere) {
    if (auto problem = read_sheet(text, file.lists_in, lists, notices)) return problem;
  }
  if (lists.empty()) {
    notices.clear();
    if (auto problem = read_typed_list(text, lists.emplace_back(), notices)) return problem;
  }
  for (const std::string& notice : notices) file.notify(notice);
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
    for (const auto& [name, cell] : list.other_cells) {
      out.append(',');
      json::append_string(name, out);
      out.append(':');
      append_cell(cell, out);
    }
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
