#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/operation.hpp"
#include "engine/stories.hpp"
#include "engine/target.hpp"
#include "formats/story_corpus.hpp"
#include "story/corpus/selector.hpp"
#include "story/corpus/splits.hpp"

namespace puzzlemill::engine {

using formats::corpus_statistics;
using story::Splits;

struct CorpusOptions {
  std::uint64_t seed = 0;
  story::Selector::Wishes wishes = {};  ///< It has a count, bytes or both.
  Splits splits = {};
  bool has_labels = false;
  bool counts_words = false;
};

/// Some stories of one seed. It can be written, or be read through Results, once.
class Corpus final : public Operation {
 public:
  /// Throws a UsageError if they go past the last story.
  Corpus(std::shared_ptr<const Stories> stories, CorpusOptions options);

  [[nodiscard]] const CorpusOptions& options() const { return options_; }

  /// As plain text with a blank line between two stories, or else as NDJSON results.
  void write(bool as_text, const Target& target);

  [[nodiscard]] std::span<const std::string> splits() const override { return form_.splits; }
  void use_files(std::span<io::Sink* const> files) override;
  arrow::Document& begin_table(const Poll& poll) override;
  pipeline::Feed& feed() override;
  void check_is_whole() const override;
  void adapt(pipeline::Work& work) override;
  [[nodiscard]] std::unique_ptr<pipeline::Worker> make_worker() const override;

 private:
  class Worker;

  /// Whether what is written of a story depends on those before it.
  [[nodiscard]] bool selects() const;
  [[nodiscard]] std::uint64_t first_that_succeeds() const;
  void select(pipeline::Items& items);

  std::shared_ptr<const Stories> stories_;
  CorpusOptions options_;
  formats::CorpusForm form_;
  story::Selector selector_;
  std::vector<bool> has_stories_;  ///< By file.
  std::uint64_t first_index_ = 0;  ///< Of the first story in text, if it does not select.
  std::unique_ptr<pipeline::Feed> feed_;
  std::optional<arrow::Document> table_;
};

}  // namespace puzzlemill::engine
