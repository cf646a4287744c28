#include "importers/text/paragraphs.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "importers/lines/records.hpp"
#include "importers/lines/vocabulary.hpp"
#include "importers/lists/clues.hpp"
#include "importers/lists/phrases.hpp"
#include "importers/lists/table.hpp"
#include "importers/text/line_kinds.hpp"

namespace puzzlemill::importers {
namespace {

struct Line {
  std::string_view text;
  std::string_view bare;
  std::size_t place;
};
using Run = std::span<const Line>;

Heading heading_of(std::string_view text, Heading otherwise) {
  const bool is_short = words_in(text).size() <= 4;
  if (names_answers(text) && (is_short || !names_words(text))) return Heading::kAnswers;
  if (is_short && names_an_aside(text) && !is_word_column(text)) return Heading::kAside;
  if (names_words(text) && !mentions(text, {"wordsearch", "wordpuzzle"})) return Heading::kWords;
  return is_short && !is_stock_title(text) ? otherwise : Heading::kTitle;
}

/// What stands before a colon that may end a label.
std::string_view label_of(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == kNowhere || line.find_first_of(",\t") < colon) return {};
  return has_letter(line.substr(0, colon)) ? line.substr(0, colon) : std::string_view();
}

std::string_view after_label(std::string_view line) {
  return bare_line(line.substr(line.find(':') + 1));
}

/// As in "cat, dog, hen. Some of them run upwards."
std::string_view without_next_sentence(std::string_view text) {
  const std::size_t stop = text.find(". ");
  const bool ends_a_series = stop != kNowhere &&
                             std::ranges::count(text.substr(0, stop), ',') > 1 &&
                             is_prose(text.substr(stop + 2, text.find(". ", stop + 2) - stop - 1));
  return ends_a_series ? text.substr(0, stop) : text;
}

bool is_decorated(std::string_view line) {
  const auto is_ruler = [](std::string_view part) {
    return part.find_first_not_of("=-*~#_") == kNowhere;
  };
  return line.size() > 4 && is_ruler(line.substr(0, 2)) && !has_letter(line.substr(0, 3)) &&
         (is_ruler(line.substr(line.size() - 2)) || line.starts_with("==")) && has_letter(line);
}

class Reader {
 public:
  explicit Reader(WordFinder& finder) : finder_(finder) {}

  std::vector<Paragraph> paragraphs(Lines lines) {
    std::vector<Line> run;
    for (std::size_t place = 0; place < lines.size(); ++place) {
      const std::string_view bare = bare_line(lines[place]);
      if (!is_ornament(bare) || (!finder_.has_letters() && finder_.may_be_a_word(bare))) {
        run.push_back({lines[place], bare, place});
      } else if (bare.find_first_of("|+") == kNowhere) {
        const bool underlines = run.size() == 1 && bare.size() > 2 && !is_a_series(run[0].bare) &&
                                label_of(run[0].bare).empty() && words_in(run[0].bare).size() <= 4;
        underlines ? take_heading(run[0], Heading::kTitle) : read_run(run);
        run.clear();
      }
    }
    read_run(run);
    return std::move(paragraphs_);
  }

 private:
  void take_heading(const Line& line, Heading otherwise) {
    heading_ = heading_of(label_of(line.bare).empty() ? line.bare : label_of(line.bare), otherwise);
    // "Level: easy" is a fact about the puzzle, but "Level 2:" heads a group of its words.
    const bool has_tail = !label_of(line.bare).empty() && !after_label(line.bare).empty();
    if (heading_ == Heading::kAside && !has_tail && may_name_a_group(line.bare))
      heading_ = otherwise;
    heading_line_ = line.place;
    follows_text_ = follows_text_ || heading_ != Heading::kGroup;
    if (line.bare.starts_with('#')) is_in_aside_ = heading_ >= Heading::kAnswers;
    if (heading_ == Heading::kWords) is_in_aside_ = false;
  }

  /// "key" and "words" may be entries too. Without a colon, a heading stands out from what follows.
  [[nodiscard]] bool is_stock_heading(Run run, std::size_t at) const {
    const std::string_view line = run[at].bare;
    if (line.size() > 40 || line.find_first_of(",;\t") != kNowhere || line.find("  ") != kNowhere ||
        has_marker(line) || (at > 0 && is_all_letters(line) && line.size() < 8) ||
        !is_stock_title(line))
      return false;
    if (words_in(line).size() > 1)
      return at == 0 || !numbers_in(line).empty() || names_answers(line) || names_words(line);
    if (at + 1 == run.size()) return at == 0 && case_of(line) != Case::kLower;
    const std::string_view next = run[at + 1].bare;
    return gives_a_place(next) || case_of(line) != case_of(words_in(next)[0]) ||
           (at == 0 && heading_ != Heading::kWords && case_of(line) != Case::kLower &&
            names_words(line));
  }

