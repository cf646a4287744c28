#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "jobs/settings.hpp"
#include "jobs/tally.hpp"

namespace puzzlemill::json {
struct Member;
using Members = std::vector<Member>;
}  // namespace puzzlemill::json

namespace puzzlemill::jobs {

/// Answers jobs of one kind on one thread, and keeps its scratch between them.
class Handler {
 public:
  virtual ~Handler() = default;

  virtual Problem answer(const json::Members& job, Tally& tally) = 0;

  /// The last answer: as fields that each follow a comma, or as lines for people.
  virtual void write_fields(Buffer& out) = 0;
  virtual void write_text(Buffer& out) = 0;

  /// Whether the last job grew scratch far beyond its own size.
  [[nodiscard]] virtual bool is_bloated() const { return false; }
};

struct Kind {
  std::string_view name;
  std::string_view result_fields;  ///< Set apart by spaces.
  std::unique_ptr<Handler> (*make)(const Settings& settings);
};

std::span<const Kind> kinds();

std::unique_ptr<Handler> make_wordsearch_handler(const Settings& settings);
std::unique_ptr<Handler> make_hangman_handler(const Settings& settings);
std::unique_ptr<Handler> make_story_handler(const Settings& settings);
std::unique_ptr<Handler> make_hint_handler(const Settings& settings);
std::unique_ptr<Handler> make_play_handler(const Settings& settings);

}  // namespace puzzlemill::jobs
