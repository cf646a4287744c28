#include "formats/drawing/layout.hpp"

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "formats/drawing/columns.hpp"
#include "formats/drawing/figures.hpp"
#include "formats/drawing/labels.hpp"
#include "formats/drawing/wrap.hpp"
#include "text/characters.hpp"
#include "text/fold.hpp"

namespace puzzlemill::drawing {
namespace {

constexpr float kPictureMargin = 20;

std::vector<ListItem> items_of_game(const Subject::Game& game, const Style& style) {
  std::vector<ListItem> items;
  if (!game.wrong.empty() && style.list != ListKind::kNone) items.push_back({"", game.wrong});
  if (!game.word.empty() && style.shows_answers) items.push_back({"", "“" + game.word + "”"});
  return items;
}

/// A key has only what the puzzle's page does not tell.
std::vector<ListItem> items_of(const Subject& subject, const Style& style) {
  if (subject.game) return items_of_game(*subject.game, style);
  std::vector<ListItem> items;
  for (std::size_t at = 0; at < subject.words.size(); ++at) {
    const Subject::Word& word = subject.words[at];
    if (word.is_secret) {
      if (style.shows_answers) items.push_back({"+", word.spelling});
    } else if (style.list == ListKind::kClues) {
      const bool gives_word = style.is_a_key || word.clue.empty();
      // The length is that of its match, since a cell may hold several letters.
      const std::string length =
          word.matches.empty() ? "" : fmt::format("\u00A0({})", word.matches[0].length);
      items.push_back({fmt::format(fmt::runtime(subject.runs_leftwards ? ".{}" : "{}."), at + 1),
                       gives_word ? word.spelling : word.clue + length});
    } else if (style.is_a_key ? word.matches.empty() : style.list == ListKind::kWords) {
      const bool has_dot = style.shows_answers && !style.page;
      items.push_back({"", word.spelling,
                       has_dot ? std::optional(colour_of_word(at)) : std::nullopt,
                       style.shows_answers && word.matches.empty()});
    }
  }
  if (style.shows_answers && !subject.message.empty())
    items.push_back({"", fmt::format("“{}”", subject.message)});
  return items;
}

/// One for each cell that the message takes, with a wide gap between its words.
std::string blanks_for(std::string_view message) {
  std::vector<std::string> words;
  for (const std::string_view word : split(message, ' ')) {
    const std::vector<std::string_view> blanks(text::count_graphemes(text::folded(word)), "__");
    if (!blanks.empty()) words.push_back("\u00A0" + join(blanks, "\u00A0") + "\u00A0");
  }
  return join(words, "  ");
}

class Composer {
 public:
  Composer(const Subject& subject, const Style& style, Ruler& ruler)
      : subject_(subject),
        style_(style),
        ruler_(ruler),
        items_(items_of(subject, style)),
        cells_(subject.game ? cells_of_game(*subject.game) : cells_of_grid(subject)) {}

  Layout picture() {
    const float cell = style_.largest_cell;
    const Font font = {subject_.game ? roomy_list_size() : style_.list_size};
    // A small grid does not squeeze its title and its list.
    float text_width = whole_width_of(subject_.title, {style_.title_size, true}, ruler_);
    for (const ListItem& item : items_)
      text_width = std::max(text_width, whole_width_of(item.text, font, ruler_) + 3 * font.size);
    width_ = std::ceil(std::max(cells_.width * cell, std::min(text_width, 12 * cell)));
    begin_page();
    draw_title();
    draw_figure(cell);
    Columns list = list_at(font.size);
    if (!list.is_drawn()) y_ += font.size;
    const float height = list.height();
    list.draw({left_, y_}, height, page());
    page().size = {width_ + 2 * left_, std::ceil(y_ + height + kPictureMargin)};
    return std::move(layout_);
  }

  Layout pages() {
    Size room = *style_.page;
    width_ = room.width;
    begin_page();
    room.height -= draw_blanks_for_message();
    if (style_.has_name_line) draw_name_line();
    style_.is_a_key ? void(y_ += key_title_height()) : draw_title();
    const float widest_cell = std::min(style_.largest_cell, width_ / cells_.width);
    const auto cell_above = [&](float height) {
      return std::min(widest_cell, (room.height - y_ - height) / cells_.height);
    };
    const float least_cell =
        std::min(cell_above(0), style_.least_letter_size / style_.letter_share);
    // The list gives way until the grid's letters are as large as its own, or as they can be.
    const auto cell_for = [&](float size) {
      return std::max(least_cell, std::min(0.85F * cell_above(0), size / style_.letter_share));
    };
    float size = roomy_list_size();
    Columns list = list_at(size);
    const auto list_height = [&] { return list.is_drawn() ? 0 : list.height() + size; };
    if (cell_above(list_height()) < widest_cell && !subject_.game)
      list = list_at(size = style_.list_size);
    while (cell_above(list_height()) < cell_for(size) && size > style_.least_list_size)
      list = list_at(size = std::max(size - 1, style_.least_list_size));
    const bool is_whole = cell_above(list_height()) >= std::max(0.85F * cell_for(size), least_cell);
    if (!is_whole) list = list_at(size = style_.list_size);
    const float cell = cell_above(is_whole ? list_height() : 0);

    if (style_.is_a_key) draw_key_title(cell);
    const float spare = is_whole ? room.height - y_ - cell * cells_.height - list_height() : 0;
    const float air = style_.is_a_key ? 0 : std::min(spare / 4, 2 * size);
    y_ += air;
    draw_figure(cell);
    y_ += size + air / 2;
    // A list that needs another page starts there, unless a good part of it fits below the grid.
    if (is_whole || room.height - y_ > 6 * size)
      list.draw({0, y_}, is_whole ? list.height() : room.height - y_, page());
    draw_on_further_pages(list, cell);
    return std::move(layout_);
  }

