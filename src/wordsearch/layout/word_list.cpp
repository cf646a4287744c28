#include "wordsearch/layout/word_list.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/characters.hpp"
#include "text/fold.hpp"
#include "wordsearch/layout/list_line.hpp"

namespace puzzlemill::wordsearch::layout {
namespace {

struct Paragraph {
  std::vector<ListLine> lines;
  bool has_heading = false;
  bool has_label = false;  ///< Such as "Pets:", which may be a group of the list.
};

bool names_words(std::string_view text) {
  return mentions(text, {"word", "find", "palabra", "wort", "mots", "parole", "слова"});
}

bool names_answers(std::string_view text) {
  return mentions(text, {"answer", "solution", "key", "solucion", "losung"});
}

class Reader {
 public:
  Reader(Judge& judge, bool is_all_list) : judge_(judge), is_all_list_(is_all_list) {}

  std::vector<Paragraph> paragraphs(Lines lines) {
    std::optional<WordColumn> column;
    for (const std::string& line : lines) {
      if (const auto header = WordColumn::under(line)) {
        column = header;
        start_paragraph(true);
      } else if (!is_imprint(line)) {
        read(bare_line(column ? column->cell_of(line) : line));
      }
    }
    std::erase_if(paragraphs_, [](const Paragraph& one) { return one.lines.empty(); });
    return std::move(paragraphs_);
  }

  Strings words_of(const Paragraph& paragraph, bool trusts_lines = false) {
    const auto plain = std::ranges::count_if(paragraph.lines, [](const ListLine& line) {
      return line.items.size() == 1 && line.items[0].size() == 1;
    });
    const bool is_one_a_line = trusts_lines || 2 * plain >= std::ssize(paragraph.lines);
    Strings words;
    for (const ListLine& line : paragraph.lines) {
      const bool is_delimited = is_one_a_line || (line.has_separators && line.items.size() > 1);
      for (const Item& item : line.items) {
        if (is_phrase(item, is_delimited)) {
          words.push_back(join(item, " "));
        } else {
          words.insert(words.end(), item.begin(), item.end());
        }
      }
    }
    // The full stop of "CAT, DOG." belongs to the sentence.
    if (words.size() > 1 && words.back().find('.') == words.back().size() - 1)
      words.back().pop_back();
    return words;
  }

  std::size_t count_found(const Strings& words) {
    return static_cast<std::size_t>(
        std::ranges::count_if(words, [&](const std::string& word) { return judge_.finds(word); }));
  }

 private:
  bool is_phrase(const Item& item, bool is_delimited) {
    if (item.size() == 1 || judge_.finds(join(item, ""))) return true;
    const std::size_t found = count_found(item);
    return found < item.size() && (is_delimited || (found == 0 && item.size() == 2));
  }

  void start_paragraph(bool has_heading) {
    const bool inherits = paragraphs_.back().lines.empty() && paragraphs_.back().has_heading;
    paragraphs_.push_back({{}, has_heading || inherits});
  }

  /// Takes in a heading such as "Words:", and returns what follows it on its line.
  std::string_view after_heading(std::string_view line) {
    const std::size_t colon = line.rfind(':', line.find(','));
    const std::string_view head = line.substr(0, colon);
    const bool is_title = paragraphs_.back().lines.empty() &&
                          (names_words(head) || names_answers(head)) && is_stock_title(head);
    if (colon == std::string_view::npos && !is_title) return line;
    if (!has_letter(head)) return line.substr(colon + 1);
    const std::string_view tail =
        colon == std::string_view::npos ? "" : bare_line(line.substr(colon + 1));
    const bool is_clue =
        !tail.empty() && !in_answers_ && judge_.finds(head) && !is_title && !gives_a_place(line);
    if (is_clue) return head;
    in_answers_ = names_answers(head) || (in_answers_ && !names_words(head));
    start_paragraph(names_words(head) && !in_answers_ && !mentions(head, {"search"}));
    paragraphs_.back().has_label =
        !in_answers_ &&
        !mentions(head, {"name", "date", "author", "source", "title", "theme", "topic", "size",
                         "direction", "instruction", "note", "hint", "level", "difficult",
                         "message", "search", "class", "teacher"});
    return tail;
  }

