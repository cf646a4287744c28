#include "formats/drawing/layout.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/job_loader.hpp"
#include "formats/drawing/svg.hpp"
#include "formats/picture.hpp"
#include "support/jobs.hpp"

namespace puzzlemill::test {
namespace {

using drawing::Mark;

/// All the texts of some pages, if each lies within its page, and else what does not.
std::string texts_within(const drawing::Layout& layout) {
  constexpr float kSlack = 0.5F;
  std::string texts;
  for (const drawing::Drawing& page : layout.pages) {
    for (const Mark& mark : page.marks) {
      const std::string_view text = page.text_of(mark);
      const float width = drawing::RoughRuler().width_of(text, mark.font);
      for (const auto [x, y] : page.points_of(mark)) {
        const float left = x - width * static_cast<float>(mark.anchor) / 2;
        if (left < -kSlack || left + width > page.size.width + kSlack ||
            y - 0.7F * mark.font.size < -kSlack || y > page.size.height + kSlack)
          return concat("outside: ", text);
      }
      texts += text;
    }
  }
  std::erase(texts, ' ');
  return texts;
}

RC_GTEST_PROP(Layout, NothingRunsOffAPageOrIsLeftOut, ()) {
  const auto number = [](int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
  };
  const auto phrase = [&](int most_words) {
    std::string text;
    for (int left = number(1, most_words); left > 0; --left)
      text += std::string(number(1, number(0, 19) == 0 ? 150 : 10), 'q') + (left > 1 ? " " : "");
    return text;
  };
  std::vector<std::string> words(number(1, number(0, 3) == 0 ? 300 : 25));
  for (std::string& word : words) word = phrase(1);
  jobs::Captions captions = {std::string(number(0, number(0, 3) == 0 ? 400 : 30), 'T'), {}, {}, ""};
  for (std::size_t left = words.size(); left > 0; --left) captions.clues.push_back(phrase(12));
  captions.message = std::string(number(0, 1) * number(1, 90), 'm');
  const std::vector<std::string> rows(number(1, 60), std::string(number(1, 60), 'X'));

  const engine::Settings settings;
  engine::JobLoader loader(settings);
  const Buffer text(concat(R"({"grid":[")", join(rows, R"(",")"), R"("],"words":[")",
                           join(words, R"(",")"), R"("]})"));
  jobs::Job& job = loader.load(text.view(), json::Flaw::kNone);
  jobs::Tally tally;
  compute(job, formats::picture_needs(), tally);
  job.captions = &captions;
  drawing::Subject subject;
  RC_ASSERT(!job.problem && !drawing::subject_of(job, 0, subject));
  subject.runs_leftwards = number(0, 1) == 1;

  drawing::Style style = {
      .list = *rc::gen::element(drawing::ListKind::kWords, drawing::ListKind::kClues),
      .shows_answers = number(0, 1) == 1,
      .least_list_size = 8};
  if (number(0, 4) > 0) {
    style.page = {static_cast<float>(number(220, 900)), static_cast<float>(number(220, 900))};
    style.is_a_key = number(0, 3) == 0;
    style.has_name_line = !style.is_a_key;
  }
  drawing::RoughRuler ruler;
  const drawing::Layout layout = lay_out(subject, style, ruler);
  const std::string texts = texts_within(layout);
  RC_ASSERT(!texts.starts_with("outside"));
  RC_ASSERT(std::ranges::count(texts, 'X') == std::ssize(join(rows, "")));
  const std::string listed =
      join(style.list == drawing::ListKind::kClues && !style.is_a_key ? captions.clues : words, "");
  RC_ASSERT(std::ranges::count(texts, 'q') == std::ranges::count(listed, 'q'));
}

TEST(Layout, PicturesShowATitleOrElseTheId) {
  for (const char* format : {"svg", "html"}) {
    const std::string picture = answer(R"({"id":"one","Title":"<A>","grid":["AB"],"words":["ab"]})"
                                       "\n"
                                       R"({"id":"two","title":[1],"grid":["AB"],"words":["ab"]})",
                                       {}, 1, format);
    EXPECT_THAT(picture, testing::AllOf(HasSubstr(">&lt;A&gt;<"), Not(HasSubstr(">one<")),
                                        HasSubstr(">two<")));
  }
}

}  // namespace
}  // namespace puzzlemill::test
