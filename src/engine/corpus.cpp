#include "engine/corpus.hpp"

#include <stdexcept>

#include "base/usage_error.hpp"
#include "engine/story_previews.hpp"

namespace puzzlemill::engine {

using formats::CorpusForm;
using Preview = StoryPreviews::Preview;

class Corpus::Worker final : public pipeline::Worker {
 public:
  explicit Worker(const Corpus& corpus)
      : options_(corpus.options_),
        selector_(corpus.selects() ? &corpus.selector_ : nullptr),
        tallies_texts_(options_.counts_words || !options_.splits.names().empty()),
        first_index_(corpus.first_index_),
        teller_(*corpus.stories_),
        writer_(corpus.form_) {}

  void preview(pipeline::Items& items, std::size_t at) override {
    if (selector_->is_done()) return;
    auto& all = static_cast<StoryPreviews&>(items);
    Preview& preview = all.previews.emplace_back();
    story::Selector::Candidate& candidate = preview.candidate;
    candidate.index = items.first + at;
    candidate.has_failed = static_cast<bool>(teller_.tell(options_.seed, candidate.index, story_));
    if (candidate.has_failed) return;
    candidate.bytes = story_.text.size();
    if (options_.wishes.is_unique) candidate.hash = story::wide_hash_of(story_.text);
    if (candidate.index < options_.wishes.start) return;
    preview.split = options_.splits.of(story_);
    all.keep(story_, preview);
  }

  void work(const pipeline::Items& items, std::size_t at, io::Part& part, Tally& tally) override {
    if (selector_ == nullptr)
      return tell(items.first + at, items.first + at == first_index_, part, tally);
    const auto& all = static_cast<const StoryPreviews&>(items);
    const Preview& preview = all.previews[at];
    preview.is_kept
        ? write(all.story_of(preview, options_.seed), preview.split, preview.is_first, part, tally)
        : tell(preview.candidate.index, preview.is_first, part, tally);
  }

  void end_part(io::Part& part) override { writer_.pack(part); }

 private:
  void tell(std::uint64_t index, bool is_first, io::Part& part, Tally& tally) {
    if (auto problem = teller_.tell(options_.seed, index, story_))
      return writer_.write_failure(index, std::move(problem), part, tally);
    write(story_, options_.splits.of(story_), is_first, part, tally);
  }

  void write(const story::Story& story, std::size_t split, bool is_first, io::Part& part,
             Tally& tally) {
    writer_.write(story, split, is_first, part, tally);
    if (!tallies_texts_) return;
    if (tally.texts.size() <= split) tally.texts.resize(split + 1);
    TextTally& texts = tally.texts[split];
    ++texts.stories;
    texts.bytes += story.text.size();
    if (options_.counts_words) words_.count(story.text, split, texts);
  }

  const CorpusOptions& options_;
  const story::Selector* selector_;
  bool tallies_texts_;
  std::uint64_t first_index_;
  Stories::Teller teller_;
  story::Story story_;
  formats::CorpusWriter writer_;
  story::WordCounter words_;
};

Corpus::Corpus(std::shared_ptr<const Stories> stories, CorpusOptions options)
    : stories_(std::move(stories)),
      options_(std::move(options)),
      form_{CorpusForm::kLines, options_.seed, stories_->has_grammar(), options_.has_labels,
            options_.splits.names()},
      selector_(options_.wishes),
      has_stories_(1) {
  const std::uint64_t count = options_.wishes.count.value_or(1);
  if (options_.wishes.start + count > stories_->count()) {
    throw UsageError("only {} different stories exist, so there cannot be {} from index {}",
                     stories_->count(), count, options_.wishes.start);
  }
}

bool Corpus::selects() const {
  return options_.wishes.is_unique || options_.wishes.bytes ||
         (form_.is_text() && !form_.files.empty());
}

void Corpus::select(pipeline::Items& items) {
  std::vector<Preview>& previews = static_cast<StoryPreviews&>(items).previews;
  constexpr std::size_t kAhead = 16;
  items.count = 0;
  for (std::size_t at = 0; at < previews.size(); ++at) {
    if (at + kAhead < previews.size()) selector_.prefetch(previews[at + kAhead].candidate);
    if (!selector_.takes(previews[at].candidate)) continue;
    Preview& preview = previews[items.count++] = previews[at];
    if (preview.candidate.has_failed) continue;
    const std::size_t file = form_.files.empty() ? 0 : preview.split;
    preview.is_first = !has_stories_[file];
    has_stories_[file] = true;
  }
  items.share_done = selector_.share_done();
}

std::uint64_t Corpus::first_that_succeeds() const {
  Stories::Teller teller(*stories_);
  story::Story story;
  std::uint64_t index = options_.wishes.start;
  while (index + 1 - options_.wishes.start < options_.wishes.count &&
         teller.tell(options_.seed, index, story))
    ++index;
  return index;
}

void Corpus::use_files(std::span<io::Sink* const> files) {
  has_stories_.resize(files.size());
  form_.files.assign(files.begin(), files.end());
}

const CorpusForm& Corpus::use_table() {
  form_.kind = CorpusForm::kRows;
  return form_;
}

pipeline::Feed& Corpus::feed() {
  const auto& [start, count, bytes, is_unique] = options_.wishes;
  const std::uint64_t first = is_unique ? 0 : start;
  const std::uint64_t indexes = count && !is_unique ? *count : stories_->count() - first;
  if (!feed_ && selects()) feed_ = std::make_unique<PreviewFeed>(first, indexes, selector_);
  if (!feed_) feed_ = std::make_unique<pipeline::NumberFeed>(first, indexes);
  return *feed_;
}

void Corpus::check_is_whole() const {
  if (!selects()) return;
  if (const std::string cause = selector_.shortfall(); !cause.empty())
    throw std::runtime_error(cause);
}

void Corpus::adapt(pipeline::Work& work) {
  if (form_.kind != CorpusForm::kRows) work.make_part = [this] { return form_.make_part(); };
  if (selects()) work.select = [this](pipeline::Items& items) { select(items); };
}

std::unique_ptr<pipeline::Worker> Corpus::make_worker() const {
  return std::make_unique<Worker>(*this);
}

void Corpus::write(bool as_text, const Target& target) {
  if (as_text) form_.kind = target.is_terminal ? CorpusForm::kSafeText : CorpusForm::kText;
  if (as_text && !selects()) first_index_ = first_that_succeeds();
  pipeline::Work work = {[this] { return make_worker(); }};
  adapt(work);
  pipeline::run(feed(), work, target.sink, target.plan, target.tally);
}

}  // namespace puzzlemill::engine
