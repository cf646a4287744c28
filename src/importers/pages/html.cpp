#include "importers/pages/html.hpp"

#include <libxml/HTMLparser.h>
#include <libxml/parser.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <mutex>
#include <new>
#include <utility>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "importers/lines/records.hpp"

namespace puzzlemill::importers {
namespace {

using Nodes = std::vector<const xmlNode*>;

std::string_view view_of(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

/// `names` has a space before and after each.
bool is_one_of(const xmlNode* node, std::string_view names) {
  return node->type == XML_ELEMENT_NODE &&
         names.find(fmt::format(" {} ", view_of(node->name))) != std::string_view::npos;
}

std::string_view attribute_of(const xmlNode* node, std::string_view name) {
  for (const xmlAttr* one = node->properties; one != nullptr; one = one->next) {
    if (view_of(one->name) == name && one->children != nullptr)
      return view_of(one->children->content);
  }
  return "";
}

bool is_text(const xmlNode* node) {
  return node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
}

bool is_inline(const xmlNode* node) {
  return is_text(node) || is_one_of(node,
                                    " a b i u s em strong span font mark small big sub sup tt code "
                                    "kbd del ins strike input img abbr ");
}

/// The children that may show something: not comments, scripts, or blanks between tags.
Nodes shown_children(const xmlNode* node) {
  Nodes children;
  for (const xmlNode* child = node->children; child != nullptr; child = child->next) {
    if (is_text(child) ? !text::trim(view_of(child->content)).empty()
                       : child->type == XML_ELEMENT_NODE && !is_one_of(child, " script style "))
      children.push_back(child);
  }
  return children;
}

/// The text of an element that holds one short cell, however it is wrapped.
std::optional<std::string_view> cell_in(const xmlNode* node) {
  if (is_text(node) || is_one_of(node, " br hr img tr ")) return std::nullopt;
  for (int depth = 0; depth < 4; ++depth) {
    if (is_one_of(node, " input ")) return attribute_of(node, "value");
    const Nodes children = shown_children(node);
    if (children.size() != 1) return children.empty() ? std::optional("") : std::nullopt;
    node = children[0];
    if (!is_text(node)) continue;
    const std::string_view cell = text::trim(view_of(node->content));
    return cell.size() <= 16 && text::count_graphemes(cell) <= 3 ? std::optional(cell)
                                                                 : std::nullopt;
  }
  return std::nullopt;
}

/// A link to another page, and nothing else.
bool is_a_menu_item(const xmlNode* item) {
  const Nodes children = shown_children(item);
  if (children.size() != 1 || !is_one_of(children[0], " a ")) return false;
  const std::string_view target = attribute_of(children[0], "href");
  return target.size() > 1 && !target.starts_with("javascript:") &&
         target.find("wiki") == target.npos;
}

/// Lays elements out in lines, roughly as a browser does.
class PageBuilder {
 public:
  struct Line {
    std::string text;
    std::size_t number;
  };

  void add_children(const xmlNode* node) {
    const xmlNode* previous = nullptr;
    for (const xmlNode* child = node->children; child != nullptr; child = child->next) {
      // Two of these in a row are two entries, whatever keeps them apart on the screen.
      const bool are_entries = previous != nullptr && is_one_of(previous, " span a ") &&
                               is_one_of(child, " span a ") &&
                               text::count_graphemes(cell_in(child).value_or("...")) > 1;
      if (are_entries && !is_preformatted_) line_ = std::string(text::trim_end(line_)) + ", ";
      add(child);
      if (!is_text(child) || !text::trim(view_of(child->content)).empty()) previous = child;
    }
  }

  std::vector<Line> finish() {
    end_line();
    return std::move(lines_);
  }

 private:
  void add(const xmlNode* node) {
    if (is_text(node)) return add_text(view_of(node->content));
    if (node->type != XML_ELEMENT_NODE ||
        is_one_of(node, " head script style nav footer select svg template noscript "))
      return;
    number_ = std::max<std::size_t>(number_, node->line);
    if (is_one_of(node, " br ")) return end_line(true);
    if (is_one_of(node, " tr ")) return add_table_row(node);
    if (is_one_of(node, " li ") && is_a_menu_item(node)) return;
    if (!is_preformatted_ && add_cells(node)) return;
    if (is_inline(node)) return add_children(node);
    const bool is_heading = is_one_of(node, " h1 h2 h3 h4 h5 h6 caption summary legend ");
    const bool is_preformatted = is_one_of(node, " pre textarea xmp ");
    const bool stands_apart =
        is_heading || is_preformatted ||
        is_one_of(node, " p table ul ol dl hr section blockquote ") ||
        (!is_one_of(node, " li tbody thead tfoot ") && shown_children(node).size() > 2 &&
         !is_inline(shown_children(node)[0]));
    stands_apart ? end_paragraph() : end_line();
    if (is_heading) marker_ = "# ";
    if (is_one_of(node, " li ")) marker_ = "- ";
    if (is_one_of(node, " dd ")) return;
    const bool was_preformatted =
        std::exchange(is_preformatted_, is_preformatted_ || is_preformatted);
    add_children(node);
    stands_apart ? end_paragraph() : end_line();
    is_preformatted_ = was_preformatted;
    marker_ = {};
  }

  void add_text(std::string_view text) {
    for (const char byte : text) {
      if (line_.empty()) line_number_ = number_;
      if (byte == '\n') ++number_;
      if (is_preformatted_) {
        byte == '\n' ? end_line(true) : byte == '\r' ? void() : line_.push_back(byte);
      } else if (std::string_view(" \t\r\n\f").find(byte) == std::string_view::npos) {
        line_ += byte;
      } else if (!line_.empty() && line_.back() != ' ') {
        line_ += ' ';
      }
    }
  }

  void add_row(const Views& cells) {
    end_line();
    lines_.push_back({join(cells, "\t", as_field), number_});
  }

  /// Elements that hold a letter each are a row or, where a style sheet wraps them, a square.
  bool add_cells(const xmlNode* node) {
    Views cells;
    std::size_t singles = 0;
    for (const xmlNode* child : shown_children(node)) {
      const auto cell = cell_in(child);
      if (!cell) return false;
      singles += text::count_graphemes(cells.emplace_back(*cell)) == 1 ? 1 : 0;
    }
    const auto filled = cells.size() - static_cast<std::size_t>(std::ranges::count(cells, ""));
    if (cells.size() < 3 || 2 * singles <= filled) return false;
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(cells.size())));
    const auto is_twin = [&](const xmlNode* other) {
      return other != nullptr && xmlChildElementCount(const_cast<xmlNode*>(other)) == cells.size();
    };
    auto* const own = const_cast<xmlNode*>(node);
    const bool is_square = side * side == cells.size() && !is_twin(xmlNextElementSibling(own)) &&
                           !is_twin(xmlPreviousElementSibling(own));
    if (!is_square) return add_row(cells), true;
    end_paragraph();
    for (auto row = cells.begin(); row != cells.end(); row += static_cast<std::ptrdiff_t>(side))
      add_row({row, row + static_cast<std::ptrdiff_t>(side)});
    end_paragraph();
    return true;
  }

