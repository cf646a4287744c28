#pragma once

#include <cstdint>

#include "base/random.hpp"

namespace puzzlemill::story {

/// Turns an index into a series of choices, each among some number of options, so that under one
/// seed no two indexes make the same series. Released stories depend on every step of this.
class Choices {
 public:
  /// `series` is how many different series there are, or 2^53 if there are more; `index` is less.
  Choices(std::uint64_t seed, std::uint64_t index, std::uint64_t series);

  /// The next mixed-radix digit of the shuffled index, turned by a hash of the digits before it.
  /// The turn can be undone, so series stay different; and it makes the choices even that the
  /// index is too short to reach.
  std::uint32_t next(std::uint32_t options) {
    const std::uint64_t digit = number_ % options;
    number_ /= options;
    const std::uint64_t turned = digit + scale(hash_, options);
    hash_ = mix(hash_ + kGoldenStep + digit);
    return static_cast<std::uint32_t>(turned < options ? turned : turned - options);
  }

 private:
  std::uint64_t number_;
  std::uint64_t hash_;
};

}  // namespace puzzlemill::story
