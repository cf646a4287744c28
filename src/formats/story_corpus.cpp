#include "formats/story_corpus.hpp"

#include "formats/format.hpp"
#include "formats/json/result_writer.hpp"
#include "jobs/kinds.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {
namespace {

/// Holds what some stories add to each split's file.
class FilesPart final : public io::Part {
 public:
  struct Piece {
    io::Sink* file;
    Buffer bytes = {};
    Buffer packed = {};
    std::uint64_t stories = 0;
  };

  explicit FilesPart(std::span<io::Sink* const> files) {
    pieces.reserve(files.size());
    for (io::Sink* file : files) pieces.push_back({file});
  }

  void before_writing() override {
    // With many splits, the room that huge stories took would add up.
    constexpr std::size_t kKeptRoom = std::size_t{1} << 20;
    for (Piece& piece : pieces) {
      const bool is_packed = piece.file->compression() != io::Compression::kNone;
      piece.file->write_packed((is_packed ? piece.packed : piece.bytes).view(),
                               std::exchange(piece.stories, 0));
      piece.bytes.clear();
      piece.packed.clear();
      if (piece.bytes.capacity() > kKeptRoom) piece = {piece.file};
    }
    held_bytes = 0;
  }

  std::vector<Piece> pieces;
};

}  // namespace

void CorpusForm::prepare(jobs::StoryHandler& handler) const {
  handler.request.has_grammar = has_grammar;
  handler.request.has_labels = has_labels;
  handler.has_split = !splits.empty();
}

std::unique_ptr<io::Part> CorpusForm::make_part() const {
  return files.empty() ? std::make_unique<io::Part>() : std::make_unique<FilesPart>(files);
}

CorpusWriter::CorpusWriter(const CorpusForm& form)
    : form_(form), lines_(form.seed, !form.has_grammar, form.has_labels) {
  form.prepare(handler_);
  id_.print(form.seed, '-');
  seed_size_ = id_.size();
  job_.handler = &handler_;
  job_.kind = jobs::kind_named(jobs::StoryHandler::kName);
  job_.origin.unit = jobs::Origin::kIndex;
}

void CorpusWriter::name_job(std::uint64_t index) {
  id_.truncate(seed_size_);
  id_.append(index);
  job_.id = id_.view();
  job_.line = index;
}

void CorpusWriter::write(const story::Story& story, std::size_t split, bool is_first,
                         io::Part& part, jobs::Tally& tally) {
  ++tally.jobs;
  const std::string_view split_name =
      form_.splits.empty() ? std::string_view() : form_.splits[split];
  if (form_.kind == CorpusForm::kRows) {
    name_job(story.index);
    split_name_.clear();
    split_name_.append(split_name);
    handler_.result = story;
    handler_.split = split_name_.view();
    return static_cast<Writer&>(part).add(job_);
  }
  FilesPart::Piece* const piece =
      form_.files.empty() ? nullptr : &static_cast<FilesPart&>(part).pieces[split];
  Buffer& out = piece != nullptr ? piece->bytes : part.bytes;
  const std::size_t before = out.size();
  if (form_.kind == CorpusForm::kLines) {
    lines_.write(story, split_name, out);
  } else {
    if (!is_first) out.append('\n');
    form_.kind == CorpusForm::kText ? out.append(story.text)
                                    : out.append(text::printable_lines(story.text));
    out.append('\n');
  }
  if (piece == nullptr) return;
  ++piece->stories;
  part.held_bytes += out.size() - before;
}

void CorpusWriter::write_failure(std::uint64_t index, Problem problem, io::Part& part,
                                 jobs::Tally& tally) {
  name_job(index);
  job_.problem = std::move(problem);
  if (form_.kind == CorpusForm::kRows) static_cast<Writer&>(part).add(job_);
  if (form_.kind == CorpusForm::kLines && form_.files.empty())
    json::ResultWriter().write(job_, part.bytes);
  job_.count_in(tally);
  job_.problem = {};
}

void CorpusWriter::pack(io::Part& part) {
  if (form_.files.empty()) return;
  for (FilesPart::Piece& piece : static_cast<FilesPart&>(part).pieces) {
    const io::Compression compression = piece.file->compression();
    if (compression == io::Compression::kNone || piece.bytes.empty()) continue;
    std::unique_ptr<io::Packer>& packer = packers_[compression];
    if (!packer) packer = io::make_packer(compression);
    packer->pack(piece.bytes.view(), piece.packed);
  }
}

}  // namespace puzzlemill::formats
