#include "story/teller.hpp"

#include <array>

#include "base/pen.hpp"
#include "story/permutation.hpp"
#include "story/text_hash.hpp"

namespace puzzlemill::story {
namespace {

/// One step of a Fisher-Yates shuffle, or a free choice.
std::uint32_t pick(std::size_t words, std::vector<std::uint32_t>& order, std::uint32_t line,
                   bool distinct, Choices& choices) {
  const auto options = static_cast<std::uint32_t>(words);
  if (!distinct) return choices.next(options);
  while (order.size() < options) order.push_back(static_cast<std::uint32_t>(order.size()));
  std::swap(order[line], order[line + choices.next(options - line)]);
  return order[line];
}

/// Whatever a shuffle's first steps took from further back, they left in front.
void unshuffle(std::vector<std::uint32_t>& order, std::uint32_t steps) {
  for (std::uint32_t at = 0; at < steps; ++at) {
    if (order[at] >= steps) order[order[at]] = order[at];
    order[at] = at;
  }
}

}  // namespace

Story Teller::tell(const Plot& plot, std::uint64_t seed, std::uint64_t index,
                   std::uint64_t stories) {
  const std::span<const PaddedText> things = theme_.words(kThing);
  const std::span<const PaddedText> parts = theme_.words(kPart);
  const std::span<const PaddedText> properties = theme_.words(kProperty);
  Choices choices(seed, index, stories);
  const PaddedText thing = things[choices.next(static_cast<std::uint32_t>(things.size()))];
  std::array<PaddedText, kNoSlot + 1> words = {thing};
  const auto lines = static_cast<std::uint32_t>(plot.refusals + 1);
  text_.clear();
  hashes_.clear();
  Pen pen(text_.room(lines * theme_.longest_line()));
  for (std::uint32_t line = 0; line < lines; ++line) {
    const std::uint32_t part = pick(parts.size(), part_order_, line, plot.distinct, choices);
    words[kPart] = parts[part];
    words[kIs] = theme_.verb(part, plot.agree);
    words[kProperty] =
        properties[pick(properties.size(), property_order_, line, plot.distinct, choices)];
    if (held_out_ != kNoSlot) hashes_.push_back(hash_of(words[held_out_]));
    for (const Segment& segment : line + 1 < lines ? theme_.refusal() : theme_.ending()) {
      pen.text(segment.text);
      pen.text(words[segment.slot]);
    }
    pen.byte('\n');
  }
  text_.commit(pen.at() - 1);
  if (plot.distinct) {
    unshuffle(part_order_, lines);
    unshuffle(property_order_, lines);
  }
  return {seed, index, thing, text_.view(), {}, hashes_};
}

}  // namespace puzzlemill::story
