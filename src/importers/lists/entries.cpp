#include "importers/lists/entries.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/strings.hpp"
#include "importers/lines/records.hpp"
#include "importers/lines/vocabulary.hpp"
#include "importers/lists/clues.hpp"
#include "importers/lists/table.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

/// The bytes of "1.", "(2)", "#3" or "a)" at a text's start, or 0.
std::size_t numbering_size(std::string_view text) {
  const std::size_t start = text.starts_with('(') || text.starts_with('#') ? 1 : 0;
  const std::size_t digits = std::min(text.size(), text.find_first_not_of(kDigits, start));
  if (digits == start) {
    const bool is_lettered =
        text.size() > start + 2 && (text[start] & 0x80) == 0 && text.substr(start + 1, 2) == ") ";
    return is_lettered ? start + 2 : 0;
  }
  const std::string_view rest = text.substr(digits);
  if (rest.starts_with(" - ")) return digits + 2;
  if (text.starts_with('#') && rest.starts_with(' ')) return digits;
  const bool is_closed = rest.find_first_of(".):") == 0 && rest.find_first_of(kDigits) != 1;
  return is_closed && rest.size() > 1 ? digits + 1 : 0;
}

/// The same for a bullet or a tick box.
std::size_t bullet_size(std::string_view text) {
  for (const std::string_view box : {"[ ]", "[x]", "[X]", "[]", "( )"}) {
    if (text.starts_with(box)) return box.size();
  }
  if (text.empty()) return 0;
  const std::string_view first = text.substr(0, text.find_first_of(" \t"));
  if (first.size() < text.size() && is_ornament(first) && first != "&" &&
      first.find_first_of("|,;\"") == kNowhere)
    return first.size();
  const bool touches =
      std::u32string_view(U"•●○▪◦□☐·").find(text::first_code_point(text)) != kNowhere;
  return touches ? text::grapheme_size(text) : 0;
}

std::size_t marker_size(std::string_view text) {
  return std::max(numbering_size(text), bullet_size(text));
}

bool is_a_figure(std::string_view word) { return !has_letter(word) && !numbers_in(word).empty(); }

class EntryReader {
 public:
  explicit EntryReader(Lines lines) : rows_(lines.begin(), lines.end()) {}

