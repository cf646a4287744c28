#include "engine/generate.hpp"

#include <stdexcept>

#include "formats/json/write_generated.hpp"

namespace puzzlemill::engine {
namespace {

jobs::MadeJob make(jobs::JobMaker& maker, std::uint64_t index) {
  jobs::MadeJob job;
  if (const auto problem = maker.make(index, job))
    throw std::runtime_error(fmt::format("cannot make puzzle {}: {}", index, problem.cause()));
  return job;
}

class MakingWorker final : public pipeline::Worker {
 public:
  MakingWorker(const jobs::JobRecipe& recipe, bool with_answers)
      : maker_(recipe), with_answers_(with_answers) {}

  void work(const pipeline::Items& items, std::size_t at, io::Part& part, Tally& tally) override {
    json::append_made_job(make(maker_, items.first + at), with_answers_, part.bytes);
    ++tally.jobs;
  }

 private:
  jobs::JobMaker maker_;
  bool with_answers_;
};

}  // namespace

Generation::Generation(Mix mix, Recipe recipe, const Series& series, bool with_answers)
    : series_(series), with_answers_(with_answers) {
  recipe_.mix = mix;
  recipe_.seed = series.seed;
  if (const auto problem = recipe_.prepare(std::move(recipe)))
    throw std::runtime_error("cannot make such puzzles: " + problem.cause());
}

void Generation::try_first() const {
  jobs::JobMaker maker(recipe_);
  make(maker, series_.start);
}

void Generation::write(const Target& target) const {
  pipeline::NumberFeed feed(series_.start, series_.count);
  pipeline::run(feed, {[&] { return std::make_unique<MakingWorker>(recipe_, with_answers_); }},
                target.sink, target.plan, target.tally);
}

}  // namespace puzzlemill::engine