 private:
  Drawing& page() { return layout_.pages.back(); }

  void begin_page() {
    layout_.pages.push_back({style_.page.value_or(Size()), subject_.language, {}, {}, {}});
    left_ = y_ = style_.page ? 0 : kPictureMargin;
  }

  /// For a list that takes no room from the grid, and for the wrong guesses of a game.
  [[nodiscard]] float roomy_list_size() const {
    return style_.list_size * (subject_.game ? 1.6F : style_.is_a_key ? 1 : 1.25F);
  }

  Columns list_at(float size) { return {items_, {size}, width_, subject_.runs_leftwards, ruler_}; }

  [[nodiscard]] std::string_view title() const {
    if (!subject_.title.empty() || !style_.page) return subject_.title;
    const Labels& labels = labels_in(subject_.language);
    return subject_.game ? labels.hangman : labels.word_search;
  }

  /// A long one gets smaller, then more lines, and at last is cut short.
  std::vector<std::string> title_lines(Font& font, float width, std::size_t most_lines) {
    const float whole = whole_width_of(title(), font, ruler_);
    if (whole > width) font.size *= std::max(0.7F, 0.999F * width / whole);
    auto lines = wrap(title(), font, width, ruler_);
    if (lines.size() <= most_lines) return {lines.begin(), lines.end()};
    lines = wrap(title(), font, width - ruler_.width_of("…", font), ruler_);
    std::vector<std::string> kept(lines.begin(), lines.begin() + static_cast<int>(most_lines));
    kept.back() += "…";
    return kept;
  }

  void draw_title() {
    if (title().empty()) return;
    Font font = {style_.title_size, true};
    for (const std::string& line : title_lines(font, width_, 3)) {
      page().add_text(line, {left_ + width_ / 2, y_ + font.size}, font, Anchor::kMiddle);
      y_ += 1.35F * font.size;
    }
    y_ += 0.5F * style_.title_size;
  }

  [[nodiscard]] float key_title_height() const { return 1.6F * style_.title_size; }

  /// It is as wide as the grid, and the page number is at its other end.
  void draw_key_title(float cell) {
    Font font = {style_.title_size, true};
    const float width = std::clamp(cell * cells_.width, std::min(width_, 14 * font.size), width_);
    const float left = (width_ - width) / 2;
    layout_.title_end = {left + width, font.size};
    const std::string line = title_lines(font, width - 4 * font.size, 1)[0];
    page().add_text(line, {left, layout_.title_end.y}, font);
  }

  void draw_name_line() {
    const std::string_view label = labels_in(subject_.language).name;
    const Font font = {std::min(style_.list_size, 14.0F)};
    const auto from_start = [&](float x) { return subject_.runs_leftwards ? width_ - x : x; };
    const float start = ruler_.width_of(label, font) + font.size / 2;
    y_ += font.size;
    page().add_text(label, {from_start(0), y_}, font,
                    subject_.runs_leftwards ? Anchor::kRight : Anchor::kLeft);
    page().add(
        {.kind = Mark::kLines, .stroke = 0.5F},
        {{from_start(start), y_ + 1}, {from_start(std::max(start, 0.55F * width_)), y_ + 1}});
    y_ += 1.3F * font.size;
  }

  void draw_figure(float cell) {
    const FigurePlace place = {{left_ + (width_ - cell * cells_.width) / 2, y_}, cell};
    subject_.game ? draw_game(subject_, place, ruler_, page())
                  : draw_grid(subject_, style_, place, ruler_, page());
    layout_.letter_size = cell * (subject_.game ? 0.85F : style_.letter_share);
    y_ += cell * cells_.height;
  }

  void draw_on_further_pages(Columns& list, float cell) {
    while (!list.is_drawn()) {
      begin_page();
      style_.is_a_key ? draw_key_title(cell) : draw_title();
      if (style_.is_a_key) y_ += key_title_height();
      list.draw({0, y_}, std::max(style_.page->height - y_, 2 * style_.list_size), page());
    }
  }

  /// At the foot of the page, unless they would crowd it. Returns their height.
  float draw_blanks_for_message() {
    if (style_.shows_answers) return 0;
    const Font font = {1.3F * style_.list_size};
    const std::string blanks = blanks_for(subject_.message);
    const auto lines = wrap(blanks, font, width_, ruler_);
    const float line_height = 1.7F * font.size;
    const float height = static_cast<float>(lines.size()) * line_height;
    if (blanks.empty() || height > style_.page->height / 4) return 0;
    for (float y = style_.page->height - height - font.size / 4;
         const std::string_view line : lines)
      page().add_text(line, {width_ / 2, y += line_height}, font, Anchor::kMiddle);
    return height;
  }

  const Subject& subject_;
  const Style& style_;
  Ruler& ruler_;
  std::vector<ListItem> items_;
  Size cells_;
  Layout layout_;
  float left_ = 0;
  float width_ = 0;
  float y_ = 0;
};

}  // namespace

Layout lay_out(const Subject& subject, const Style& style, Ruler& ruler) {
  Composer composer(subject, style, ruler);
  return style.page ? composer.pages() : composer.picture();
}

}  // namespace puzzlemill::drawing
