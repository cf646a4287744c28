#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/text_store.hpp"
#include "pipeline/pipeline.hpp"
#include "story/corpus/selector.hpp"
#include "story/story.hpp"

namespace puzzlemill::engine {

/// Stories that have been told, and wait to be selected.
struct StoryDrafts final : pipeline::Items {
  struct Draft {
    story::Selector::Candidate candidate;
    std::size_t split = 0;
    bool is_first = false;  ///< Of its file.
    /// Memory is bounded, so those of a large chunk are told again when they are written.
    bool is_kept = false;
    PaddedText thing = {};
    PaddedText text = {};
    std::size_t first_label = 0;
    std::size_t labels = 0;
  };

  void clear() {
    drafts.clear();
    texts.clear();
    labels.clear();
    kept_bytes = 0;
  }

  void keep(const story::Story& story, Draft& draft) {
    constexpr std::size_t kMostBytes = std::size_t{1} << 20;
    kept_bytes += story.text.size() + story.labels.size_bytes();
    if (kept_bytes > kMostBytes) return;
    draft.is_kept = true;
    draft.thing = texts.keep(story.thing);
    draft.text = texts.keep(story.text);
    draft.first_label = labels.size();
    draft.labels = story.labels.size();
    labels.insert(labels.end(), story.labels.begin(), story.labels.end());
  }

  [[nodiscard]] story::Story story_of(const Draft& draft, std::uint64_t seed) const {
    return {seed, draft.candidate.index, draft.thing, draft.text,
            std::span(labels).subspan(draft.first_label, draft.labels)};
  }

  std::vector<Draft> drafts;
  TextStore texts;
  std::vector<story::Label> labels;
  std::size_t kept_bytes = 0;
};

/// Numbers for drafts, until a selector has had enough.
class DraftFeed final : public pipeline::Feed {
 public:
  DraftFeed(std::uint64_t first, std::uint64_t count, const story::Selector& selector)
      : numbers_(first, count), selector_(selector) {}

  [[nodiscard]] std::unique_ptr<pipeline::Items> make_items() const override {
    return std::make_unique<StoryDrafts>();
  }
  bool next(pipeline::Items& items, std::size_t most) override {
    static_cast<StoryDrafts&>(items).clear();
    return !selector_.is_done() && numbers_.next(items, most);
  }

 private:
  pipeline::NumberFeed numbers_;
  const story::Selector& selector_;
};

}  // namespace puzzlemill::engine
