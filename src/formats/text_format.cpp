#include "formats/format.hpp"
#include "formats/hangman_report.hpp"
#include "formats/json/result_writer.hpp"
#include "formats/json/write_fields.hpp"
#include "formats/puzzle_report.hpp"
#include "jobs/kinds.hpp"
#include "jobs/kinds/hangman.hpp"
#include "jobs/kinds/hangman_hint.hpp"
#include "jobs/kinds/hangman_play.hpp"
#include "jobs/kinds/story.hpp"
#include "jobs/kinds/word_search_grade.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {
namespace {

/// For a kind that has no report of its own.
void list_fields(const jobs::Handler& handler, Buffer& out) {
  out.append('\n');
  for (const jobs::ResultField& field : handler.result_fields) {
    if (field.is_absent()) continue;
    Buffer value;
    json::append_value(field.value, value);
    out.print("  ", field.name.view(), ": ", text::printable(value.view()), '\n');
  }
}

void write_result(const jobs::Job& job, bool colour, Buffer& out) {
  const jobs::Handler* handler = job.handler;
  if (const auto* puzzle = dynamic_cast<const jobs::WordSearchHandler*>(handler)) {
    report_puzzle(puzzle->request, puzzle->result, puzzle->measures, job.passed_over, colour, out);
  } else if (const auto* graded = dynamic_cast<const jobs::WordSearchGradeHandler*>(handler)) {
    report_grade(graded->result, out);
  } else if (const auto* game = dynamic_cast<const jobs::HangmanHandler*>(handler)) {
    report_game(game->result, out);
  } else if (const auto* hint = dynamic_cast<const jobs::HangmanHintHandler*>(handler)) {
    report_hint(hint->result, out);
  } else if (const auto* play = dynamic_cast<const jobs::HangmanPlayHandler*>(handler)) {
    report_played_game(play->result, out);
  } else if (const auto* story = dynamic_cast<const jobs::StoryHandler*>(handler)) {
    out.print("seed ", story->result.seed, ", index ", story->result.index, '\n',
              text::printable_lines(story->result.text), '\n');
    for (const story::Label& label : story->result.labels)
      out.print("  ", text::printable(label.rule), ": ", label.start, " to ", label.end, '\n');
  } else {
    list_fields(*handler, out);
  }
}

class TextWriter final : public Writer {
 public:
  explicit TextWriter(const Destination& destination) : colour_(destination.takes_colour) {}

  void add(const jobs::Job& job) override {
    bytes.append(job.handler == nullptr ? "job" : jobs::kinds()[job.kind].name);
    if (const std::string title = job.title(); !title.empty())
      bytes.print(' ', text::printable(title));
    bytes.append(": ");
    if (job.has_result()) write_result(job, colour_, bytes);
    if (job.problem) bytes.print(job.error(), '\n');
    for (const jobs::KeptField& field : job.kept) {
      Buffer kept;
      json::append_kept(field, kept);
      bytes.print(text::printable(kept.view().substr(1)), '\n');
    }
    bytes.append('\n');
  }

 private:
  bool colour_;
};

}  // namespace

Format text_format() {
  return {"text",
          "results for people",
          {.word_search = {.cells = true, .near_misses = true}},
          open_concatenated<TextWriter>};
}

}  // namespace puzzlemill::formats