  /// Made only of words that titles are made of, unlike SWORD or KEYBOARD.
  bool is_stock_title(std::string_view line) {
    constexpr auto kStock = std::to_array<std::string_view>(
        {"word", "words",    "wordlist",  "wordsearch", "list",   "bank",      "search", "puzzle",
         "to",   "find",     "these",     "the",        "hidden", "following", "answer", "answers",
         "key",  "solution", "solutions", "palabras",   "wörter", "mots",      "parole", "слова"});
    const Tokens tokens = spaced_tokens(line);
    const bool is_stock = std::ranges::all_of(tokens, [&](const Token& token) {
      return !has_letter(token.text) || std::ranges::count(kStock, text::folded(token.text)) > 0;
    });
    const bool may_be_a_word = tokens.size() == 1 && paragraphs_.back().has_heading;
    return is_stock && !may_be_a_word && !judge_.finds(line);
  }

  bool is_prose(std::string_view line, const ListLine& list) {
    Strings words;
    for (const Item& item : list.items) words.insert(words.end(), item.begin(), item.end());
    if (judge_.finds(join(words, ""))) return false;
    const std::size_t all = words.size();
    std::erase_if(words, [](const std::string& word) { return text::folded(word).size() < 3; });
    const std::size_t found = count_found(words);
    if (line.starts_with('#') || line.starts_with("//")) return found == 0;
    if (is_all_list_) return false;
    const bool is_sentence = std::string_view(".!?").find(line.back()) != std::string_view::npos;
    const std::size_t longest = std::ranges::max(list.items, {}, &Item::size).size();
    return is_sentence ? longest > 1 && all > 2 && 2 * found < all
                       : longest > 3 && 3 * found < all && !paragraphs_.back().has_heading;
  }

  /// Single entries that are not found are titles, where they stand above a line of many.
  void drop_titles() {
    std::vector<ListLine>& above = paragraphs_.back().lines;
    const auto is_title = [&](const ListLine& line) {
      return line.items.size() == 1 && count_found(line.items[0]) == 0 &&
             !judge_.finds(join(line.items[0], ""));
    };
    if (!is_all_list_ && std::ranges::all_of(above, is_title)) above.clear();
  }

  void read(std::string_view line) {
    if (is_ornament(line) && !judge_.finds(line)) {
      if (answers_begun_) in_answers_ = answers_begun_ = false;
      if (!is_all_list_) start_paragraph(false);
      return;
    }
    line = after_heading(without_clue(line, judge_));
    if (line.empty()) return;
    answers_begun_ = in_answers_;
    const ListLine list = split_items(line, judge_);
    if (in_answers_ || list.items.empty() || gives_a_place(line) || is_prose(line, list)) {
      if (!is_all_list_ && !list.items.empty()) start_paragraph(false);
    } else {
      if (list.items.size() > 2) drop_titles();
      paragraphs_.back().lines.push_back(list);
    }
  }

  Judge& judge_;
  bool is_all_list_;
  std::vector<Paragraph> paragraphs_ = std::vector<Paragraph>(1);
  bool in_answers_ = false;
  bool answers_begun_ = false;
};

/// Whether a paragraph of which nothing is found still belongs to the list before it. An audit
/// must not lose the very words that are missing.
bool continues(const Strings& list, const Paragraph& paragraph, const Strings& words) {
  const auto is_lower = [](const std::string& word) {
    return word.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string::npos;
  };
  const auto is_upper = [](const std::string& word) {
    return word.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  };
  const auto is_bare = [](const std::string& word) {
    return word.find_first_of(" !?._0123456789") == std::string::npos;
  };
  const auto all = [&](auto test) {
    return std::ranges::all_of(list, test) && std::ranges::all_of(words, test);
  };
  if (list.empty() || paragraph.has_heading) return paragraph.has_heading;
  if (paragraph.has_label)
    return words.size() > 1 && (paragraph.lines.size() > 1 || paragraph.lines[0].has_separators);
  const bool is_listed =
      paragraph.lines.size() == words.size() || paragraph.lines[0].has_separators;
  return is_listed && std::ranges::all_of(words, is_bare) &&
         (all(is_lower) || words.size() > (all(is_upper) ? 1U : 2U));
}

}  // namespace

WordList find_word_list(Lines lines, Judge& judge) {
  Reader reader(judge, false);
  WordList list;
  WordList unconfirmed;
  Strings first_groups;
  std::size_t taken = 0;
  for (const Paragraph& paragraph : reader.paragraphs(lines)) {
    const Strings words = reader.words_of(paragraph);
    const std::size_t found = reader.count_found(words);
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
  return list.words.empty() ? unconfirmed : list;
}

Strings read_word_list(Lines lines, Judge& judge, bool trusts_lines) {
  Reader reader(judge, true);
  Strings words;
  for (const Paragraph& paragraph : reader.paragraphs(lines)) {
    std::ranges::move(reader.words_of(paragraph, trusts_lines && paragraph.lines.size() > 1),
                      std::back_inserter(words));
  }
  return words;
}

}  // namespace puzzlemill::wordsearch::layout
