#include "importers/lists/typed_list.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "importers/lines/page.hpp"
#include "importers/lists/clues.hpp"
#include "importers/lists/phrases.hpp"
#include "importers/lists/word_list.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::importers {
namespace {

bool is_a_gap(std::string_view line) { return text::trim(line).empty(); }

/// A word processor puts no-break spaces round the dash or the colon before a clue.
std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  text::for_each_grapheme(
      text, [&](std::string_view one) { plain += one == "\u00A0" || one == "\u202F" ? " " : one; });
  return plain;
}

/// Whether the lines start with a gap and have no other.
bool follow_a_gap(Lines lines) {
  const auto rest = std::ranges::find_if_not(lines, is_a_gap);
  return rest != lines.begin() && rest != lines.end() &&
         std::none_of(rest, lines.end(), is_a_gap) &&
         (lines.end() - rest > 1 || is_a_series(*rest));
}

/// Whether a line could be a title: it is not in small letters, and has no sign of a list.
bool is_a_plain_phrase(std::string_view line) {
  WordList list;
  return case_of(line) != Case::kLower && !read_word_list(line, list) &&
         list.entries.words.size() == 1 && list.entries.words[0] == text::trim(line) &&
         !is_a_comment(line) && clue_in(line) == kNowhere;
}

/// Whether a text has commas, markers or clues from its first line on.
bool is_laid_out(std::string_view text) {
  WordList list;
  const std::string_view first = text.substr(0, text.find('\n'));
  return !is_a_plain_phrase(first) && !read_word_list(text, list) &&
         (list.entries.is_table || list.entries.has_markers || list.entries.has_clues) &&
         (has_marker(first) || text::trim(first) != list.entries.words[0]);
}

/// The first line or two, if they are unlike the rest. It leaves the rest in `text`.
Views take_heading(std::string_view& text) {
  constexpr std::size_t kMostLines = 2;
  const Page page(text::trim(text));
  const Lines lines = page.lines();
  if (const std::size_t colon = text.find("：");
      lines.size() == 1 && colon != kNowhere && is_laid_out(text.substr(colon + 3))) {
    const std::string_view title = text::trim(text.substr(0, colon));
    text.remove_prefix(colon + 3);
    return {title};
  }
  Views heading;
  for (std::size_t at = 0; at + 1 < lines.size() && heading.size() < kMostLines; ++at) {
    if (is_a_gap(lines[at])) continue;
    if (!is_a_plain_phrase(lines[at])) break;
    heading.push_back(text::trim(lines[at]));
    const std::string_view rest = text::trim({lines[at + 1].data(), text.data() + text.size()});
    const bool may_be_a_title = at == 0 || words_in(heading.back()).size() > 1;
    if (may_be_a_title && (follow_a_gap(lines.subspan(at + 1)) || is_laid_out(rest))) {
      text = rest;
      return heading;
    }
  }
  return {};
}

/// As in "cow: gives milk", where too few lines have one for it to be a rule.
void take_odd_clues(Entries& entries) {
  if (entries.has_clues) return;
  for (std::size_t at = 0; at < entries.words.size(); ++at) {
    const std::string line = entries.words[at];
    if (clue_in(line) == kNowhere || case_of(words_in(line).back()) != Case::kLower) continue;
    const Views lines = {line, line};
    const auto bare = without_clues(lines);
    if (!bare || bare->clues.empty()) continue;
    entries.clues.resize(entries.words.size());
    entries.words[at] = text::trim(bare->entries[0]);
    entries.clues[at] = text::trim(bare->clues[0]);
  }
}

/// As in "cat dog hen" above "cow pig owl", and "cat, dog and hen".
void split_rows_of_words(Entries& entries) {
  Strings& words = entries.words;
  if (entries.has_markers || entries.has_clues || !entries.clues.empty() || words.size() < 2)
    return;
  const auto most = std::span(words).first(words.size() - 1);
  const auto is_a_row = [](std::string_view entry) {
    return looks_like_a_row(entry) && case_of(entry) != Case::kTitle;
  };
  const auto is_one_word = [](std::string_view entry) { return words_in(entry).size() == 1; };
  if (!entries.is_table && std::ranges::all_of(most, is_a_row) &&
      (most.size() > 1 || is_a_row(words.back()))) {
    const std::string all = join(words, " ");
    const Views parts = words_in(all);
    words.assign(parts.begin(), parts.end());
  } else if (entries.is_table && std::ranges::all_of(most, is_one_word)) {
    const std::string last = words.back();
    const Views parts = words_in(last);
    if (parts.size() != 3 || (parts[1] != "and" && parts[1] != "&")) return;
    words.back() = parts[0];
    words.emplace_back(parts[2]);
  }
}

/// Only what is neither in the job nor plainly no part of the list.
std::string what_was_left_out(WordList& read, const TitledList& list) {
  std::erase_if(read.entries.dropped, [&](std::string_view what) {
    const bool is_a_heading =
        what == "title" || what == "comments" || what == "labels" || what == "headings";
    const bool is_a_clue = what == "clues" || what == "definitions" || what == "other columns";
    return what == "header" || what == "numbers" || (is_a_clue && !list.clues.empty()) ||
           (is_a_heading && (!list.title.empty() || read.entries.has_groups));
  });
  return read.notice();
}

}  // namespace

Problem read_typed_list(std::string_view text, TitledList& list, Strings& notices) {
  if (text.starts_with("%PDF-") || text.starts_with("{\\rtf"))
    return bad_field("this is a document, and no plain text; save the list as a text file");
  const std::string plain = with_plain_spaces(text);
  text = plain;
  WordList read;
  if (auto problem = read_word_list(text, read)) return problem;
  Entries& entries = read.entries;
  if (const Views heading = entries.title.empty() ? take_heading(text) : Views();
      !heading.empty()) {
    if (auto problem = read_word_list(text, read = {})) return problem;
    entries.title = heading[0];
    notices.push_back(fmt::format(
        "took {} for its title{}", text::quoted(heading[0]),
        heading.size() > 1 ? fmt::format(", and left out {}", text::quoted(heading[1])) : ""));
  }
  take_odd_clues(entries);
  split_rows_of_words(entries);
  list.title = std::move(entries.title);
  list.clues = std::move(entries.clues);
  if (std::string notice = what_was_left_out(read, list); !notice.empty())
    notices.push_back(std::move(notice));
  if (entries.has_groups) {
    notices.emplace_back(
        "it has several headings, but a text is one list; for several puzzles, give each list a "
        "file, or a column of a table");
  }
  list.words = std::move(read).words();
  const auto doubtful = std::ranges::find_if(list.words, [](std::string_view word) {
    return word.find_first_of(",;\t") != kNowhere ||
           (words_in(word).size() > 2 && case_of(word) != Case::kTitle);
  });
  if (doubtful != list.words.end())
    notices.push_back(fmt::format("took {} for one word to hide", text::quoted(*doubtful)));
  return {};
}

}  // namespace puzzlemill::importers
