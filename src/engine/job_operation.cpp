#include "engine/job_operation.hpp"

#include <algorithm>

#include "base/usage_error.hpp"
#include "engine/job_worker.hpp"
#include "engine/repair.hpp"
#include "formats/arrow/survey.hpp"
#include "text/printable.hpp"

namespace puzzlemill::engine {
namespace {

using Use = MemberFilter::Use;

/// How far a source that can be read only once is read before the columns are fixed.
constexpr std::size_t kSurveyedRows = 100'000;
constexpr std::size_t kSurveyedBytes = std::size_t{64} << 20;
/// A table's types are known, and its first rows only tell their kind.
constexpr std::size_t kSurveyedTableRows = 1000;
constexpr std::size_t kRowsAtOnce = 512;

class TableWorker final : public JobWorker {
 public:
  TableWorker(const Settings& settings, Records records) : JobWorker(settings, {}, records) {}

 private:
  void answer(jobs::Job& job, const JobItems& /*items*/, std::size_t /*index*/,
              formats::Writer& writer, Tally& tally) override {
    auto& rows = static_cast<arrow::RowWriter&>(writer);
    compute_uncounted(job, {}, tally);
    const auto members = loader().members();
    if (job.has_result()) {
      if (Problem misfit = rows.check(job, members)) job.problem = std::move(misfit);
    }
    rows.add(job, members);
  }
};

class JobOperation final : public Operation {
 public:
  JobOperation(Task task, Jobs jobs, Settings settings, bool has_rejects)
      : task_(task), settings_(std::move(settings)), has_rejects_(has_rejects) {
    if (auto* source = std::get_if<std::unique_ptr<RowSource>>(&jobs)) {
      rows_.emplace(std::move(*source));
    } else {
      inputs_ = std::get<std::vector<Input>>(std::move(jobs));
      files_.emplace(inputs_);
    }
  }

  void begin_lines(bool restores_members) override {
    if (!rows_) return;
    const Use of_others = task_ == Task::kAnswer ? Use::kNone
                          : restores_members     ? Use::kName
                                                 : Use::kValue;
    begin_rows(of_others, restores_members ? std::vector<std::string>() : kept_members());
  }

  arrow::Document& begin_table(const Poll& poll) override {
    const arrow::Field* const type = rows_ ? rows_->source().table_type() : nullptr;
    arrow::Survey survey(settings_, settings_.fields, type);
    if (type != nullptr) {
      begin_table_rows(survey);
    } else if (rows_) {
      begin_rows(task_ == Task::kAnswer ? Use::kNone : Use::kValue, kept_members());
    }
    take_survey(survey, poll);
    table_.emplace(layout_of(survey));
    if (rows_) rows_->announce_to(*table_);
    return *table_;
  }

  pipeline::Feed& feed() override { return rows_ ? static_cast<pipeline::Feed&>(*rows_) : *files_; }
  bool refill(bool has_run_dry) override { return rows_ ? rows_->refill() : !has_run_dry; }
  [[nodiscard]] bool may_wait() const override {
    return std::ranges::any_of(inputs_, is_read_once);
  }

  [[nodiscard]] std::unique_ptr<pipeline::Worker> make_worker() const override {
    const JobWorker::Records records = {.rejects = has_rejects_};
    if (task_ == Task::kRepair) return make_repair_worker(settings_, records, table_.has_value());
    if (table_) return std::make_unique<TableWorker>(settings_, records);
    return std::make_unique<JobWorker>(settings_, jobs::Needs(), records);
  }

 private:
  static bool is_read_once(const Input& input) { return !input.size || input.path == "-"; }

  [[nodiscard]] arrow::Layout layout_of(const arrow::Survey& survey) const {
    return task_ == Task::kAnswer ? survey.results() : survey.repaired_jobs();
  }

  [[nodiscard]] std::vector<std::string> kept_members() const {
    std::vector<std::string> names(settings_.fields.kept.size());
    std::ranges::transform(settings_.fields.kept, names.begin(),
                           [](const auto& kept) { return kept.path[0]; });
    return names;
  }

  void begin_rows(Use of_others, const std::vector<std::string>& wanted) {
    if (settings_.fields.is_strict) of_others = std::max(of_others, Use::kName);
    filter_.emplace(settings_.fields, has_rejects_ ? Use::kValue : of_others);
    for (const std::string& name : wanted) filter_->want_value_of(name);
    rows_->source().begin(*filter_);
  }

  /// The columns that go from the input to the output as they are need not be read.
  void begin_table_rows(const arrow::Survey& survey) {
    std::vector<std::string> wanted;
    for (const arrow::Layout::Source& source : layout_of(survey).written_sources) {
      if (!source.path.empty()) wanted.push_back(source.path[0]);
    }
    begin_rows(Use::kNone, wanted);
  }

  void take_survey(arrow::Survey& survey, const Poll& poll) {
    JobLoader loader(settings_);
    const bool is_a_table = rows_ && rows_->source().table_type() != nullptr;
    const auto note = [&](const jobs::Job& job) {
      if (task_ == Task::kAnswer) survey.add(job, loader.members());
      if (task_ == Task::kRepair && !is_a_table && loader.members())
        survey.add_whole(*loader.members());
    };
    if (!rows_) return survey_files(loader, note, poll);
    RowSource& source = rows_->source();
    const std::size_t most = source.can_restart() ? SIZE_MAX
                             : is_a_table         ? kSurveyedTableRows
                                                  : kSurveyedRows;
    for (std::size_t count = 0, bytes = 0; count < most && bytes < kSurveyedBytes; poll()) {
      const auto passing = source.can_restart() ? source.next(kRowsAtOnce) : nullptr;
      const Rows* rows = source.can_restart() ? passing.get() : rows_->read_ahead(kRowsAtOnce);
      if (rows == nullptr) break;
      for (std::size_t row = 0; row < rows->size() && (!is_a_table || count < most); ++row)
        note(loader.load(*rows, row, ++count));
      if (!passing) bytes += rows->bytes();
    }
    if (source.can_restart()) source.begin(*filter_);
  }

  template <class Note>
  void survey_files(JobLoader& loader, Note note, const Poll& poll) const {
    if (const auto once = std::ranges::find_if(inputs_, is_read_once); once != inputs_.end()) {
      throw UsageError(
          "{} can be read only once, and a table's columns need a first look at all the jobs; "
          "save them in a file, or iterate over the results",
          text::quoted(once->name));
    }
    JobFeed feed(inputs_);
    for (JobItems items; feed.next(items, kRowsAtOnce); poll()) {
      for (std::size_t index = 0; index < items.count; ++index) note(loader.load(items, index));
    }
  }

  Task task_;
  Settings settings_;
  bool has_rejects_;
  std::vector<Input> inputs_;
  std::optional<MemberFilter> filter_;
  std::optional<JobFeed> files_;  ///< It has this or the next.
  std::optional<RowFeed> rows_;
  std::optional<arrow::Document> table_;
};

}  // namespace

std::unique_ptr<Operation> job_operation(Task task, Jobs jobs, Settings settings,
                                         bool has_rejects) {
  return std::make_unique<JobOperation>(task, std::move(jobs), std::move(settings), has_rejects);
}

}  // namespace puzzlemill::engine
