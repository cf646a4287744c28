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
struct StoryPreviews final : pipeline::Items {
  struct Preview {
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
    previews.clear();
    texts.clear();
    labels.clear();
    kept_bytes = 0;
  }

  void keep(const story::Story& story, Preview& preview) {
    constexpr std::size_t kMostBytes = std::size_t{1} << 20;
    kept_bytes += story.text.size() + story.labels.size_bytes();
    if (kept_bytes > kMostBytes) return;
    preview.is_kept = true;
    preview.thing = texts.keep(story.thing);
    preview.text = texts.keep(story.text);
    preview.first_label = labels.size();
    preview.labels = story.labels.size();
    labels.insert(labels.end(), story.labels.begin(), story.labels.end());
  }

  [[nodiscard]] story::Story story_of(const Preview& preview, std::uint64_t seed) const {
    return {seed, preview.candidate.index, preview.thing, preview.text,
            std::span(labels).subspan(preview.first_label, preview.labels)};
  }

  std::vector<Preview> previews;
  TextStore texts;
  std::vector<story::Label> labels;
  std::size_t kept_bytes = 0;
};

/// Numbers for previews, until a selector has had enough.
class PreviewFeed final : public pipeline::Feed {
 public:
  PreviewFeed(std::uint64_t first, std::uint64_t count, const story::Selector& selector)
      : numbers_(first, count), selector_(selector) {}

  [[nodiscard]] std::unique_ptr<pipeline::Items> make_items() const override {
    return std::make_unique<StoryPreviews>();
  }
  bool next(pipeline::Items& items, std::size_t most) override {
    static_cast<StoryPreviews&>(items).clear();
    return !selector_.is_done() && numbers_.next(items, most);
  }

 private:
  pipeline::NumberFeed numbers_;
  const story::Selector& selector_;
};

}  // namespace puzzlemill::engine