  /// A table may also just place things side by side, and those then come one after another.
  void add_table_row(const xmlNode* row) {
    std::vector<std::vector<Line>> cells;
    for (const xmlNode* child : shown_children(row)) {
      PageBuilder cell;
      cell.number_ = number_;
      const auto letter = cell_in(child);
      letter ? cell.add_text(*letter) : is_text(child) ? cell.add(child) : cell.add_children(child);
      cells.push_back(cell.finish());
    }
    const auto long_cells =
        std::ranges::count_if(cells, [](auto& lines) { return lines.size() > 2; });
    if (long_cells > 0 && (cells.size() < 4 || 2 * long_cells > std::ssize(cells))) {
      for (std::vector<Line>& lines : cells) {
        end_paragraph();
        std::ranges::move(lines, std::back_inserter(lines_));
      }
      return end_paragraph();
    }
    Strings texts;
    for (const std::vector<Line>& lines : cells) {
      texts.emplace_back(text::trim(join(lines, "\n", [](const Line& line) {
        return std::string_view(line.text).substr(line.text.starts_with("- ") ? 2 : 0);
      })));
    }
    add_row({texts.begin(), texts.end()});
  }

  void end_line(bool even_if_empty = false) {
    if (text::trim(line_).empty() && !even_if_empty) return line_.clear();
    if (line_.empty()) line_number_ = number_;
    lines_.push_back(
        {std::string(std::exchange(marker_, {})) + std::exchange(line_, {}), line_number_});
  }

  void end_paragraph() {
    end_line();
    if (!lines_.empty() && !lines_.back().text.empty())
      lines_.push_back({"", lines_.back().number});
  }

  std::vector<Line> lines_;
  std::string line_;
  std::string_view marker_;
  std::size_t line_number_ = 1;
  std::size_t number_ = 1;  ///< Of the source, where the layout has got to.
  bool is_preformatted_ = false;
};

/// The layout recurses, so it must not meet a page of tags that are never closed.
bool is_too_deep(const xmlNode* node, std::size_t levels) {
  for (const xmlNode* child = node->children; child != nullptr; child = child->next) {
    if (child->type == XML_ELEMENT_NODE && (levels == 0 || is_too_deep(child, levels - 1)))
      return true;
  }
  return false;
}

}  // namespace

Problem read_html(std::string_view html, Page& page, std::size_t first_line) {
  constexpr std::size_t kDeepest = 250;
  if (html.size() > limits::kJobBytes) return too_large("the web page is longer than 64 MiB");
  static std::once_flag once;
  std::call_once(once, xmlInitParser);
  constexpr int kOptions = HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                           HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE;
  const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
      htmlReadMemory(html.data(), static_cast<int>(html.size()), nullptr, "UTF-8", kOptions),
      xmlFreeDoc);
  PageBuilder layout;
  for (const xmlNode* root = document ? document->children : nullptr; root != nullptr;
       root = root->next) {
    if (root->type != XML_ELEMENT_NODE) continue;
    if (is_too_deep(root, kDeepest))
      return too_large("the web page has over {} levels of tags", kDeepest);
    layout.add_children(root);
  }
  page.end_paragraph();
  for (const auto& [text, number] : layout.finish()) page.add(text, first_line - 1 + number);
  page.end_paragraph();
  return {};
}

}  // namespace puzzlemill::importers
