#include "formats/story_corpus.hpp"

#include "jobs/kinds.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {

CorpusWriter::CorpusWriter(Form form, std::uint64_t seed, std::uint64_t first_index)
    : form_(form), first_index_(first_index) {
  id_.print(seed, '-');
  seed_size_ = id_.size();
  job_.handler = &handler_;
  job_.kind = jobs::kind_named(jobs::StoryHandler::kName);
}

void CorpusWriter::write(const story::Story& story, io::Part& part) {
  if (form_ == Form::kResults) {
    id_.truncate(seed_size_);
    id_.append(story.index);
    job_.id = id_.view();
    handler_.result = story;
    return static_cast<Writer&>(part).add(job_);
  }
  Buffer& out = part.bytes;
  if (story.index > first_index_) out.append('\n');
  form_ == Form::kText ? out.append(story.text) : out.append(text::printable_lines(story.text));
  out.append('\n');
}

}  // namespace puzzlemill::formats
