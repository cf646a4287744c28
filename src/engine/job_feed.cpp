#include "engine/job_feed.hpp"

#include <utility>

#include "formats/json/write_fields.hpp"
#include "io/decode.hpp"
#include "io/error.hpp"

namespace puzzlemill::engine {
namespace {

class Metered final : public io::Source {
 public:
  Metered(std::unique_ptr<io::Source> source, std::uint64_t& bytes)
      : source_(std::move(source)), bytes_(bytes) {}

  std::size_t read(char* to, std::size_t most) override {
    const std::size_t got = source_->read(to, most);
    bytes_ += got;
    return got;
  }

  [[nodiscard]] bool is_stored() const override { return source_->is_stored(); }

 private:
  std::unique_ptr<io::Source> source_;
  std::uint64_t& bytes_;
};

}  // namespace

void JobItems::append_line_of(std::size_t index, std::string& lines) const {
  if (form == Form::kRows) {
    json::ValueStore scratch;
    Buffer line;
    if (json::Value job; !rows->read(first_row + index, scratch, job))
      json::append_value(job, line);
    lines.append(line.view()) += '\n';
    return;
  }
  bool is_indent = false;
  for (const char byte : batch.text_of(batch.records[index])) {
    if (byte == '\n' && lines.ends_with('\r')) lines.pop_back();
    if (is_indent && (byte == ' ' || byte == '\t')) continue;
    is_indent = byte == '\n';
    lines += is_indent ? ' ' : byte;
  }
  lines += '\n';
}

JobFeed::JobFeed(std::span<const Input> inputs) : inputs_(inputs), has_several_(inputs.size() > 1) {
  for (const Input& input : inputs)
    total_ = total_ && input.size ? std::optional(*total_ + *input.size) : std::nullopt;
}

void JobFeed::open(const Input& input) {
  of_earlier_inputs_ += std::exchange(of_this_input_, 0);
  auto source = std::make_unique<Metered>(input.open(stop_), of_this_input_);
  if (input.offset) {
    splitter_.emplace(std::move(source), *input.offset);
  } else if (!input.is_puzzle_file) {
    splitter_.emplace(io::decoded(std::move(source), input.name));
  } else {
    importers::EncodingHooks hooks = {input.on_windows_1252};
    if (input.size && input.path != "-")
      hooks.open_again = [&] { return io::decoded(input.open(stop_), input.name); };
    auto file = importers::PuzzleFile::open(io::decoded(std::move(source), input.name), input.name,
                                            std::move(hooks));
    if (file.jobs) {
      splitter_.emplace(std::move(file.jobs));
    } else {
      whole_file_ = std::move(file);
    }
  }
}

/// Fills the items from the open input, or returns false if that is used up.
bool JobFeed::take(JobItems& items, std::size_t most) {
  items.puzzles.clear();
  items.refusals.clear();
  items.batch.text.clear();
  if (splitter_) {
    items.form = JobItems::Form::kJson;
    if (!splitter_->next(items.batch, most)) return false;
    items.count = items.batch.records.size();
    return true;
  }
  if (!whole_file_) return false;
  importers::PuzzleFile file = *std::exchange(whole_file_, std::nullopt);
  items.count = 1;
  if (file.form == importers::PuzzleFile::Form::kRefused) {
    items.form = JobItems::Form::kPuzzles;
    items.puzzles.push_back({.problem = std::move(file.refusal)});
  } else if (file.form == importers::PuzzleFile::Form::kBareGrid) {
    items.form = JobItems::Form::kBareGrid;
    items.batch.text = Buffer(file.text);
    items.batch.records = {{1, 0, static_cast<std::uint32_t>(file.text.size()), json::Flaw::kNone}};
  } else {
    items.form = JobItems::Form::kText;
    items.text = std::move(file.text);
    items.markup = file.markup;
  }
  return true;
}

/// Among puzzle files, one that cannot be read is a job that failed.
bool JobFeed::take_or_refuse(const Input& input, JobItems& items, std::size_t most) {
  try {
    if (!std::exchange(is_open_, true)) open(input);
    return take(items, most);
  } catch (const io::Error& error) {
    const bool is_wrong_usage =
        !input.is_in_folder && dynamic_cast<const io::WrongFormat*>(&error) != nullptr;
    if (!input.is_puzzle_file || is_wrong_usage || stop_) throw;
    items.form = JobItems::Form::kPuzzles;
    items.puzzles.clear();
    items.puzzles.push_back(
        {splitter_ ? splitter_->line() : 1, Problem(Code::kIo, "{}", error.cause())});
    items.count = 1;
    splitter_.reset();
    return true;
  }
}

bool JobFeed::next(pipeline::Items& items, std::size_t most) {
  auto& own = static_cast<JobItems&>(items);
  for (; !inputs_.empty(); inputs_ = inputs_.subspan(1), splitter_.reset(), is_open_ = false) {
    const Input& input = inputs_[0];
    if (!take_or_refuse(input, own, most)) continue;
    own.first = std::exchange(given_, given_ + own.count);
    own.origin = {input.name, has_several_,
                  input.offset ? jobs::Origin::kByte : jobs::Origin::kLine};
    own.is_named_by_file = input.is_puzzle_file;
    const double done =
        static_cast<double>(of_earlier_inputs_) +
        static_cast<double>(of_this_input_) * (splitter_ ? splitter_->share_handed_over() : 1);
    items.share_done = total_ > 0 ? done / static_cast<double>(*total_) : 0;
    return true;
  }
  return false;
}

}  // namespace puzzlemill::engine
