#pragma once

#include <cstddef>
#include <string_view>

namespace puzzlemill {

/// Text that may be read a little past its end, so that hot loops need no tail handling.
class PaddedText : public std::string_view {
 public:
  /// How many bytes past the end are readable. Their values mean nothing.
  static constexpr std::size_t kSlack = 32;

  constexpr PaddedText() : std::string_view(&kNothing[0]) {}

  /// The caller vouches for the slack.
  static constexpr PaddedText trust(std::string_view text) { return PaddedText(text); }

  [[nodiscard]] constexpr PaddedText slice(std::size_t from, std::size_t count = npos) const {
    return PaddedText(substr(from, count));
  }

 private:
  constexpr explicit PaddedText(std::string_view text) : std::string_view(text) {}

  static constexpr char kNothing[kSlack] = {};
};

}  // namespace puzzlemill
