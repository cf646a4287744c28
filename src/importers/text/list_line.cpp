#include "importers/text/list_line.hpp"

#include <algorithm>
#include <utility>

#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

/// A bullet, a tick box, or a number such as "1.", "(2)", "#3" or "a)".
bool is_marker(std::string_view word) {
  if (word.ends_with(')') && word.size() == (word.starts_with('(') ? 3U : 2U)) return true;
  return !has_letter(word) && (is_ornament(word) || !is_number(word));
}

std::string_view without_numbering(std::string_view word) {
  const std::size_t digits = word.find_first_not_of("0123456789");
  const bool is_numbered = digits > 0 && digits != std::string_view::npos &&
                           (word[digits] == '.' || word[digits] == ')');
  return is_numbered && has_letter(word) ? word.substr(digits + 1) : word;
}

/// "cat, dog and hen" ends in two entries.
void split_at_conjunction(ListLine& list, WordFinder& finder) {
  if (list.items.size() < 2 || !list.has_separators) return;
  Item& last = list.items.back();
  const auto conjunction = std::ranges::find_if(
      last, [](std::string_view word) { return word == "&" || text::folded(word) == "and"; });
  if (conjunction == last.end() || conjunction + 1 == last.end() || finder.finds(join(last, "")))
    return;
  Item before(last.begin(), conjunction);
  Item after(conjunction + 1, last.end());
  if (!before.empty() && !finder.finds(join(before, "")) && !finder.finds(join(after, ""))) return;
  list.items.pop_back();
  if (!before.empty()) list.items.push_back(std::move(before));
  list.items.push_back(std::move(after));
}

}  // namespace

ListLine split_items(std::string_view line, WordFinder& finder) {
  ListLine list;
  Item item;
  std::string_view word;
  const auto end_item = [&] {
    // A number alone is a count or a label, unless it is in the grid.
    if (!item.empty() && is_number(item[0]) && !finder.finds(join(item, "")))
      item.erase(item.begin());
    if (!item.empty()) list.items.push_back(std::exchange(item, {}));
  };
  const auto end_word = [&] {
    const std::string_view bare = without_numbering(word);
    if (word.empty() ||
        (is_marker(word) && word != "&" && !(is_ornament(word) && finder.finds(word))) ||
        bare.size() < word.size()) {
      end_item();
      if (bare.size() < word.size()) item.emplace_back(bare);
    } else {
      item.push_back(word);
    }
    word = {};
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
      word = {word.empty() ? grapheme.data() : word.data(), word.size() + grapheme.size()};
    }
  });
  end_word();
  end_item();
  split_at_conjunction(list, finder);
  return list;
}

std::string_view bare_line(std::string_view line) {
  constexpr std::string_view kPadding = " \t,;\"";
  line = line.substr(0, line.find_last_not_of(kPadding) + 1);
  return text::trim(line.substr(std::min(line.size(), line.find_first_not_of(kPadding))));
}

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

std::string_view without_clue(std::string_view line, WordFinder& finder) {
  if (gives_a_place(line)) return line;
  for (const std::string_view mark : {" - ", " – ", " — ", " = ", "\t"}) {
    const std::size_t at = line.find(mark);
    if (at == std::string_view::npos || !has_letter(line.substr(0, at))) continue;
    const std::string_view clue = line.substr(at + mark.size());
    const bool is_next_column =
        mark == "\t" && (spaced_tokens(clue).size() < 3 || finder.finds(clue));
    if (clue.find(mark) == std::string_view::npos && !is_next_column) return line.substr(0, at);
  }
  return line;
}

bool is_imprint(std::string_view line) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"©", "://", "www.", "Copyright 20", "Copyright (c)"},
      [&](std::string_view mark) { return line.find(mark) != std::string_view::npos; });
}

std::optional<WordColumn> WordColumn::under(std::string_view line) {
  for (const char separator : {',', ';', '\t', '|'}) {
    if (line.find(separator) == std::string_view::npos) continue;
    std::string scratch;
    const Tokens cells = delimited_tokens(line, separator, scratch);
    const auto named = [&](std::initializer_list<std::string_view> names) {
      return std::ranges::find_if(cells, [&](const Token& cell) {
        const std::string name = text::folded(cell.text);
        return std::ranges::any_of(names, [&](std::string_view known) {
          return name == known || name == fmt::format("{}s", known);
        });
      });
    };
    if (cells.size() > 4) continue;
    const auto words = named({"word", "answer", "term"});
    if (words != cells.end() &&
        named({"clue", "hint", "definition", "meaning", "translation"}) != cells.end())
      return WordColumn{separator, words->column};
  }
  return std::nullopt;
}

std::string_view WordColumn::cell_of(std::string_view line, TextStore& store) const {
  if (line.find(separator) == std::string_view::npos) return line;
  std::string scratch;
  for (const Token& cell : delimited_tokens(line, separator, scratch)) {
    if (cell.column == column) return store.keep(cell.text);
  }
  return "";
}

}  // namespace puzzlemill::importers
