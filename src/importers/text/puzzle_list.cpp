#include "importers/text/puzzle_list.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <unordered_set>

#include "importers/lines/vocabulary.hpp"
#include "text/fold.hpp"

namespace puzzlemill::importers {
namespace {

/// What a paragraph's entries are mostly like.
struct Style {
  explicit Style(const Paragraph& paragraph) {
    std::array<std::size_t, 5> by_case{};
    std::size_t phrases = 0;
    for (const std::string& word : paragraph.words) {
      const Case one = case_of(word);
      ++by_case[static_cast<std::size_t>(one == Case::kMixed ? Case::kTitle : one)];
      phrases += word.find(' ') != std::string::npos ? 1 : 0;
    }
    letter_case = static_cast<Case>(std::ranges::max_element(by_case) - by_case.begin());
    is_wordy = 2 * phrases > paragraph.words.size();
    has_phrases = phrases > 0;
  }

  Case letter_case;
  bool is_wordy;
  bool has_phrases;
};

bool is_a_farewell(std::string_view word) {
  const std::string letters = text::folded(word);
  return case_of(word) != Case::kLower &&
         (letters == "end" || letters == "fin" || letters == "enjoy" || letters == "goodluck" ||
          letters == "havefun" || letters == "theend");
}

bool could_be_an_entry(const Paragraph& lone) {
  const std::string& text = lone.words[0];
  return text.find_first_of(":!?._=0123456789") == std::string::npos && words_in(text).size() <= 6;
}

/// A list may have an empty line after every entry.
std::vector<Paragraph> with_lone_runs_joined(std::vector<Paragraph> paragraphs) {
  std::vector<Paragraph> joined;
  bool is_open = false;
  for (Paragraph& one : paragraphs) {
    const bool may_join =
        one.is_lone && (could_be_an_entry(one) || (is_open && !joined.back().is_lone));
    const auto case_of_first = [](const Paragraph& some) {
      return case_of(words_in(some.words[0])[0]);
    };
    if (may_join && is_open && !one.follows_text && one.heading == Heading::kNone &&
        (case_of_first(one) == case_of_first(joined.back()) || !joined.back().is_lone) &&
        !is_a_farewell(one.words[0])) {
      std::ranges::move(one.words, std::back_inserter(joined.back().words));
      std::ranges::copy(one.lines, std::back_inserter(joined.back().lines));
      joined.back().is_lone = false;
    } else {
      joined.push_back(std::move(one));
      is_open = may_join;
    }
  }
  return joined;
}

/// For each paragraph, in one search.
std::vector<std::size_t> count_found(const std::vector<Paragraph>& paragraphs, WordFinder& finder) {
  Views all;
  for (const Paragraph& one : paragraphs) all.insert(all.end(), one.words.begin(), one.words.end());
  const Views found = finder.found_among(all);
  auto next = found.begin();
  std::vector<std::size_t> counts;
  for (const Paragraph& one : paragraphs) {
    std::size_t& count = counts.emplace_back();
    for (const std::string& word : one.words) {
      if (next != found.end() && next->data() == word.data()) ++count, ++next;
    }
  }
  return counts;
}

/// How surely a paragraph is a part of the list. At 0 it is none.
int rank_of(const Paragraph& paragraph, std::size_t found) {
  if (paragraph.heading >= Heading::kAnswers)
    return found > 1 && 2 * found > paragraph.words.size() ? 3 : 0;
  const bool is_wordy = Style(paragraph).is_wordy;
  if (paragraph.heading == Heading::kWords && (found > 0 || !is_wordy || paragraph.is_by_the_grid))
    return found > 0 ? 8 : 6;
  if (paragraph.is_lone)
    return found > 0 ? 2
           : could_be_an_entry(paragraph) && words_in(paragraph.words[0]).size() <= 3 &&
                   paragraph.is_by_the_grid
               ? 1
               : 0;
  if (found > 0) return 4 * found >= paragraph.words.size() ? 8 : 7;
  // With nothing found, a document's other lists must not pass for it.
  if (!is_wordy && paragraph.words.size() > 2) return paragraph.is_by_the_grid ? 5 : 4;
  return paragraph.is_by_the_grid && (!is_wordy || !paragraph.follows_text) ? 1 : 0;
}

class ListBuilder {
 public:
  explicit ListBuilder(const Paragraph& main) : main_(main), style_(main) {}

