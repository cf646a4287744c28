#include "wordsearch/layout/word_list.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::wordsearch::layout {
namespace {

/// Words with single spaces between them: a phrase, or several entries.
using Item = Strings;

struct ListLine {
  std::vector<Item> items;
  bool has_separators = false;
};

struct Paragraph {
  std::vector<ListLine> lines;
  bool has_heading = false;
};

/// A bullet, a tick box, or a number such as "1.", "(2)" or "#3".
bool is_marker(std::string_view word) {
  return !has_letter(word) && (is_ornament(word) || !is_number(word));
}

std::string_view without_numbering(std::string_view word) {
  const std::size_t digits = word.find_first_not_of("0123456789");
  const bool is_numbered = digits > 0 && digits != std::string_view::npos &&
                           (word[digits] == '.' || word[digits] == ')');
  return is_numbered && has_letter(word) ? word.substr(digits + 1) : word;
}

ListLine split_items(std::string_view line, Judge& judge) {
  ListLine list;
  Item item;
  std::string word;
  const auto end_item = [&] {
    // A number alone is a count or a label, unless it is in the grid.
    if (!item.empty() && is_number(item[0]) && !judge.finds(join(item, "")))
      item.erase(item.begin());
    if (!item.empty()) list.items.push_back(std::exchange(item, {}));
  };
  const auto end_word = [&] {
    const std::string_view bare = without_numbering(word);
    if (word.empty() ||
        (is_marker(word) && word != "&" && !(is_ornament(word) && judge.finds(word))) ||
        bare.size() < word.size()) {
      end_item();
      if (bare.size() < word.size()) item.emplace_back(bare);
    } else {
      item.push_back(word);
    }
    word.clear();
  };
  text::for_each_grapheme(line, [&](std::string_view grapheme) {
    const char32_t first = text::first_code_point(grapheme);
    if (std::u32string_view(U",;|\t\"[]、，；،").find(first) != std::u32string_view::npos) {
      end_word();
      end_item();
      list.has_separators = true;
    } else if (text::is_blank(first)) {
      end_word();
    } else {
      word += grapheme;
    }
  });
  end_word();
  end_item();
  return list;
}

/// Without the quotes and empty fields that a spreadsheet puts round a line.
std::string_view bare_line(std::string_view line) {
  constexpr std::string_view kPadding = " \t,;\"";
  line = line.substr(0, line.find_last_not_of(kPadding) + 1);
  return text::trim(line.substr(std::min(line.size(), line.find_first_not_of(kPadding))));
}

bool names_words(std::string_view text) {
  return mentions(text, {"word", "find", "palabra", "wort", "mots", "parole", "слова"});
}

bool names_answers(std::string_view text) {
  return mentions(text, {"answer", "solution", "key", "solucion", "losung"});
}

/// Such as "CAT (3, 4) E" or "CAT E @ 3 4": a word, and then where it is.
bool gives_a_place(std::string_view line) {
  const Tokens tokens = spaced_tokens(line);
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (numbers_in(tokens[at].text).empty() || !has_letter(tokens[0].text)) continue;
    const bool is_pair = at + 1 < tokens.size() && !numbers_in(tokens[at + 1].text).empty() &&
                         !has_letter(tokens[at + 1].text);
    if (is_pair || mentions(tokens[at - 1].text, {"column"}) ||
        text::folded(tokens[at - 1].text) == "col")
      return true;
  }
  return false;
}

class Reader {
 public:
  Reader(Judge& judge, bool is_all_list) : judge_(judge), is_all_list_(is_all_list) {}

  std::vector<Paragraph> paragraphs(Lines lines) {
    for (const std::string& line : lines) read(bare_line(line));
    std::erase_if(paragraphs_, [](const Paragraph& one) { return one.lines.empty(); });
    return std::move(paragraphs_);
  }

  Strings words_of(const Paragraph& paragraph) {
    const auto plain = std::ranges::count_if(paragraph.lines, [](const ListLine& line) {
      return line.items.size() == 1 && line.items[0].size() == 1;
    });
    const bool is_one_a_line = 2 * plain >= std::ssize(paragraph.lines);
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
    const std::size_t dash = std::min(line.find(" - "), line.find(" – "));
    if (dash != std::string_view::npos && has_letter(line.substr(0, dash)) &&
        line.find(" - ", dash + 1) == std::string_view::npos && !gives_a_place(line)) {
      line = line.substr(0, dash);  // The rest is a clue.
    }
    line = after_heading(line);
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

}  // namespace

WordList find_word_list(Lines lines, Judge& judge) {
  Reader reader(judge, false);
  WordList list;
  WordList unconfirmed;
  std::size_t taken = 0;
  for (const Paragraph& paragraph : reader.paragraphs(lines)) {
    const Strings words = reader.words_of(paragraph);
    const std::size_t found = reader.count_found(words);
    // A list may have a blank line after every word.
    const bool goes_on = taken > 1 && list.words.size() == taken && words.size() == 1;
    const bool is_confirmed =
        found > 0 && (4 * found >= words.size() || paragraph.lines.size() > 2);
    if (is_confirmed || (paragraph.has_heading && list.words.empty()) || goes_on) {
      list.words.insert(list.words.end(), words.begin(), words.end());
      list.found += found;
      list.has_heading = list.has_heading || paragraph.has_heading;
      ++taken;
    } else if (words.size() > unconfirmed.words.size()) {
      unconfirmed = {words, found, false};
    }
  }
  return list.words.empty() ? unconfirmed : list;
}

Strings read_word_list(Lines lines, Judge& judge) {
  Reader reader(judge, true);
  Strings words;
  for (const Paragraph& paragraph : reader.paragraphs(lines)) {
    std::ranges::move(reader.words_of(paragraph), std::back_inserter(words));
  }
  return words;
}

}  // namespace puzzlemill::wordsearch::layout
