#include "importers/pages/markdown.hpp"

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <memory>
#include <mutex>

#include "base/strings.hpp"
#include "importers/file_form.hpp"
#include "importers/lines/records.hpp"
#include "importers/pages/html.hpp"

// In conda-forge's package, the header that declares this includes a file that is not there.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

namespace puzzlemill::importers {
namespace {

template <class Visit>
void for_each_event(cmark_node* root, Visit visit) {
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(root),
                                                                     cmark_iter_free);
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* const node = cmark_iter_get_node(walk.get());
    if (cmark_iter_get_event_type(walk.get()) != CMARK_EVENT_ENTER) continue;
    // Having seen to a node's children, the visitor passes over them.
    if (visit(node) && cmark_node_first_child(node) != nullptr)
      cmark_iter_reset(walk.get(), node, CMARK_EVENT_EXIT);
  }
}

std::size_t first_line_of(cmark_node* node) {
  return static_cast<std::size_t>(std::max(cmark_node_get_start_line(node), 1));
}

/// Without emphasis, links' targets, pictures and tags.
std::string text_of(cmark_node* block) {
  std::string text;
  for_each_event(block, [&](cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE) text += cmark_node_get_literal(node);
    const bool is_break_tag = type == CMARK_NODE_HTML_INLINE &&
                              ascii_lower_case(cmark_node_get_literal(node)).starts_with("<br");
    const bool is_break =
        type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK || is_break_tag;
    if (is_break && !text.ends_with('\n')) text += '\n';
    return type == CMARK_NODE_IMAGE;
  });
  return text;
}

class Converter {
 public:
  Converter(std::string_view markdown, Page& page) : page_(page) {
    for_each_line(markdown, [&](std::string_view line) { source_.push_back(line); });
  }

  Problem convert(cmark_node* document) {
    for_each_event(document, [&](cmark_node* node) { return add(node); });
    end_html();
    return std::move(problem_);
  }

 private:
  /// Returns whether that took care of its children.
  bool add(cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    const std::size_t line = first_line_of(node);
    if (type == CMARK_NODE_HTML_BLOCK) return add_html(node), true;
    end_html();
    const bool is_top = cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_DOCUMENT;
    const bool touches =
        line > 1 && line - 2 < source_.size() && !text::trim(source_[line - 2]).empty();
    if (is_top && (!touches || type != CMARK_NODE_LIST)) page_.end_paragraph();
    if (type == CMARK_NODE_ITEM) marker_ = "- ";
    if (type == CMARK_NODE_CODE_BLOCK) add_code(node);
    if (type == CMARK_NODE_HEADING || type == CMARK_NODE_PARAGRAPH) return add_prose(node), true;
    if (std::string_view(cmark_node_get_type_string(node)) == "table") return add_table(node), true;
    return false;
  }

  /// An empty line ends a block of HTML, but not its table.
  void add_html(cmark_node* node) {
    if (html_.empty()) html_line_ = html_end_ = first_line_of(node);
    const std::string_view html = cmark_node_get_literal(node);
    html_.append(first_line_of(node) - std::min(html_end_, first_line_of(node)), '\n').append(html);
    html_end_ = first_line_of(node) + static_cast<std::size_t>(std::ranges::count(html, '\n'));
  }

  void end_html() {
    if (!html_.empty() && !problem_) problem_ = read_html(html_, page_, html_line_);
    html_.clear();
  }

  void add_lines(std::string_view text, std::size_t number) {
    for_each_line(text, [&](std::string_view line) {
      page_.add(std::string(std::exchange(marker_, {})).append(line), number++);
    });
  }

  void add_code(cmark_node* node) {
    int fence_size = 0;
    int offset = 0;
    char mark = 0;
    const bool is_fenced = cmark_node_get_fenced(node, &fence_size, &offset, &mark) != 0;
    const std::string_view code = cmark_node_get_literal(node);
    marker_ = {};
    page_.end_paragraph();
    add_lines(is_source_code(code) || is_yaml(code) ? "{ source code }" : code,
              first_line_of(node) + (is_fenced ? 1 : 0));
    page_.end_paragraph();
  }

  void add_prose(cmark_node* node) {
    const std::size_t first = first_line_of(node);
    const std::string text = text_of(node);
    const auto count = static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
    if (cmark_node_get_type(node) == CMARK_NODE_HEADING && count == 1) marker_ = "# ";
    // In a grid, stars and underscores are holes, and the blanks before a row give it a shape.
    const Lines own = Lines(source_).subspan(std::min(first - 1, source_.size()));
    const bool is_as_typed =
        count > 1 && marker_.empty() && own.size() >= count &&
        cmark_node_get_start_column(node) <= 4 &&
        (std::ranges::all_of(
             own.first(count),
             [](auto line) { return line.find_first_of("*_`[<&\\>") == line.npos; }) ||
         std::ranges::all_of(own.first(count), [&](auto line) {
           return line.size() == own[0].size() && line.find("**") == line.npos &&
                  line.find_first_of("`[<&\\>") == line.npos;
         }));
    if (!is_as_typed) return add_lines(text, first);
    for (std::size_t line = 0; line < count; ++line) page_.add_view(own[line], first + line);
  }

  void add_table(cmark_node* table) {
    page_.end_paragraph();
    for (cmark_node* row = cmark_node_first_child(table); row != nullptr;
         row = cmark_node_next(row)) {
      Strings cells;
      for (cmark_node* cell = cmark_node_first_child(row); cell != nullptr;
           cell = cmark_node_next(cell))
        cells.push_back(text_of(cell));
      const bool is_empty_header =
          cmark_node_previous(row) == nullptr && std::ranges::all_of(cells, is_ornament);
      if (!is_empty_header) page_.add(join(cells, "\t", as_field), first_line_of(row));
    }
    page_.end_paragraph();
  }

  Page& page_;
  Views source_;
  std::string_view marker_;
  std::string html_;
  std::size_t html_line_ = 0;
  std::size_t html_end_ = 0;
  Problem problem_;
};

}  // namespace

Problem read_markdown(std::string_view markdown, Page& page) {
  // The extensions keep their state in globals.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
  for (const char* extension : {"table", "strikethrough", "tasklist"})
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(extension));
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parser_finish(parser.get()), cmark_node_free);
  return Converter(markdown, page).convert(document.get());
}

}  // namespace puzzlemill::importers
