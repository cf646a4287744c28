#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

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
class Corpus {
 public:
  /// Throws a UsageError if they go past the last story.
  Corpus(std::shared_ptr<const Stories> stories, CorpusOptions options);

  [[nodiscard]] const CorpusOptions& options() const { return options_; }

  /// As plain text with a blank line between two stories, or else as NDJSON results.
  void write(bool as_text, const Target& target);

  [[nodiscard]] std::span<const std::string> splits() const { return form_.splits; }
  /// Before all else: gives each split a file of its own.
  void use_files(std::span<io::Sink* const> files);
  /// After the last story: throws if there were fewer than were asked for.
  void check_is_whole() const;

  // For a caller that runs the pipeline itself.
  /// The parts will be TableWriters.
  const formats::CorpusForm& use_table();
  pipeline::Feed& feed();
  void adapt(pipeline::Work& work);
  [[nodiscard]] std::unique_ptr<pipeline::Worker> make_worker() const;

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
};

}  // namespace puzzlemill::engine
