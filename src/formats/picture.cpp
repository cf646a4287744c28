#include "formats/picture.hpp"

#include "formats/drawing/layout.hpp"
#include "formats/drawing/svg.hpp"
#include "jobs/kinds/word_search.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {

jobs::Needs picture_needs() {
  return {.only_kind = jobs::WordSearchHandler::kName,
          .word_search = {.cells = true, .places = true},
          .captions = true};
}

drawing::Drawing picture_of(const jobs::Job& job) {
  drawing::Subject subject;
  static_cast<void>(drawing::subject_of(job, 0, subject));  // A word search never fails there.
  if (subject.title.empty()) subject.title = text::printable(job.title());
  subject.message.clear();  // HTML draws the puzzle and its key from one layout.
  drawing::RoughRuler ruler;
  return std::move(drawing::lay_out(subject, {}, ruler).pages[0]);
}

}  // namespace puzzlemill::formats
