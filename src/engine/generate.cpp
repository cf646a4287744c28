#include "engine/generate.hpp"

#include <stdexcept>

#include "formats/json/write_generated.hpp"
#include "formats/table_writer.hpp"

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
    is_for_a_table_ ? static_cast<formats::TableWriter&>(part).add(job)
                    : json::append_made_job(job, with_answers_, part.bytes);
    ++tally.jobs;
  }

 private:
  jobs::JobMaker maker_;
  bool with_answers_;
  bool is_for_a_table_;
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

std::unique_ptr<pipeline::Worker> Generation::make_worker(bool is_for_a_table) const {
  return std::make_unique<MakingWorker>(*recipe_, with_answers_, is_for_a_table);
}

void Generation::write(const Target& target) const {
  pipeline::NumberFeed feed(series_.start, series_.count);
  pipeline::run(feed, {[this] { return make_worker(false); }}, target.sink, target.plan,
                target.tally);
}

}  // namespace puzzlemill::engine
