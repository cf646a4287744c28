#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "story/theme.hpp"

namespace puzzlemill::story {

/// A view of a story. It lasts until its teller's next call.
struct Story {
  std::uint64_t seed = 0;
  std::uint64_t index = 0;
  PaddedText thing;
  PaddedText text;
};

/// Tells the stories of one theme, whose texts must outlive it.
class Teller {
 public:
  /// Fails unless different choices of words always make different stories.
  Problem learn(const Theme& theme);

  /// How many stories there are, or 2^53 if there are more.
  Problem count(const Plot& plot, std::uint64_t& stories) const;

  /// `stories` comes from count(), and `index` is less.
  Story tell(const Plot& plot, std::uint64_t seed, std::uint64_t index, std::uint64_t stories);

  /// Both of those, for an index that may be too large.
  Problem tell_checked(const Plot& plot, std::uint64_t seed, std::uint64_t index, Story& story) {
    std::uint64_t stories = 0;
    if (auto problem = count(plot, stories)) return problem;
    if (index >= stories)
      return bad_field("index {} is past the last story, {}", index, stories - 1);
    story = tell(plot, seed, index, stories);
    return {};
  }

 private:
  enum Slot : std::uint8_t { kThing, kPart, kIs, kProperty, kNoSlot };

  /// Some fixed text, then a slot.
  struct Segment {
    PaddedText text;
    Slot slot;
  };
  using Sentence = std::vector<Segment>;

  static Problem parse(std::string_view name, PaddedText source, Sentence& sentence);
  Problem learn_plurals(const Theme& theme);
  Problem check_unambiguous(std::string_view name, const Sentence& sentence) const;

  std::vector<PaddedText> things_;
  std::vector<PaddedText> parts_;
  std::vector<PaddedText> properties_;
  std::vector<std::uint8_t> is_plural_;
  std::array<PaddedText, 2> verbs_;
  Sentence refusal_;
  Sentence ending_;
  std::size_t longest_line_ = 0;

  // For `distinct`: shuffled for a story, then put back in order.
  std::vector<std::uint32_t> part_order_;
  std::vector<std::uint32_t> property_order_;

  Buffer text_;
};

}  // namespace puzzlemill::story
