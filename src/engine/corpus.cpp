#include "engine/corpus.hpp"

#include <stdexcept>

#include "base/usage_error.hpp"
#include "engine/story_drafts.hpp"

namespace puzzlemill::engine {

using formats::CorpusForm;
using Draft = StoryDrafts::Draft;

class Corpus::Worker final : public pipeline::Worker {
 public:
  explicit Worker(const Corpus& corpus)
      : options_(corpus.options_),
        selector_(corpus.selects() ? &corpus.selector_ : nullptr),
        tallies_texts_(options_.counts_words || !options_.splits.names().empty()),
        teller_(*corpus.stories_),
        writer_(corpus.form_) {}

  void preview(pipeline::Items& items, std::size_t at) override {
    if (selector_->is_done()) return;
    auto& all = static_cast<StoryDrafts&>(items);
    Draft& draft = all.drafts.emplace_back();
    story::Selector::Candidate& candidate = draft.candidate;
    candidate.index = items.first + at;
    candidate.has_failed = static_cast<bool>(teller_.tell(options_.seed, candidate.index, story_));
    if (candidate.has_failed) return;
    candidate.bytes = story_.text.size();
    if (options_.wishes.is_unique) candidate.hash = story::wide_hash_of(story_.text);
    if (candidate.index < options_.wishes.start) return;
    draft.split = options_.splits.of(story_);
    all.keep(story_, draft);
  }

  void work(const pipeline::Items& items, std::size_t at, io::Part& part, Tally& tally) override {
    if (selector_ == nullptr)
      return tell(items.first + at, items.first + at == options_.wishes.start, part, tally);
    const auto& all = static_cast<const StoryDrafts&>(items);
    const Draft& draft = all.drafts[at];
    draft.is_kept
        ? write(all.story_of(draft, options_.seed), draft.split, draft.is_first, part, tally)
        : tell(draft.candidate.index, draft.is_first, part, tally);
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
         (form_.kind < CorpusForm::kLines && !form_.files.empty());
}

void Corpus::select(pipeline::Items& items) {
  std::vector<Draft>& drafts = static_cast<StoryDrafts&>(items).drafts;
  constexpr std::size_t kAhead = 16;
  items.count = 0;
  for (std::size_t at = 0; at < drafts.size(); ++at) {
    if (at + kAhead < drafts.size()) selector_.prefetch(drafts[at + kAhead].candidate);
    if (!selector_.takes(drafts[at].candidate)) continue;
    Draft& draft = drafts[items.count++] = drafts[at];
    if (draft.candidate.has_failed) continue;
    const std::size_t file = form_.files.empty() ? 0 : draft.split;
    draft.is_first = !has_stories_[file];
    has_stories_[file] = true;
  }
  items.share_done = selector_.share_done();
}

void Corpus::use_files(std::span<io::Sink* const> files) {
  has_stories_.resize(files.size());
  form_.files.assign(files.begin(), files.end());
}

arrow::Document& Corpus::begin_table(const Poll& /*poll*/) {
  form_.kind = CorpusForm::kRows;
  return table_.emplace(form_.layout());
}

pipeline::Feed& Corpus::feed() {
  const auto& [start, count, bytes, is_unique] = options_.wishes;
  const std::uint64_t first = is_unique ? 0 : start;
  const std::uint64_t indexes = count && !is_unique ? *count : stories_->count() - first;
  if (!feed_ && selects()) feed_ = std::make_unique<DraftFeed>(first, indexes, selector_);
  if (!feed_) feed_ = std::make_unique<pipeline::NumberFeed>(first, indexes);
  return *feed_;
}

bool Corpus::refill(bool has_run_dry) {
  if (has_run_dry) check_is_whole();
  return !has_run_dry;
}

void Corpus::check_is_whole() const {
  if (!selector_.shortfall().empty()) throw std::runtime_error(selector_.shortfall());
}

void Corpus::adapt(pipeline::Work& work) {
  if (!table_) work.make_part = [this] { return form_.make_part(); };
  if (selects()) work.select = [this](pipeline::Items& items) { select(items); };
}

std::unique_ptr<pipeline::Worker> Corpus::make_worker() const {
  return std::make_unique<Worker>(*this);
}

void Corpus::write(bool as_text, const Target& target) {
  if (as_text) form_.kind = target.is_terminal ? CorpusForm::kSafeText : CorpusForm::kText;
  pipeline::Work work = {[this] { return make_worker(); }};
  adapt(work);
  pipeline::run(feed(), work, target.sink, target.plan, target.tally);
}

}  // namespace puzzlemill::engine
