#include "engine/job_loader.hpp"

#include <algorithm>
#include <utility>

#include "formats/json/salvage.hpp"
#include "formats/json/write.hpp"
#include "formats/json/write_fields.hpp"
#include "jobs/kinds.hpp"
#include "jobs/kinds/word_search_grade.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::engine {

JobLoader::JobLoader(const Settings& settings, const jobs::Needs& needs)
    : settings_(settings),
      handlers_(settings),
      reader_(handlers_, settings.fields),
      word_search_(jobs::kind_named(jobs::WordSearchHandler::kName)),
      word_search_request_(dynamic_cast<jobs::WordSearchHandler&>(handlers_[word_search_]).request),
      foreign_jobs_(settings.fields, settings.dictionary == nullptr),
      kept_(settings.fields.kept) {
  handlers_.begin(word_search_, job_);
  hints_ = {.given_words = settings.given_words.get(),
            .needs_words = needs.result && !settings.dictionary,
            .has_dictionary = settings.dictionary != nullptr,
            .course = importers::course_of(word_search_request_.options),
            .grid_lines = settings.grid_lines};
  job_.kept = kept_.found();
  clashes_.resize(jobs::kinds().size());
  for (std::size_t kind = 0; needs.result && kind < clashes_.size(); ++kind) {
    for (const jobs::ResultField& field : handlers_[kind].result_fields) {
      if (std::ranges::count(job_.kept, field.name.view(), &jobs::KeptField::name) > 0)
        clashes_[kind].push_back(&field);
    }
  }
}

void JobLoader::import(JobItems& items) {
  if (items.form == JobItems::Form::kJson && items.is_named_by_file) import_json(items);
  if (items.form != JobItems::Form::kText) return;
  note_size(items.text.size());
  items.puzzles =
      importers::find_puzzles(std::exchange(items.text, {}), items.markup, hints_, finder_);
  items.form = JobItems::Form::kPuzzles;
  items.count = items.puzzles.size();
}

/// Replaces each record that is no job with the jobs that it holds.
void JobLoader::import_json(JobItems& items) {
  json::Batch& batch = items.batch;
  const std::vector<json::Record> given = std::exchange(batch.records, {});
  for (const json::Record& record : given) {
    auto jobs = foreign_jobs_.find_in(batch.text_of(record), hints_.course, finder_);
    if (jobs.empty()) batch.records.push_back(record);
    if (!jobs.empty()) note_size(record.size);
    for (auto& [text, line, problem] : jobs) {
      if (problem) {
        items.refusals.resize(batch.records.size());
        items.refusals.push_back(std::move(problem));
      }
      batch.records.push_back({record.line + line, static_cast<std::uint32_t>(batch.text.size()),
                               static_cast<std::uint32_t>(text.size()), json::Flaw::kNone});
      batch.text.append(text);
    }
  }
  items.count = batch.records.size();
}

[[gnu::always_inline]] inline void JobLoader::read_json(std::string_view text, json::Flaw flaw) {
  const bool has_text = flaw == json::Flaw::kNone;
  if (has_text) note_size(text.size());
  job_.problem = has_text ? reader_.read(text, job_) : json::problem_of(flaw);
  if (job_.problem && has_text && !reader_.read_an_object()) [[unlikely]] {
    text = read_despite_response(text);
  }
  is_an_object_ = has_text && reader_.read_an_object();
  if (job_.kept.empty()) return;
  if (!is_an_object_) return keep_only_grid({});
  kept_.find_in(PaddedText::trust(text));
  check_kept_names();
}

/// A response never fails its job, though a model may stop within a character. If that is all that
/// kept the job from being parsed, this reads a mended copy, and returns that.
std::string_view JobLoader::read_despite_response(std::string_view text) {
  if (job_.problem.code() == Code::kBadJson) return text;
  const std::string_view changed = json::salvage(text, salvaged_);
  if (changed.empty()) return text;
  Problem problem = reader_.read(salvaged_.view(), job_);
  if (dynamic_cast<const jobs::WordSearchGradeHandler*>(job_.handler) != nullptr) {
    const auto path = reader_.path_to("response", job_);
    const PaddedText response =
        path.empty() ? PaddedText() : json::RawWalker().follow(salvaged_.view(), path);
    if (!response.empty() && response.begin() <= changed.begin() &&
        changed.end() <= response.end()) {
      job_.problem = std::move(problem);
      return salvaged_.view();
    }
  }
  job_.id = {};
  job_.handler = nullptr;
  job_.problem = reader_.read(text, job_);
  return text;
}

