#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/operation.hpp"
#include "engine/settings.hpp"
#include "engine/target.hpp"
#include "formats/json/theme_file.hpp"
#include "formats/story_corpus.hpp"
#include "story/teller.hpp"

namespace puzzlemill::engine {

/// The stories of one theme.
class Stories {
 public:
  /// `theme` is a theme file's text. The settings' options beat its own.
  Problem load(std::string_view theme, const Settings& settings);

  Problem tell(std::uint64_t seed, std::uint64_t index, std::string& text);

  /// Throws a UsageError if the series goes past the last story.
  void check(const Series& series) const;
  /// As plain text with a blank line between two stories, or else as NDJSON results.
  void write(const Series& series, bool as_text, const Target& target) const;
  [[nodiscard]] std::unique_ptr<pipeline::Worker> make_worker(
      const Series& series, formats::CorpusWriter::Form form) const;

 private:
  json::ThemeFile file_;
  story::LearnedTheme theme_;
  story::Teller teller_{theme_};
  std::uint64_t count_ = 0;
};

/// The results of a series, which it checks.
std::unique_ptr<Operation> story_operation(std::shared_ptr<const Stories> stories,
                                           const Series& series);

}  // namespace puzzlemill::engine
