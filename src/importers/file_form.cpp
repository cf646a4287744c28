#include "importers/file_form.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/strings.hpp"
#include "importers/lines/tokens.hpp"
#include "importers/lines/vocabulary.hpp"
#include "text/characters.hpp"

namespace puzzlemill::importers {
namespace {

/// A file shows its form long before this, and a large one is not worth going through for it.
std::string_view head_of(std::string_view text) {
  constexpr std::size_t kHead = std::size_t{256} << 10;
  return text.size() <= kHead ? text : text.substr(0, text.rfind('\n', kHead) + 1);
}

/// `endings` has a space before and after each.
bool has_ending(std::string_view name, std::string_view endings) {
  std::string lower = ascii_lower_case(name);
  for (const std::string_view packed : {".gz", ".zst", ".xz", ".bz2"}) {
    if (lower.ends_with(packed)) lower.resize(lower.size() - packed.size());
  }
  const std::size_t dot = lower.rfind('.');
  return dot != kNowhere && endings.find(' ' + lower.substr(dot + 1) + ' ') != kNowhere;
}

template <class Test>
bool has_line(std::string_view text, Test test) {
  bool found = false;
  for_each_line(head_of(text), [&](std::string_view line) { found = found || test(line); });
  return found;
}

/// Such as `const grid = [` or `words = {"cat"`.
bool assigns_a_list(std::string_view line) {
  const std::size_t equals = line.find('=');
  if (equals == kNowhere || equals == 0) return false;
  const std::string_view name = text::trim(line.substr(0, equals));
  const std::string_view value = text::trim(line.substr(equals + 1));
  const bool is_a_name =
      has_letter(name) && words_in(name).size() <= 6 && name.find_first_of("\"(") == kNowhere;
  return is_a_name &&
         (value.find_first_of("[{`") == 0 || value.starts_with("new ") ||
          value.starts_with("\"\"\"") || value.starts_with("\'\'\'") ||
          value.starts_with("vec![") ||
          (value.find_first_of("\"'") == 0 && (value.ends_with(';') || value.ends_with('+'))));
}

bool declares(std::string_view line) {
  const auto starts_with_any = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](auto word) { return line.starts_with(word); });
  };
  return starts_with_any({"#include <", "#!/", "<?php"}) ||
         (starts_with_any({"export ", "function ", "public ", "class ", "func ", "fn ", "int main",
                           "import "}) &&
          line.find_last_of("{[;") == line.size() - 1) ||
         (line.starts_with("def ") && line.ends_with("):"));
}

bool is_markdown_line(std::string_view line) {
  const bool is_table_ruler =
      line.find_first_not_of("|:- ") == kNowhere && has_any(line, {"|-", "|:", "| -", "| :", "-|"});
  const std::size_t bold = line.find("**");
  const std::size_t end = bold == kNowhere ? kNowhere : line.find("**", bold + 2);
  const bool has_bold = end != kNowhere && has_letter(line.substr(bold, end - bold)) &&
                        line[bold + 2] != ' ' && line[bold + 2] != '*' &&
                        (bold == 0 || line[bold - 1] == ' ' || line[bold - 1] == '|') &&
                        line.find(' ') != kNowhere;
  return (is_table_ruler && has_any(line, {":"})) || has_bold || line.starts_with("```") ||
         line.starts_with("~~~");
}

}  // namespace

bool starts_as_html(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  return start != kNowhere && text[start] == '<' &&
         has_any(ascii_lower_case(head_of(text).empty() ? text : head_of(text)),
                 {"<!doctype html", "<html", "<body", "<table", "<tr>", "<td>", "<pre", "<div",
                  "<p>", "<ul", "<ol", "<h1", "<h2", "<br"});
}

bool is_source_code(std::string_view text) {
  return has_line(text, [](std::string_view line) {
    return line.find_first_of("=#<{[;(") != kNowhere &&
           (assigns_a_list(line) || declares(text::trim(line)));
  });
}

/// Text may have "Words:" above a list too, but not a grid's rows as items, or keys within items.
bool is_yaml(std::string_view text) {
  bool follows_grid_key = false;
  std::size_t keys_in_items = 0;
  bool follows_keyed_item = false;
  return has_line(text, [&](std::string_view line) {
    const bool is_indented = line.starts_with(' ');
    line = text::trim(line);
    const bool is_item = line.starts_with("- ");
    const std::size_t colon = line.find(':');
    const std::string_view key =
        colon == kNowhere ? "" : line.substr(0, colon).substr(is_item ? 2 : 0);
    const bool is_key = has_letter(key) && key.find_first_of(" ,") == kNowhere;
    const std::string_view value = is_key ? text::trim(line.substr(colon + 1)) : "";
    const bool is_grid_key = is_key && names_a_grid(key);
    const bool is_told = (follows_grid_key && is_item && (line.size() < 5 || line[3] != ' ')) ||
                         (is_grid_key && (value == "|" || value == "|-" || value.starts_with('[')));
    keys_in_items += follows_keyed_item && is_indented && is_key && !is_item ? 1 : 0;
    follows_keyed_item = is_item && is_key;
    follows_grid_key = is_grid_key && value.empty();
    return is_told || keys_in_items > 1;
  });
}

Markup markup_of(std::string_view name, std::string_view text) {
  if (has_ending(name, " md markdown mdx ")) return Markup::kMarkdown;
  if (has_ending(name, " html htm xhtml ") || starts_as_html(text)) return Markup::kHtml;
  // Where a long text only looks like Markdown, reading it as text does no harm.
  if (has_ending(name, " csv tsv ") || text.size() > 16 * head_of(text).size())
    return Markup::kNone;
  const bool has_tags = has_any(head_of(text), {"</td>", "</TD>", "</pre>", "</li>", "</html>"});
  return has_tags || has_line(text, is_markdown_line) ? Markup::kMarkdown : Markup::kNone;
}

Problem refusal_of(std::string_view name, std::string_view text, Markup markup) {
  constexpr std::string_view kAdvice =
      "save the puzzle as JSON with a grid and words, or as plain text";
  if (text.starts_with("%PDF-") || text.starts_with("{\\rtf1"))
    return bad_field("this is a document in {}; copy the puzzle into a text file",
                     text[0] == '%' ? "PDF" : "RTF");
  const bool is_marked_up = markup != Markup::kNone;
  const std::string_view start = text::trim(head_of(text));
  if (has_ending(name, " xml svg ") || start.starts_with("<svg") ||
      (start.starts_with("<?xml") && !is_marked_up))
    return bad_field("this is XML, which is not read; {}", kAdvice);
  if (has_ending(name, " yaml yml ") || (!is_marked_up && is_yaml(text)))
    return bad_field("this is YAML, which is not read; convert it to JSON, as `yq -o json` does");
  if (has_ending(name,
                 " js mjs cjs jsx ts tsx vue py ipynb java kt scala c h cc cpp hpp cs go rs rb php "
                 "swift dart lua hs ex exs clj pl r sh toml ") ||
      (!is_marked_up && is_source_code(text)))
    return bad_field("this is source code, which is not read; {}", kAdvice);
  return {};
}

}  // namespace puzzlemill::importers