  Entries read() {
    drop_brackets();
    drop_hunspell_flags();
    drop_counting();
    drop_markers();
    if (!drop_labels() && !has_table_header(rows_)) drop_clues();
    if (!entries_.has_clues) split_table();
    if (entries_.is_table) drop_markers();
    for (const bool is_first : {true, true, false, false, false}) drop_figure(is_first);
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      const std::string_view word = without_quotes(text::trim(rows_[at]));
      if (word.empty()) continue;
      entries_.words.emplace_back(word);
      if (clues_.size() == rows_.size()) entries_.clues.emplace_back(text::trim(clues_[at]));
    }
    if (entries_.is_table) tidy_last();
    return std::move(entries_);
  }

 private:
  void note(std::string_view what) {
    if (std::ranges::count(entries_.dropped, what) == 0) entries_.dropped.push_back(what);
  }

  void drop_brackets() {
    if (rows_.empty() || !text::trim(rows_[0]).starts_with('[') || has_marker(rows_[0]) ||
        !rows_.back().ends_with(']'))
      return;
    rows_[0].remove_prefix(rows_[0].find('[') + 1);
    rows_.back().remove_suffix(1);
    std::erase_if(rows_, [](std::string_view row) { return text::trim(row).empty(); });
  }

  /// Only some words have flags, but the first line counts them all.
  void drop_hunspell_flags() {
    const auto has_flags = [](std::string_view row) {
      const std::string_view word = row.substr(0, row.find_first_of(" \t"));
      const std::size_t slash = word.find('/');
      return slash != kNowhere && slash > 0 && case_of(word.substr(0, slash)) != Case::kUpper &&
             case_of(word.substr(slash)) != Case::kLower && has_letter(word.substr(0, slash));
    };
    if (rows_.size() < 2) return;
    const auto flagged = static_cast<std::size_t>(std::ranges::count_if(rows_, has_flags));
    const auto count = parse_whole_number(text::trim(rows_[0]));
    const bool has_count = count && (*count == rows_.size() - 1 || flagged > 0);
    if (has_count) rows_.erase(rows_.begin());
    if (has_count) note("count");
    if (!has_count && (flagged < 2 || 2 * flagged < rows_.size())) return;
    if (std::ranges::none_of(rows_, [](auto row) { return row.find('/') != kNowhere; })) return;
    note("Hunspell flags");
    std::erase_if(rows_, [](auto row) { return row.starts_with('\t') || row.starts_with(' '); });
    for (std::string_view& row : rows_) {
      row = row.substr(0, row.find_first_of("/\t"));
      if (const std::size_t colon = row.find(':');
          colon > 3 && colon != kNowhere && row[colon - 3] == ' ')
        row = row.substr(0, colon - 3);
    }
  }

  /// Letters such as "a." in their order, or numbers in another script's digits. On its own, one of
  /// those could as well be an initial.
  void drop_counting() {
    Views rest;
    for (std::string_view row : rows_) {
      row = text::trim(row);
      const std::string_view count = row.substr(0, row.find_first_of(".)-"));
      const bool is_next_letter =
          count.size() == 1 && static_cast<std::size_t>((count[0] | 0x20) - 'a') == rest.size() &&
          row.substr(1).starts_with(". ");
      const bool is_a_number = !text::is_ascii(count) && !has_letter(count) && !is_ornament(count);
      if (count.size() == row.size() || !(is_next_letter || is_a_number)) return;
      rest.push_back(row.substr(count.size() + 1));
    }
    if (rest.size() < 2) return;
    rows_ = std::move(rest);
    entries_.has_markers = true;
    note("numbers");
  }

  /// A bullet may be followed by a tick box, or a number.
  void drop_markers() {
    for (int round = 0; round < 3; ++round) {
      const auto marked = std::ranges::count_if(rows_, has_marker);
      if (marked != std::ssize(rows_) && (marked < 2 || 2 * marked <= std::ssize(rows_))) return;
      entries_.has_markers = true;
      Views items;
      for (std::size_t at = 0; at < rows_.size(); ++at) {
        const std::string_view row = text::trim(rows_[at]);
        if (has_marker(row)) {
          add_marked_items(row, items);
        } else if (items.empty() || names_words(row) ||
                   (at + 1 < rows_.size() && starts_numbering(rows_[at + 1]))) {
          note("headings");
          entries_.has_groups = entries_.has_groups || !items.empty();
        } else {
          items.push_back(row);
        }
      }
      rows_ = std::move(items);
    }
  }

  static bool starts_numbering(std::string_view row) {
    row = text::trim(row);
    return numbers_in(row.substr(0, numbering_size(row))) == std::vector<std::size_t>{1};
  }

  /// A line may have several, as in "1. cat 2. dog".
  void add_marked_items(std::string_view row, Views& items) {
    const bool is_numbered = numbering_size(row) > 0;
    const std::string_view marker = row.substr(0, marker_size(row));
    if (is_numbered) note("numbers");
    row.remove_prefix(marker.size());
    const char* start = row.data();
    for (const std::string_view word : words_in(row)) {
      const std::string_view rest(word.data(), row.data() + row.size());
      const std::size_t size = is_numbered ? numbering_size(rest.substr(0, word.size() + 1))
                               : marker.size() > 1 && rest.starts_with(marker) ? marker.size()
                                                                               : 0;
      if (size == 0 || word.data() < start) continue;
      if (const auto item = bare_line({start, word.data()}); !item.empty()) items.push_back(item);
      start = word.data() + size;
    }
    if (const auto item = text::trim({start, row.data() + row.size()}); !item.empty())
      items.push_back(item);
  }

  /// As in "Pets: cat, dog".
  bool drop_labels() {
    const auto tail_of = [](std::string_view row) { return row.substr(row.find(':') + 1); };
    const auto series = std::ranges::count_if(rows_, is_a_series, tail_of);
    if (2 * series < std::ssize(rows_) ||
        !is_throughout(rows_, [](auto row) { return row.find(": ") < row.find(','); }))
      return false;
    Views items;
    for (const std::string_view row : rows_)
      std::ranges::copy(split(tail_of(row), ','), std::back_inserter(items));
    if (rows_.size() == 1) entries_.title = text::trim(rows_[0].substr(0, rows_[0].find(':')));
    entries_.has_groups = rows_.size() > 1;
    rows_ = std::move(items);
    note("labels");
    return entries_.is_table = true;
  }

  void drop_clues() {
    std::optional<Clueless> bare = without_clues(rows_);
    if (!bare) return;
    rows_ = std::move(bare->entries);
    clues_ = std::move(bare->clues);
    if (!bare->dropped.empty()) note(bare->dropped);
    entries_.has_clues = true;
  }

  void split_table() {
    std::optional<Table> table = read_table(rows_);
    if (!table) return;
    cells_ = std::move(table->entries);
    rows_.assign(cells_.begin(), cells_.end());
    clue_cells_ = std::move(table->clues);
    clues_.assign(clue_cells_.begin(), clue_cells_.end());
    for (const std::string_view what : table->dropped) note(what);
    entries_.is_table = true;
    entries_.has_clues = !table->dropped.empty();
  }

  /// A number before or after each word, unless it is what tells them apart.
  void drop_figure(bool is_first) {
    const auto without = [&](std::string_view row) {
      const Views words = words_in(row);
      if (words.size() < 2) return row;
      if (is_first)
        return is_a_figure(words[0]) ? std::string_view(words[1].data(), row.data() + row.size())
                                     : row;
      // A tag may follow a count.
      const bool has_tag = words.size() == 3 && words[2].size() <= 3 && is_a_figure(words[1]);
      const std::string_view figure = has_tag ? words[1] : words.back();
      return is_a_figure(figure) ? text::trim_end({row.data(), figure.data()}) : row;
    };
    const auto has_figure = [&](std::string_view row) {
      return without(row).size() < row.size() && has_letter(row);
    };
    if (rows_.size() < 2 || !is_throughout(rows_, has_figure)) return;
    Views rest;
    std::ranges::transform(rows_, std::back_inserter(rest), without);
    const std::size_t repeats = rest.size() - std::unordered_set(rest.begin(), rest.end()).size();
    if (repeats > rest.size() / 5) return;
    rows_ = std::move(rest);
    note("numbers");
  }

  static std::string_view without_quotes(std::string_view word) {
    if (word.size() > 4 && word.starts_with("**") && word.ends_with("**"))
      return word.substr(2, word.size() - 4);
    const bool is_quoted =
        word.size() > 1 && (word[0] == '"' || word[0] == '\'') && word.back() == word[0];
    return is_quoted ? text::trim(word.substr(1, word.size() - 2)) : word;
  }

  /// The "and" and the full stop of "cat, dog, and hen." belong to the sentence.
  void tidy_last() {
    if (entries_.words.size() < 2) return;
    std::string& last = entries_.words.back();
    if (last.size() > 1 && last.find('.') == last.size() - 1) last.pop_back();
    if (last.starts_with("and ") || last.starts_with("& ")) last.erase(0, last.find(' ') + 1);
  }

  Views rows_;
  Views clues_;
  Strings cells_;
  Strings clue_cells_;
  Entries entries_;
};

}  // namespace

Entries entries_of(Lines lines) { return EntryReader(lines).read(); }

bool has_marker(std::string_view line) { return marker_size(text::trim(line)) > 0; }

bool is_a_series(std::string_view text) {
  const Views items = split(text, text.find(',') == kNowhere ? ';' : ',');
  const Views first = words_in(items[0]);
  const bool starts_a_sentence =
      first.size() > 1 && has_a_function_word(first[0]) && case_of(first[1]) == Case::kLower;
  const auto is_short = [](std::string_view item) { return words_in(item).size() <= 2; };
  return items.size() > 1 && !starts_a_sentence &&
         3 * std::ranges::count_if(items, is_short) >= 2 * std::ssize(items);
}

}  // namespace puzzlemill::importers
