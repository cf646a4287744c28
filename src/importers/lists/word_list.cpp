#include "importers/lists/word_list.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "importers/file_form.hpp"
#include "importers/json/word_lists.hpp"
#include "importers/lines/page.hpp"
#include "importers/lines/records.hpp"
#include "importers/lines/vocabulary.hpp"
#include "importers/pages/html.hpp"
#include "importers/wrappers.hpp"
#include "text/fold.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

/// Empty, or a ruler.
bool is_a_break(std::string_view line) {
  line = text::trim(line);
  return line.find_first_not_of(" \t,;\"-=_*+|:~#") == kNowhere || line.starts_with("─");
}

/// Whether the first line is no entry: it is underlined, or a phrase above a gap that the rest do
/// not have, or "Words" in a case of its own.
bool has_title(Lines lines) {
  if (lines.size() < 2) return false;
  const std::string_view title = bare_line(lines[0]);
  if (title.find_first_of("\t|") != kNowhere || is_a_series(title)) return false;
  const auto next = std::ranges::find_if_not(lines.subspan(1), is_a_break);
  if (next == lines.end()) return false;
  const bool is_phrase = words_in(title).size() > 1;
  if (is_stock_title(title) && names_words(title))
    return is_phrase || is_a_break(lines[1]) || case_of(title) != case_of(words_in(*next)[0]);
  if (!is_a_break(lines[1])) return false;
  const bool is_underlined = !bare_line(lines[1]).empty();
  const bool rest_touches =
      next + 1 == lines.end() ? words_in(*next).size() > 2 : !is_a_break(next[1]);
  const Case style = case_of(title);
  const bool stands_out = style == Case::kLower ? is_phrase && !numbers_in(title).empty()
                                                : is_phrase || style != case_of(words_in(*next)[0]);
  return is_underlined || (rest_touches && stands_out);
}

/// Those of a comment or a heading.
std::string_view without_marks(std::string_view title) {
  title = bare_line(title);
  title.remove_prefix(std::min(title.size(), title.find_first_not_of("#/* ")));
  return text::trim(title.substr(0, title.find_last_not_of(":* ") + 1));
}

Entries entries_among(Lines lines) {
  const auto commented = std::ranges::count_if(lines, is_a_comment);
  const auto filled = std::ssize(lines) - std::ranges::count_if(lines, is_a_break);
  Views dropped;
  const auto drop = [&](std::string_view what) {
    if (std::ranges::count(dropped, what) == 0) dropped.push_back(what);
  };
  while (!lines.empty() && is_a_break(lines[0])) lines = lines.subspan(1);
  std::string_view title;
  if (has_title(lines) && !is_a_comment(lines[0])) {
    drop("title");
    title = lines[0];
    lines = lines.subspan(1);
  }
  Views kept;
  std::size_t last_group = 0;  // Where it starts among those.
  for (const std::string_view line : lines) {
    if (is_a_break(line)) continue;
    if (is_a_comment(line) && commented < filled) {
      drop("comments");
    } else if (bare_line(line).ends_with(':')) {
      drop("headings");
    } else {
      kept.push_back(line);
      continue;
    }
    if (title.empty() && kept.empty()) title = line;
    last_group = kept.size();
  }
  Entries entries = entries_of(kept);
  const bool has_groups = last_group > 0 && last_group < kept.size();
  entries.has_groups = entries.has_groups || has_groups;
  const bool heads_a_group = has_groups && !dropped.empty() && dropped[0] != "title";
  if (!title.empty() && !heads_a_group) entries.title = without_marks(title);
  entries.dropped.insert(entries.dropped.begin(), dropped.begin(), dropped.end());
  return entries;
}

}  // namespace

Strings WordList::words() && {
  if (!is_one_row) return std::move(entries.words);
  const Views row = words_in(entries.words[0]);
  return {row.begin(), row.end()};
}

std::string WordList::notice() const {
  const Views& dropped = entries.dropped;
  if (dropped.empty()) return "";
  const std::string most = join(std::span(dropped).first(dropped.size() - 1), ", ");
  return fmt::format("left out its {}{}{}; the first entry is {}", most,
                     most.empty() ? "" : " and ", dropped.back(), text::quoted(entries.words[0]));
}

bool is_a_bare_list(std::string_view text) {
  // Without an early exit, so that it is vectorised.
  std::uint8_t others = 0;
  for (const char byte : text) {
    const bool is_letter = static_cast<std::uint8_t>((byte | 0x20) - 'a') < 26;
    others |=
        static_cast<std::uint8_t>(!is_letter & (byte != '\n') & (byte != '\'') & (byte != '\r'));
  }
  return others == 0 && has_letter(text) && !has_title(Page(text.substr(0, 200)).lines());
}

Problem read_word_list(std::string_view text, WordList& list) {
  if (text.find('\0') != kNowhere) return bad_field("this is not a text file");
  std::string content(text);
  blank_wrappers(content);
  Entries& entries = list.entries;
  if (is_a_json_list(content)) {
    if (auto problem = read_json_word_list(content, entries.words)) return problem;
    entries.is_table = true;
  } else if (starts_as_html(content)) {
    Page page;
    if (auto problem = read_html(content, page)) return problem;
    entries = entries_among(page.lines());
  } else if (is_source_code(content)) {
    return bad_field("this is source code; save its words as a list, one on each line");
  } else {
    entries = entries_among(Page(content).lines());
  }
  for (std::string& word : entries.words)
    std::ranges::replace_if(
        word, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
  erase_entries(entries.words, entries.clues, [](const std::string& word) {
    return !has_letter(word) && text::folded(word).empty();
  });
  if (entries.words.empty()) return bad_field("found no words in it");
  list.is_one_row = entries.words.size() == 1 && !entries.is_table && !entries.has_markers &&
                    words_in(entries.words[0]).size() > 2 &&
                    case_of(entries.words[0]) != Case::kMixed;
  return {};
}

}  // namespace puzzlemill::importers