  /// Whether the colons of a run part entries from their clues, and not labels from entries.
  bool has_clues_after_colons(Run run) {
    std::size_t labelled = 0;
    std::size_t groups = 0;
    std::size_t facts = 0;
    const auto is_found = [&](std::string_view word) {
      return word.size() > 2 && finder_.finds(word);
    };
    for (const Line& line : run) {
      const std::string_view label = label_of(line.bare);
      const std::string_view tail = after_label(line.bare);
      if (label.empty() || tail.empty()) continue;
      ++labelled;
      if (is_found(label)) continue;
      if (heading_of(label, Heading::kGroup) > Heading::kGroup) {
        ++facts;
      } else if (is_a_series(tail) || is_found(tail) ||
                 std::ranges::count_if(words_in(tail), is_found) > 1) {
        ++groups;
      }
    }
    return labelled > 1 && 2 * groups + 3 * facts / 2 < labelled;
  }

  /// Cuts lines that stand together at the headings and labels among them.
  void read_run(Run run) {
    const bool has_clues = has_clues_after_colons(run);
    std::size_t start = 0;
    bool follows_group = false;
    std::vector<Line> lines(run.begin(), run.end());
    const auto end_before = [&](std::size_t at, std::size_t next) {
      read_paragraph(Run(lines).subspan(start, at - start));
      start = next;
    };
    for (std::size_t at = 0; at < run.size(); ++at) {
      const std::string_view line = run[at].bare;
      const std::string_view label = has_clues ? std::string_view() : label_of(line);
      const bool is_marked = is_a_comment(line) || is_decorated(line);
      if (is_marked || line.ends_with(':') || is_stock_heading(run.subspan(start), at - start)) {
        end_before(at, at + 1);
        take_heading(run[at], line.ends_with(':') ? Heading::kGroup : Heading::kTitle);
      } else if (!label.empty()) {
        const Heading heading = heading_of(label, Heading::kGroup);
        const std::string_view tail = after_label(line);
        const bool is_amid_entries = at > start && at + 1 < run.size() && !follows_group &&
                                     label_of(run[at + 1].bare).empty() &&
                                     heading == Heading::kAside;
        const bool is_group =
            is_a_series(tail) || follows_group || looks_like_a_row(tail) ||
            (at + 1 < run.size() && !label_of(run[at + 1].bare).empty() && !gives_a_place(line));
        if (is_amid_entries || (heading == Heading::kGroup && !is_group)) continue;
        end_before(at, at);
        take_heading(run[at], Heading::kGroup);
        follows_group = heading == Heading::kGroup || heading == Heading::kWords;
        lines[at].text = lines[at].bare = without_next_sentence(tail);
        if (heading == Heading::kAside || heading == Heading::kTitle || !has_letter(tail)) {
          end_before(at, at + 1);
          if (heading != Heading::kWords) heading_ = Heading::kTitle;
        }
      }
    }
    end_before(run.size(), 0);
  }

  /// A number alone counts words or rows, unless it could be an entry and counts nothing.
  [[nodiscard]] bool is_a_count(Run run, std::size_t at) const {
    if (has_letter(run[at].bare)) return false;
    const auto numbers = numbers_in(run[at].bare);
    if (numbers.empty()) return false;
    if (at == 0 && run.size() > 1 && numbers == std::vector{run.size() - 1}) return true;
    const bool is_at_an_end = at == 0 || at + 1 == run.size();
    return !finder_.has_digits() &&
           (numbers.size() > 1 || run.size() == 1 || (is_at_an_end && numbers[0] < 1000));
  }

  /// Without counts, lines of an answer key, and remarks at either end.
  std::vector<Line> listed_lines(Run run) {
    std::vector<Line> lines;
    const auto places = std::ranges::count_if(run, gives_a_place, &Line::bare);
    if (2 * places > std::ssize(run) && !starts_a_table(run)) {
      const auto key = std::ranges::find_if(run, gives_a_place, &Line::bare);
      run = Run(run.begin(), key - run.begin() > 1 || is_a_series(run[0].bare) ? key : run.begin());
    }
    const bool has_key = places > 1 && !starts_a_table(run);
    for (std::size_t at = 0; at < run.size(); ++at) {
      if (!run[at].bare.empty() && !is_a_count(run, at) &&
          !(has_key && gives_a_place(run[at].bare)))
        lines.push_back(run[at]);
    }
    // The last line of a paragraph of prose may look like anything.
    if (lines.size() > 2 &&
        2 * std::ranges::count_if(lines, is_prose, &Line::bare) > std::ssize(lines))
      return lines;
    const auto is_stray = [&](const Line& line, const Line& neighbour) {
      const bool is_alike = has_marker(line.bare) ? has_marker(neighbour.bare)
                                                  : clue_in(line.bare) != kNowhere &&
                                                        clue_in(neighbour.bare) != kNowhere;
      const bool is_a_sentence = std::string_view(".!?").find(line.bare.back()) != kNowhere &&
                                 is_prose(line.bare) && !is_prose(neighbour.bare) &&
                                 words_in(line.bare).size() > 3;
      return !is_alike && (is_a_remark(line.bare) || is_a_sentence) && !finder_.finds(line.bare);
    };
    while (lines.size() > 1 && is_stray(lines.back(), lines[lines.size() - 2])) lines.pop_back();
    auto first = lines.begin();
    while (lines.end() - first > 1 &&
           (is_stray(first[0], first[1]) || is_title_of(first[0], first[1])))
      ++first;
    lines.erase(lines.begin(), first);
    return lines;
  }

