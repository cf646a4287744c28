#include "engine/stories.hpp"

#include "base/limits.hpp"
#include "base/usage_error.hpp"
#include "engine/run.hpp"
#include "formats/arrow/survey.hpp"
#include "formats/story_corpus.hpp"

namespace puzzlemill::engine {
namespace {

using Form = formats::CorpusWriter::Form;

class StoryWorker final : public pipeline::Worker {
 public:
  StoryWorker(const story::LearnedTheme& theme, const story::Plot& plot, std::uint64_t count,
              const Series& series, Form form)
      : plot_(plot),
        count_(count),
        seed_(series.seed),
        teller_(theme),
        writer_(form, series.seed, series.start) {}

  void work(const pipeline::Items& items, std::size_t at, io::Part& part, Tally& tally) override {
    writer_.write(teller_.tell(plot_, seed_, items.first + at, count_), part);
    ++tally.jobs;
  }

 private:
  story::Plot plot_;
  std::uint64_t count_;
  std::uint64_t seed_;
  story::Teller teller_;
  formats::CorpusWriter writer_;
};

class Telling final : public SeriesOperation {
 public:
  Telling(std::shared_ptr<const Stories> stories, const Series& series)
      : SeriesOperation(series.start, series.count),
        stories_(std::move(stories)),
        series_(series) {}

  [[nodiscard]] std::unique_ptr<pipeline::Worker> make_worker() const override {
    return stories_->make_worker(series_, Form::kResults);
  }

 private:
  [[nodiscard]] arrow::Layout layout() const override {
    Settings settings;
    settings.set_type(jobs::StoryHandler::kName);
    return arrow::Survey(settings, settings.fields, nullptr).results();
  }

  std::shared_ptr<const Stories> stories_;
  Series series_;
};

}  // namespace

Problem Stories::load(std::string_view theme, const Settings& settings) {
  if (auto problem = file_.read(theme, settings)) return problem;
  if (auto problem = theme_.learn(file_.theme())) return problem;
  return theme_.count(file_.plot(), count_);
}

Problem Stories::tell(std::uint64_t seed, std::uint64_t index, std::string& text) {
  if (seed > limits::kLargestSeed) return bad_field("seed may be at most {}", limits::kLargestSeed);
  story::Story story;
  if (auto problem = teller_.tell_checked(file_.plot(), seed, index, story)) return problem;
  text = story.text;
  return {};
}

void Stories::check(const Series& series) const {
  if (series.start + series.count <= count_) return;
  throw UsageError("only {} different stories exist, so there cannot be {} from index {}", count_,
                   series.count, series.start);
}

std::unique_ptr<pipeline::Worker> Stories::make_worker(const Series& series, Form form) const {
  return std::make_unique<StoryWorker>(theme_, file_.plot(), count_, series, form);
}

void Stories::write(const Series& series, bool as_text, const Target& target) const {
  const Form form = !as_text ? Form::kResults : target.is_terminal ? Form::kSafeText : Form::kText;
  const auto lines = format_named("ndjson").open({target.sink});
  pipeline::NumberFeed feed(series.start, series.count);
  pipeline::run(feed,
                {[&] { return make_worker(series, form); }, [&] { return lines->make_writer(); }},
                target.sink, target.plan, target.tally);
}

std::unique_ptr<Operation> story_operation(std::shared_ptr<const Stories> stories,
                                           const Series& series) {
  stories->check(series);
  return std::make_unique<Telling>(std::move(stories), series);
}

}  // namespace puzzlemill::engine