void JobLoader::check_kept_names() {
  if (job_.problem) return;
  for (const jobs::ResultField* field : clashes_[job_.kind]) {
    if (field->is_absent()) continue;
    const auto kept =
        std::ranges::find(settings_.fields.kept, field->name.view(), &json::FieldMapping::name);
    job_.problem = bad_field(
        "this job's result has its own {0}; keep the field under another name, as in --keep "
        "my_{0}={1}",
        kept->name, text::printable(join(kept->path, ".")));
  }
}

[[gnu::noinline]] jobs::Job& JobLoader::load(const formats::Rows& rows, std::size_t row,
                                             std::uint64_t number) {
  begin({}, number);
  json::Value value;
  job_.problem = rows.read(row, values_, value);
  note_size(values_.bytes());
  is_an_object_ = !job_.problem && value.is_object();
  if (!job_.problem) job_.problem = reader_.read(value, job_);
  if (job_.kept.empty()) return job_;
  is_an_object_ ? kept_.find_in(value) : keep_only_grid({});
  check_kept_names();
  return job_;
}

jobs::Job& JobLoader::load(const JobItems& items, std::size_t index) {
  if (items.form == JobItems::Form::kRows) [[unlikely]] {
    return load(*items.rows, items.first_row + index, items.first + index + 1);
  }
  if (items.form == JobItems::Form::kPuzzles) {
    begin(items.origin, items.puzzles[index].line);
    read_puzzle(items.puzzles[index]);
  } else if (index < items.refusals.size() && items.refusals[index]) {
    begin(items.origin, items.batch.records[index].line);
    refuse(items.refusals[index]);
  } else {
    const json::Record& record = items.batch.records[index];
    begin(items.origin, record.line);
    items.form == JobItems::Form::kJson ? read_json(items.batch.text_of(record), record.flaw)
                                        : read_bare_grid(items.batch.text_of(record));
  }
  if (items.is_named_by_file || settings_.given_words) add_file_name_and_given_words(items);
  return job_;
}

jobs::Job& JobLoader::load(std::string_view text, json::Flaw flaw) {
  begin({}, 1);
  read_json(text, flaw);
  return job_;
}

void JobLoader::begin(const jobs::Origin& origin, std::uint64_t line) {
  job_.id = {};
  job_.handler = nullptr;
  job_.origin = origin;
  job_.line = line;
  job_.passed_over = {};
  is_an_object_ = false;
  texts_.clear();
}

/// Scratch is worth keeping while large jobs keep coming, but not after them or after a huge one.
void JobLoader::note_size(std::size_t bytes) {
  constexpr std::size_t kLargeJob = std::size_t{256} << 10;
  constexpr std::size_t kHugeJob = 2'200'000;  // Over a million Cyrillic cells.
  largest_job_ = std::max(largest_job_, bytes);
  if (largest_job_ > kLargeJob) [[unlikely]] {
    is_bloated_ = is_bloated_ || bytes > kHugeJob || bytes < largest_job_ / 64;
  }
}

bool JobLoader::is_bloated() const {
  for (std::size_t kind = 0; kind < jobs::kinds().size(); ++kind) {
    if (handlers_[kind].is_bloated()) return true;
  }
  return is_bloated_;
}

void JobLoader::read_bare_grid(std::string_view text) {
  note_size(text.size());
  job_.problem = reader_.read_bare_grid(text, job_);
  keep_only_grid(PaddedText::trust(text));
}

void JobLoader::refuse(const Problem& problem) {
  job_.problem = Problem(problem.code(), "{}", problem.cause());
  keep_only_grid({});
}

void JobLoader::read_puzzle(const importers::Puzzle& puzzle) {
  if (puzzle.problem) return refuse(puzzle.problem);
  job_.problem = {};
  job_.passed_over = puzzle.passed_over;
  handlers_.begin(word_search_, job_);
  puzzle.fill(word_search_request_, texts_);
  kept_grid_.clear();
  if (kept_.wants(grid_name_.view())) {
    json::append_array(puzzle.rows, kept_grid_,
                       [&](const auto& row) { json::append_row(row, kept_grid_); });
  }
  keep_only_grid(kept_grid_.view());
}

/// What is not a JSON object has only its `grid` to keep.
void JobLoader::keep_only_grid(PaddedText grid) {
  kept_.find_in_only(grid_name_.view(), grid);
  check_kept_names();
}

void JobLoader::add_file_name_and_given_words(const JobItems& items) {
  if (items.is_named_by_file && std::holds_alternative<std::monostate>(job_.id)) {
    const std::string_view name = items.origin.file;
    job_.id = text::is_valid_utf8(name) ? texts_.keep(name) : texts_.keep(text::printable(name));
  }
  if (settings_.given_words && !job_.problem && job_.kind == word_search_)
    settings_.given_words->give_to(word_search_request_, finder_, texts_);
}

}  // namespace puzzlemill::engine
