#include "engine/generate.hpp"

#include <stdexcept>

#include "base/usage_error.hpp"
#include "formats/arrow/write_results.hpp"
#include "formats/json/write_generated.hpp"

namespace puzzlemill::engine {
namespace {

jobs::MadeJob make_job(jobs::JobMaker& maker, std::uint64_t index) {
  jobs::MadeJob job;
  if (const auto problem = maker.make(index, job))
    throw std::runtime_error(fmt::format("cannot make puzzle {}: {}", index, problem.cause()));
  return job;
}

class MakingWorker final : public pipeline::Worker {
 public:
  MakingWorker(const jobs::JobRecipe& recipe, bool with_answers, bool is_for_a_table)
      : maker_(recipe), with_answers_(with_answers), is_for_a_table_(is_for_a_table) {}

  void work(const pipeline::Items& items, std::size_t at, io::Part& part, Tally& tally) override {
    const jobs::MadeJob job = make_job(maker_, items.first + at);
    is_for_a_table_ ? static_cast<arrow::RowWriter&>(part).add(job)
                    : json::append_made_job(job, with_answers_, part.bytes);
    ++tally.jobs;
  }

 private:
  jobs::JobMaker maker_;
  bool with_answers_;
  bool is_for_a_table_;
};

class Making final : public SeriesOperation {
 public:
  Making(std::shared_ptr<const jobs::JobRecipe> recipe, const Series& series, bool with_answers)
      : SeriesOperation(series.start, series.count),
        recipe_(std::move(recipe)),
        with_answers_(with_answers) {}

  [[nodiscard]] std::unique_ptr<pipeline::Worker> make_worker() const override {
    return std::make_unique<MakingWorker>(*recipe_, with_answers_, is_for_a_table());
  }

 private:
  [[nodiscard]] arrow::Layout layout() const override {
    if (recipe_->mix == Mix::kMixed)
      throw UsageError(
          "a table holds jobs of one kind, and mixed makes several; iterate, or write NDJSON");
    arrow::Layout layout;
    for (arrow::Field& column : arrow::type_of_jobs(*recipe_, with_answers_).children)
      layout.add(std::move(column), {arrow::Layout::From::kMadeJob});
    return layout;
  }

  std::shared_ptr<const jobs::JobRecipe> recipe_;
  bool with_answers_;
};

}  // namespace

Generation::Generation(Mix mix, Recipe recipe, const Series& series, bool with_answers)
    : series_(series), with_answers_(with_answers) {
  recipe_->mix = mix;
  recipe_->seed = series.seed;
  if (const auto problem = recipe_->prepare(std::move(recipe)))
    throw std::runtime_error("cannot make such puzzles: " + problem.cause());
}

void Generation::try_first() const {
  jobs::JobMaker maker(*recipe_);
  make_job(maker, series_.start);
}

std::unique_ptr<Operation> Generation::operation() const {
  return std::make_unique<Making>(recipe_, series_, with_answers_);
}

void Generation::write(const Target& target) const {
  const auto making = operation();
  pipeline::run(making->feed(), {[&] { return making->make_worker(); }}, target.sink, target.plan,
                target.tally);
}

}  // namespace puzzlemill::engine
