#include <algorithm>

#include "formats/drawing/labels.hpp"
#include "formats/print/key_spool.hpp"
#include "formats/print/printer.hpp"

namespace puzzlemill::print {
namespace {

using drawing::Anchor;
using drawing::Drawing;
using drawing::Point;
using drawing::Size;

constexpr float kLargePrint = 16;
constexpr float kSmallestPrint = 4;

/// Where things go on the paper.
class Pages {
 public:
  explicit Pages(const Options& options) : paper_(options.paper) {
    // Half an inch, and a quarter more where the page is bound.
    margin_ = std::min(36.0F, std::min(paper_.width, paper_.height) / 11);
    const std::size_t keys = std::max<std::size_t>(options.keys_a_page, 1);
    key_columns_ = keys < 4 ? 1 : 2;
    key_rows_ = keys / key_columns_;
    if (paper_.width > paper_.height) std::swap(key_columns_, key_rows_);
  }

  [[nodiscard]] Size room() const {
    return {paper_.width - 2.5F * margin_, paper_.height - 2.5F * margin_};
  }
  /// Odd pages lie on the right, so they are bound at their left.
  [[nodiscard]] Point corner(std::uint64_t page) const {
    return {page % 2 == 1 ? 1.5F * margin_ : margin_, margin_};
  }
  /// From the corner.
  [[nodiscard]] Point number_place() const {
    return {room().width / 2, room().height + 0.65F * margin_};
  }

  [[nodiscard]] float heading_size() const { return margin_ / 2.25F; }
  [[nodiscard]] Size key_room() const {
    return {(room().width + gap()) / static_cast<float>(key_columns_) - gap(),
            (room().height - margin_ + gap()) / static_cast<float>(key_rows_) - gap()};
  }
  [[nodiscard]] Point key_corner(std::uint64_t page, std::size_t place) const {
    const std::size_t row = place / key_columns_;
    const std::size_t column = place % key_columns_;
    return {corner(page).x + static_cast<float>(column) * (key_room().width + gap()),
            corner(page).y + margin_ + static_cast<float>(row) * (key_room().height + gap())};
  }

 private:
  [[nodiscard]] float gap() const { return margin_ / 2; }

  Size paper_;
  float margin_;
  std::size_t key_columns_;
  std::size_t key_rows_;
};

drawing::Style page_style(const Options& options, const Pages& pages) {
  const bool is_large = options.is_large_print;
  const float scale = std::clamp(pages.room().width / 440, 0.8F, 1.0F);
  return {.page = pages.room(),
          .list = options.list,
          .shows_answers = options.is_solved,
          .has_name_line = options.has_name_line,
          .title_size = (is_large ? 28 : 24) * scale,
          .list_size = is_large ? 18 : 13 * scale,
          .least_list_size = is_large ? kLargePrint : 8,
          .least_letter_size = is_large ? kLargePrint : 0,
          .largest_cell = 54,
          .letter_share = is_large ? 0.76F : 0.62F};
}

drawing::Style key_style(const Options& options, const Pages& pages) {
  const float size =
      std::clamp(pages.key_room().width / 22, 7.0F, options.is_large_print ? kLargePrint : 13);
  return {.page = pages.key_room(),
          .list = options.list,
          .is_a_key = true,
          .title_size = size,
          .list_size = 0.8F * size,
          .least_list_size = options.is_large_print ? 0.8F * size : 5,
          .largest_cell = 32,
          .letter_share = 0.6F};
}

/// A page for each puzzle, and then the keys.
class Book final : public Printer {
 public:
  Book(const Options& options, io::Sink& sink)
      : options_(options),
        pages_(options),
        sink_(sink),
        painter_(drawing::make_painter(options.font)) {
    sink.begin_document();
    painter_->begin_pdf(options.paper);
  }

  Problem draw(const drawing::Subject& subject, drawing::Painter& painter,
               Printed& printed) const override {
    printed.puzzle = lay_out(subject, page_style_, painter);
    const bool has_answer = !subject.game || !subject.game->word.empty();
    if (options_.keys_a_page == 0 || !has_answer) return {};
    printed.key = lay_out(subject, key_style_, painter);
    // These are drawn later, when a letter that is missing could no longer fail the job.
    const drawing::Labels& labels = drawing::labels_in(subject.language);
    painter.width_of(labels.answers, {1, true});
    painter.width_of(labels.page, {1});
    return {};
  }

  void add(const Printed& printed) override {
    if (printed.has_failed) return;
    const float least = options_.is_large_print ? kLargePrint : kSmallestPrint;
    if (printed.puzzle.letter_size < least && ++small_grids_ == 1) first_small_page_ = page_;
    for (Drawing key : printed.key.pages) {
      key.add_text(fmt::format(fmt::runtime(drawing::labels_in(key.language).page), page_),
                   printed.key.title_end, {0.85F * key_style_.title_size}, Anchor::kRight);
      keys_.add(key);
    }
    for (const Drawing& page : printed.puzzle.pages) {
      language_ = page.language;
      painter_->add_to_page(page, pages_.corner(page_));
      end_page();
    }
  }

  std::string finish() override {
    if (page_ == 1) return "";
    std::size_t place = 0;
    keys_.for_each([&](const Drawing& key) {
      if (place == 0) add_heading(key.language);
      painter_->add_to_page(key, pages_.key_corner(page_, place));
      place = (place + 1) % options_.keys_a_page;
      if (place == 0) end_page();
    });
    if (place > 0) end_page();
    sink_.write(painter_->end_pdf());
    sink_.end_document();
    if (small_grids_ == 0) return "";
    return fmt::format("to fit the paper, {} got letters of under {} points, first on page {}",
                       counted(small_grids_, "grid"),
                       options_.is_large_print ? kLargePrint : kSmallestPrint, first_small_page_);
  }

 private:
  void add_heading(const std::string& language) {
    Drawing heading = {pages_.room(), language, {}, {}, {}};
    heading.add_text(drawing::labels_in(language).answers,
                     {pages_.room().width / 2, pages_.heading_size()},
                     {pages_.heading_size(), true}, Anchor::kMiddle);
    painter_->add_to_page(heading, pages_.corner(page_));
    language_ = language;
  }

  void end_page() {
    Drawing number = {pages_.room(), language_, {}, {}, {}};
    number.add_text(std::to_string(page_), pages_.number_place(),
                    {options_.is_large_print ? 14.0F : 10.0F}, Anchor::kMiddle);
    painter_->add_to_page(number, pages_.corner(page_++));
    sink_.write(painter_->end_page());
  }

  const Options& options_;
  Pages pages_;
  drawing::Style page_style_ = page_style(options_, pages_);
  drawing::Style key_style_ = key_style(options_, pages_);
  io::Sink& sink_;
  std::unique_ptr<drawing::Painter> painter_;
  KeySpool keys_;
  std::uint64_t page_ = 1;
  std::string language_;  ///< Of the page in hand.
  std::uint64_t small_grids_ = 0;
  std::uint64_t first_small_page_ = 0;
};

}  // namespace

std::unique_ptr<Printer> open_book(const Options& options, io::Sink& sink) {
  return std::make_unique<Book>(options, sink);
}

}  // namespace puzzlemill::print