  /// `touches` says that only empty lines part it from the list so far.
  bool takes(const Paragraph& other, bool is_before, bool touches) {
    if (other.heading >= Heading::kAnswers || !is_alike(other, is_before, touches)) return false;
    if (listed_.empty()) note(main_);
    const auto repeats = std::ranges::count_if(
        other.words, [&](const std::string& word) { return listed_.contains(text::folded(word)); });
    if (other.words.size() > 1 && 2 * repeats > std::ssize(other.words)) return false;
    note(other);
    return true;
  }

 private:
  [[nodiscard]] bool is_alike(const Paragraph& other, bool is_before, bool touches) const {
    const Style style(other);
    const bool has_same_case = style.letter_case == style_.letter_case;
    if (other.heading == Heading::kWords) return has_same_case || !style.is_wordy;
    if (other.is_lone && other.heading != Heading::kGroup) {
      return touches && has_same_case && could_be_an_entry(other) &&
             (!style.is_wordy || style_.has_phrases || style.letter_case != Case::kTitle) &&
             (!is_before || style.letter_case == Case::kLower) && !is_a_farewell(other.words[0]);
    }
    if (other.is_rows && !main_.is_rows && (is_before || !touches)) return false;
    const bool is_wordier = style.is_wordy && !style_.is_wordy;
    if (!touches) return has_same_case && !is_wordier && other.has_markers == main_.has_markers;
    if (other.heading == Heading::kGroup) return has_same_case || (!is_wordier && !other.is_lone);
    return has_same_case ? !is_before || !is_wordier
                         : !is_wordier && (!is_before || other.words.size() > 2);
  }

  void note(const Paragraph& paragraph) {
    for (const std::string& word : paragraph.words) listed_.insert(text::folded(word));
  }

  const Paragraph& main_;
  Style style_;
  std::unordered_set<std::string> listed_;
};

}  // namespace

PuzzleList list_among(std::vector<Paragraph> paragraphs, WordFinder& finder) {
  paragraphs = with_lone_runs_joined(std::move(paragraphs));
  const std::vector<std::size_t> found = count_found(paragraphs, finder);
  std::size_t main = 0;
  std::tuple<int, std::size_t, std::size_t> best;
  for (std::size_t at = 0; at < paragraphs.size(); ++at) {
    const std::tuple merit(rank_of(paragraphs[at], found[at]), found[at],
                           paragraphs[at].words.size());
    if (merit > best) best = merit, main = at;
  }
  if (std::get<0>(best) == 0) return {};

  std::vector<bool> is_taken(paragraphs.size());
  is_taken[main] = true;
  ListBuilder builder(paragraphs[main]);
  for (const bool is_before : {false, true}) {
    // In a long document, what comes after a few other paragraphs is about something else.
    constexpr int kMostPassed = 2;
    int passed = 0;
    for (std::size_t at = main;
         passed <= kMostPassed && (is_before ? at > 0 : at + 1 < paragraphs.size());) {
      const std::size_t last = is_before ? at-- : at++;
      const bool touches = is_taken[last] && !paragraphs[std::max(at, last)].follows_text;
      is_taken[at] = builder.takes(paragraphs[at], is_before, touches);
      passed = is_taken[at] ? 0 : passed + 1;
    }
  }

  PuzzleList list;
  list.sureness = std::get<0>(best);
  list.is_lone = paragraphs[main].is_lone && paragraphs[main].heading != Heading::kWords;
  for (std::size_t at = 0; at < paragraphs.size(); ++at) {
    if (!is_taken[at]) continue;
    std::ranges::move(paragraphs[at].words, std::back_inserter(list.words));
    std::ranges::copy(paragraphs[at].lines, std::back_inserter(list.lines));
    list.found += found[at];
    list.has_heading = list.has_heading || paragraphs[at].heading == Heading::kWords;
  }
  return list;
}

}  // namespace puzzlemill::importers
