#pragma once

#include <optional>
#include <string_view>

#include "base/problem.hpp"
#include "formats/json/parser.hpp"
#include "jobs/handlers.hpp"
#include "jobs/kinds/story.hpp"

namespace puzzlemill::json {

/// A theme file: the fields of a classic story job, other than `seed` and `index`. It owns their
/// texts.
class ThemeFile {
 public:
  /// The settings' defaults, such as a flag gives, beat the file's own fields.
  Problem read(std::string_view text, const jobs::Settings& settings = {});

  [[nodiscard]] const story::Theme& theme() const { return story_.request.theme; }
  [[nodiscard]] const story::Plot& plot() const { return story_.request.plot; }

 private:
  Buffer text_;
  Parser parser_;
  jobs::Settings unused_;
  jobs::StoryHandler story_{unused_};
  std::optional<jobs::Defaults> defaults_;
};

}  // namespace puzzlemill::json
