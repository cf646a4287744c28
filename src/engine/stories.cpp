#include "engine/stories.hpp"

#include "base/limits.hpp"
#include "base/usage_error.hpp"
#include "formats/story_corpus.hpp"

namespace puzzlemill::engine {
namespace {

class StoryWorker final : public pipeline::Worker {
 public:
  StoryWorker(const story::LearnedTheme& theme, const story::Plot& plot, std::uint64_t count,
              const Series& series, formats::CorpusWriter::Form form)
      : plot_(plot),
        count_(count),
        seed_(series.seed),
        teller_(theme),
        writer_(form, series.seed, series.start) {}

  void work(const pipeline::Items& items, std::size_t at, io::Part& part, Tally& tally) override {
    writer_.write(teller_.tell(plot_, seed_, items.first + at, count_), part.bytes);
    ++tally.jobs;
  }

 private:
  story::Plot plot_;
  std::uint64_t count_;
  std::uint64_t seed_;
  story::Teller teller_;
  formats::CorpusWriter writer_;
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

void Stories::write(const Series& series, bool as_text, const Target& target) const {
  using Form = formats::CorpusWriter::Form;
  const Form form = !as_text ? Form::kNdjson : target.is_terminal ? Form::kSafeText : Form::kText;
  pipeline::NumberFeed feed(series.start, series.count);
  pipeline::run(feed, {[&] {
                  return std::make_unique<StoryWorker>(theme_, file_.plot(), count_, series, form);
                }},
                target.sink, target.plan, target.tally);
}

}  // namespace puzzlemill::engine
