#include "importers/text/paragraphs.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/characters.hpp"
#include "text/fold.hpp"

namespace puzzlemill::importers {
namespace {

bool names_words(std::string_view text) {
  return mentions(text, {"word", "find", "palabra", "wort", "mots", "parole", "слова"});
}

bool names_answers(std::string_view text) {
  return mentions(text, {"answer", "solution", "key", "solucion", "losung"});
}

class Reader {
 public:
  Reader(WordFinder& finder, bool is_all_list) : finder_(finder), is_all_list_(is_all_list) {}

  Paragraphs paragraphs(Lines lines) {
    TextStore texts;
    std::optional<WordColumn> column;
    for (const std::string_view line : lines) {
      if (!in_answers_ && !paragraphs_.back().lines.empty() && is_all_letters(line)) {
        paragraphs_.back().lines.push_back({{{line}}});  // Most lines of a list hold no doubt.
      } else if (const auto header = WordColumn::under(line)) {
        column = header;
        start_paragraph(true);
      } else if (!is_imprint(line)) {
        read(bare_line(column ? column->cell_of(line, texts) : line));
      }
    }
    std::erase_if(paragraphs_, [](const Paragraph& one) { return one.lines.empty(); });
    return {std::move(paragraphs_), std::move(texts)};
  }

 private:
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
        !tail.empty() && finder_.finds(head) && !in_answers_ && !is_title && !gives_a_place(line);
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
    return is_stock && !may_be_a_word && !finder_.finds(line);
  }

  bool is_prose(std::string_view line, const ListLine& list) {
    Views words;
    for (const Item& item : list.items) words.insert(words.end(), item.begin(), item.end());
    const std::size_t all = words.size();
    const std::size_t longest = std::ranges::max_element(list.items, {}, &Item::size)->size();
    const bool is_comment = line.starts_with('#') || line.starts_with("//");
    const bool is_sentence = std::string_view(".!?").find(line.back()) != std::string_view::npos;
    const bool is_wordy =
        is_sentence ? longest > 1 && all > 2 : longest > 3 && !paragraphs_.back().has_heading;
    if ((!is_comment && (is_all_list_ || !is_wordy)) || finder_.finds(join(words, "")))
      return false;
    std::erase_if(words, [](std::string_view word) { return text::folded(word).size() < 3; });
    const std::size_t found = count_found(words, finder_);
    return is_comment ? found == 0 : (is_sentence ? 2 : 3) * found < all;
  }

  /// Single entries that are not found are titles, where they stand above a line of many.
  void drop_titles() {
    std::vector<ListLine>& above = paragraphs_.back().lines;
    const auto is_title = [&](const ListLine& line) {
      return line.items.size() == 1 && count_found(line.items[0], finder_) == 0 &&
             !finder_.finds(join(line.items[0], ""));
    };
    if (!is_all_list_ && std::ranges::all_of(above, is_title)) above.clear();
  }

  void read(std::string_view line) {
    if (is_ornament(line) && !finder_.finds(line)) {
      if (answers_begun_) in_answers_ = answers_begun_ = false;
      if (!is_all_list_) start_paragraph(false);
      return;
    }
    line = after_heading(without_clue(line, finder_));
    if (line.empty()) return;
    answers_begun_ = in_answers_;
    ListLine list = split_items(line, finder_);
    if (in_answers_ || list.items.empty() || gives_a_place(line) || is_prose(line, list)) {
      if (!is_all_list_ && !list.items.empty()) start_paragraph(false);
    } else {
      if (list.items.size() > 2) drop_titles();
      paragraphs_.back().lines.push_back(std::move(list));
    }
  }

  WordFinder& finder_;
  bool is_all_list_;
  std::vector<Paragraph> paragraphs_ = std::vector<Paragraph>(1);
  bool in_answers_ = false;
  bool answers_begun_ = false;
};

}  // namespace

Paragraphs read_paragraphs(Lines lines, WordFinder& finder, bool is_all_list) {
  return finder.settle([&] { return Reader(finder, is_all_list).paragraphs(lines); });
}

}  // namespace puzzlemill::importers
