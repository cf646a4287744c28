#include "engine/pull/job_operation.hpp"

#include <algorithm>

#include "engine/job_worker.hpp"
#include "engine/repair.hpp"
#include "formats/arrow/survey.hpp"

namespace puzzlemill::engine {
namespace {

using Use = MemberFilter::Use;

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
      : task_(task),
        settings_(std::move(settings)),
        has_rejects_(has_rejects),
        source_(std::move(jobs)) {}

  void begin_lines(bool restores_members) override {
    const Use of_others = task_ == Task::kAnswer ? Use::kNone
                          : restores_members     ? Use::kName
                                                 : Use::kValue;
    begin_rows(of_others, restores_members ? std::vector<std::string>() : kept_members());
  }

  arrow::Document& begin_table(const Poll& poll) override {
    arrow::Survey survey(settings_, settings_.fields, source_.table_type());
    if (source_.table_type() != nullptr) {
      begin_table_rows(survey);
    } else {
      begin_rows(task_ == Task::kAnswer ? Use::kNone : Use::kValue, kept_members());
    }
    take_survey(survey, poll);
    table_.emplace(layout_of(survey));
    if (source_.rows() != nullptr) source_.rows()->announce_to(*table_);
    return *table_;
  }

  pipeline::Feed& feed() override { return source_.feed(); }
  bool refill(bool has_run_dry) override { return source_.refill(has_run_dry); }
  [[nodiscard]] bool may_wait() const override { return source_.may_wait(); }

  [[nodiscard]] std::unique_ptr<pipeline::Worker> make_worker() const override {
    const JobWorker::Records records = {.rejects = has_rejects_};
    if (task_ == Task::kRepair) return make_repair_worker(settings_, records, table_.has_value());
    if (table_) return std::make_unique<TableWorker>(settings_, records);
    return std::make_unique<JobWorker>(settings_, jobs::Needs(), records);
  }

 private:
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
    source_.begin(*filter_);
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
    // A table's types are known, and its first rows only tell their kind.
    constexpr std::size_t kRowsOfATable = 1000;
    JobLoader loader(settings_);
    const bool is_a_table = source_.table_type() != nullptr;
    const auto note = [&](const JobItems& items, std::size_t index) {
      const jobs::Job& job = loader.load(items, index);
      if (task_ == Task::kAnswer) survey.add(job, loader.members());
      if (task_ == Task::kRepair && !is_a_table && loader.members())
        survey.add_whole(*loader.members());
    };
    source_.look_ahead(is_a_table ? kRowsOfATable : JobSource::kMostRowsAhead, note, poll);
  }

  Task task_;
  Settings settings_;
  bool has_rejects_;
  std::optional<MemberFilter> filter_;
  JobSource source_;
  std::optional<arrow::Document> table_;
};

}  // namespace

std::unique_ptr<Operation> job_operation(Task task, Jobs jobs, Settings settings,
                                         bool has_rejects) {
  return std::make_unique<JobOperation>(task, std::move(jobs), std::move(settings), has_rejects);
}

}  // namespace puzzlemill::engine
