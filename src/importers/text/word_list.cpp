#include "importers/text/word_list.hpp"

#include <algorithm>
#include <utility>

namespace puzzlemill::importers {
namespace {

bool is_phrase(const Item& item, bool is_delimited, WordFinder& finder) {
  if (finder.finds(join(item, ""))) return true;
  const std::size_t found = count_found(item, finder);
  return found < item.size() && (is_delimited || (found == 0 && item.size() == 2));
}

Strings words_of(const Paragraph& paragraph, WordFinder& finder, bool trusts_lines) {
  const auto plain = std::ranges::count_if(paragraph.lines, [](const ListLine& line) {
    return line.items.size() == 1 && line.items[0].size() == 1;
  });
  const bool is_one_a_line = trusts_lines || 2 * plain >= std::ssize(paragraph.lines);
  Strings words;
  words.reserve(paragraph.lines.size());
  for (const ListLine& line : paragraph.lines) {
    const bool is_delimited = is_one_a_line || (line.has_separators && line.items.size() > 1);
    for (const Item& item : line.items) {
      if (item.size() > 1 && is_phrase(item, is_delimited, finder)) {
        words.push_back(join(item, " "));
      } else {
        for (const std::string_view word : item) words.emplace_back(word);
      }
    }
  }
  // The full stop of "CAT, DOG." belongs to the sentence.
  if (words.size() > 1 && words.back().find('.') == words.back().size() - 1)
    words.back().pop_back();
  return words;
}

/// Each paragraph's entries, and how many of them are found.
std::vector<WordList> lists_of(const Paragraphs& paragraphs, WordFinder& finder) {
  std::vector<WordList> lists = finder.settle([&] {
    std::vector<WordList> read;
    read.reserve(paragraphs.all.size());
    for (const Paragraph& paragraph : paragraphs.all)
      read.push_back({words_of(paragraph, finder, false), 0, paragraph.has_heading});
    return read;
  });
  Views all;
  for (const WordList& list : lists) all.insert(all.end(), list.words.begin(), list.words.end());
  const Views found = finder.found_among(all);
  auto next = found.begin();
  for (WordList& list : lists) {
    for (const std::string& word : list.words) {
      if (next != found.end() && next->data() == word.data()) ++list.found, ++next;
    }
  }
  return lists;
}

/// Whether a paragraph of which nothing is found still belongs to the list before it. An audit
/// must not lose the very words that are missing.
bool continues(const Strings& list, const Paragraph& paragraph, const Strings& words) {
  const auto is_bare = [](const std::string& word) {
    return word.find_first_of(" !?._0123456789") == std::string::npos;
  };
  const auto all = [&](auto test) {
    return std::ranges::all_of(words, test) && std::ranges::all_of(list, test);
  };
  if (list.empty() || paragraph.has_heading) return paragraph.has_heading;
  if (paragraph.has_label)
    return words.size() > 1 && (paragraph.lines.size() > 1 || paragraph.lines[0].has_separators);
  const bool is_listed =
      paragraph.lines.size() == words.size() || paragraph.lines[0].has_separators;
  return is_listed && std::ranges::all_of(words, is_bare) &&
         (words.size() > 2 || all(has_no_upper_case) ||
          (words.size() > 1 && all(has_no_lower_case)));
}

}  // namespace

WordList find_word_list(Lines lines, WordFinder& finder) {
  const Paragraphs paragraphs = read_paragraphs(lines, finder, false);
  const std::vector<WordList> lists = lists_of(paragraphs, finder);
  WordList list;
  WordList unconfirmed;
  Strings first_groups;
  std::size_t taken = 0;
  for (std::size_t at = 0; at < lists.size(); ++at) {
    const Paragraph& paragraph = paragraphs.all[at];
    const Strings& words = lists[at].words;
    const std::size_t found = lists[at].found;
    // A list may have a blank line after every word.
    const bool goes_on = taken > 1 && list.words.size() == taken && words.size() == 1;
    const bool is_confirmed =
        found > 0 && (4 * found >= words.size() || paragraph.lines.size() > 2);
    if (is_confirmed || goes_on || continues(list.words, paragraph, words)) {
      if (list.words.empty() && paragraph.has_label) list.words = first_groups;
      list.words.insert(list.words.end(), words.begin(), words.end());
      list.found += found;
      list.has_heading = list.has_heading || paragraph.has_heading;
      ++taken;
      continue;
    }
    // A group that comes first is known for one only by the groups after it.
    if (list.words.empty() && paragraph.has_label && continues(words, paragraph, words))
      first_groups.insert(first_groups.end(), words.begin(), words.end());
    if (words.size() > unconfirmed.words.size()) unconfirmed = {words, found, false};
  }
  return std::move(list.words.empty() ? unconfirmed : list);
}

Strings entries_of(const Paragraphs& paragraphs, WordFinder& finder, bool trusts_lines) {
  return finder.settle([&] {
    Strings words;
    for (const Paragraph& paragraph : paragraphs.all) {
      std::ranges::move(words_of(paragraph, finder, trusts_lines && paragraph.lines.size() > 1),
                        std::back_inserter(words));
    }
    return words;
  });
}

Strings read_pool(std::string_view text) {
  const Views lines = lines_of(text);
  const bool has_title = lines.size() > 3 && is_ornament(lines[1]) && !is_ornament(lines[2]) &&
                         !is_ornament(lines[3]) && lines[0].find(' ') != std::string_view::npos &&
                         lines[0].find_first_of(",;\t") == std::string_view::npos;
  WordFinder without_grid;
  return entries_of(read_paragraphs(Lines(lines).subspan(has_title ? 1 : 0), without_grid, true),
                    without_grid, true);
}

}  // namespace puzzlemill::importers