  static bool starts_a_table(Run run) {
    return run.size() > 1 && has_table_header(Views{run[0].text, run[1].text});
  }

  /// One entry in a case of its own, above a line of many.
  static bool is_title_of(const Line& line, const Line& next) {
    const bool has_many = std::ranges::count(next.bare, ',') > 1 ? is_a_series(next.bare)
                                                                 : looks_like_a_row(next.bare);
    return has_many && line.bare.find_first_of(",;\t") == kNowhere &&
           !looks_like_a_row(line.bare) && case_of(line.bare) != case_of(next.bare);
  }

  bool is_text(Run lines, const Entries& entries) {
    const auto is_no_entry = [&](std::string_view line) {
      if (is_code(line) || is_like_a_row_of_cells(line)) return true;
      if ((!is_prose(line) && !is_a_remark(line)) || finder_.finds(line)) return false;
      // A row of entries may well have "the" and "and" among them.
      const Views words = words_in(line);
      const auto found = std::ranges::count_if(
          words, [&](auto word) { return word.size() > 2 && finder_.finds(word); });
      return 3 * found < 2 * std::ssize(words);
    };
    if (!entries.has_clues && !entries.has_markers) {
      // Of two lines, a sentence may end on the second, or a long phrase stand beside a word.
      const bool is_closed = std::string_view(".!?:").find(lines.back().bare.back()) != kNowhere;
      return 2 * std::ranges::count_if(lines, is_no_entry, &Line::bare) + (is_closed ? 1 : 0) >
             std::ssize(lines);
    }
    return 2 * std::ranges::count_if(entries.words, is_no_entry) >= std::ssize(entries.words);
  }

  void read_paragraph(Run run) {
    if (run.empty()) return;
    const std::vector<Line> lines = listed_lines(run);
    const bool is_only_counts = std::ranges::none_of(run, has_letter, &Line::bare);
    if (lines.empty() && is_only_counts) return;
    Views texts;
    for (const Line& line : lines) texts.push_back(line.text);
    const Entries entries = entries_of(texts);
    if (entries.words.empty() || is_text(lines, entries)) {
      follows_text_ = true;
      // Prose may stand between a heading and its list.
      if (heading_ != Heading::kWords) heading_ = Heading::kTitle;
      return;
    }
    const auto rows = std::ranges::count_if(entries.words, looks_like_a_row);
    const bool are_rows = rows > 0 && 2 * rows >= std::ssize(entries.words);
    Paragraph& paragraph = paragraphs_.emplace_back();
    paragraph.words = split_phrases(entries, are_rows, finder_);
    paragraph.heading = is_in_aside_ ? Heading::kAside : heading_;
    if (heading_ == Heading::kAnswers) paragraph.heading = heading_;
    if (starts_a_table(lines) && paragraph.heading < Heading::kWords)
      paragraph.heading = Heading::kWords;
    if (heading_ >= Heading::kGroup) paragraph.lines.push_back(heading_line_);
    for (const Line& line : lines) paragraph.lines.push_back(line.place);
    paragraph.follows_text = std::exchange(follows_text_, false);
    paragraph.has_markers = entries.has_markers;
    paragraph.is_lone = entries.words.size() == 1 && !entries.has_markers &&
                        (paragraph.words.size() < 3 || case_of(entries.words[0]) == Case::kMixed);
    paragraph.is_rows = !entries.is_table && paragraph.words.size() > entries.words.size();
    heading_ = Heading::kNone;
  }

  WordFinder& finder_;
  std::vector<Paragraph> paragraphs_;
  // What has come since the last paragraph.
  Heading heading_ = Heading::kNone;
  std::size_t heading_line_ = 0;
  bool follows_text_ = false;
  bool is_in_aside_ = false;  ///< A heading with a # holds until the next.
};

}  // namespace

std::vector<Paragraph> read_paragraphs(Lines lines, WordFinder& finder) {
  return finder.settle([&] { return Reader(finder).paragraphs(lines); });
}

}  // namespace puzzlemill::importers
