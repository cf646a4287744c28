#include "story/teller.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <unordered_set>

#include "base/limits.hpp"
#include "base/pen.hpp"
#include "story/ambiguity.hpp"
#include "story/permutation.hpp"
#include "story/plural.hpp"
#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/printable.hpp"

namespace puzzlemill::story {
namespace {

constexpr std::array<std::string_view, 4> kSlotNames = {"{thing}", "{part}", "{is}", "{property}"};

std::string normalised(std::string_view entry) {
  Buffer nfc;
  text::append_nfc(entry, nfc);
  return std::string(nfc.view());
}

/// Line breaks must stay where the templates have them, or lines could not be told apart.
bool is_one_line(std::string_view entry) {
  return !text::trim(entry).empty() && entry.find_first_of("\r\n") == std::string_view::npos;
}

Problem keep_each_once(std::string_view name, const std::vector<PaddedText>& given,
                       std::vector<PaddedText>& kept) {
  if (given.empty()) return bad_field("{} is empty", name);
  if (given.size() > limits::kWords) return too_large("more than {} {}", limits::kWords, name);
  std::unordered_set<std::string> seen;
  kept.clear();
  for (const PaddedText entry : given) {
    if (!is_one_line(entry)) {
      return bad_field("{} in {} is blank or has a line break", text::quoted(entry), name);
    }
    if (seen.insert(normalised(entry)).second) kept.push_back(entry);
  }
  return {};
}

std::size_t longest(const std::vector<PaddedText>& entries) {
  return std::ranges::max(entries, {}, &PaddedText::size).size();
}

/// One step of a Fisher-Yates shuffle, or a free choice.
std::uint32_t pick(std::vector<std::uint32_t>& order, std::uint32_t line, bool distinct,
                   Choices& choices) {
  const auto options = static_cast<std::uint32_t>(order.size());
  if (!distinct) return choices.next(options);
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

Problem Teller::learn(const Theme& theme) {
  if (auto problem = keep_each_once("things", theme.things, things_)) return problem;
  if (auto problem = keep_each_once("parts", theme.parts, parts_)) return problem;
  if (auto problem = keep_each_once("properties", theme.properties, properties_)) return problem;
  if (auto problem = learn_plurals(theme)) return problem;
  if (auto problem = parse("refusal", theme.refusal, refusal_)) return problem;
  if (auto problem = parse("ending", theme.ending, ending_)) return problem;
  if (auto problem = check_unambiguous("refusal", refusal_)) return problem;
  if (auto problem = check_unambiguous("ending", ending_)) return problem;
  const std::size_t longest_word =
      std::max({longest(things_), longest(parts_), longest(properties_), verbs_[0].size(),
                verbs_[1].size()});
  longest_line_ = 1 + std::max(theme.refusal.size() + (refusal_.size() - 1) * longest_word,
                               theme.ending.size() + (ending_.size() - 1) * longest_word);
  part_order_.resize(parts_.size());
  std::iota(part_order_.begin(), part_order_.end(), 0);
  property_order_.resize(properties_.size());
  std::iota(property_order_.begin(), property_order_.end(), 0);
  return {};
}

Problem Teller::learn_plurals(const Theme& theme) {
  if (!is_one_line(theme.singular_verb) || !is_one_line(theme.plural_verb)) {
    return bad_field("singular_verb and plural_verb may not be blank or have a line break");
  }
  verbs_ = {theme.singular_verb, theme.plural_verb};
  std::unordered_set<std::string> plurals;
  for (const PaddedText part : theme.plural_parts) plurals.insert(normalised(part));
  is_plural_.clear();
  for (const PaddedText part : parts_) {
    const bool plural =
        theme.lists_plurals ? plurals.erase(normalised(part)) > 0 : looks_plural(part);
    is_plural_.push_back(plural ? 1 : 0);
  }
  for (const PaddedText part : theme.plural_parts) {
    if (plurals.contains(normalised(part))) {
      return bad_field("{} is in plural_parts but not in parts", text::quoted(part));
    }
  }
  return {};
}

Problem Teller::parse(std::string_view name, PaddedText source, Sentence& sentence) {
  constexpr std::size_t kMostSlots = 64;
  sentence.clear();
  PaddedText rest = source;
  for (std::size_t open = rest.find('{'); open != PaddedText::npos; open = rest.find('{')) {
    const std::size_t close = std::min(rest.find('}', open), rest.size() - 1);
    const std::string_view slot = rest.substr(open, close - open + 1);
    const auto* known = std::find(kSlotNames.begin(), kSlotNames.end(), slot);
    if (known == kSlotNames.end()) {
      return bad_field("{} has the slot {}; the slots are {}", name, text::quoted(slot),
                       join(kSlotNames, ", "));
    }
    if (sentence.size() == kMostSlots)
      return too_large("{} has more than {} slots", name, kMostSlots);
    sentence.push_back({rest.slice(0, open), static_cast<Slot>(known - kSlotNames.begin())});
    rest = rest.slice(close + 1);
  }
  sentence.push_back({rest, kNoSlot});
  for (const Slot needed : {kThing, kPart, kProperty}) {
    if (source.find(kSlotNames[needed]) == PaddedText::npos) {
      return bad_field("{} leaves out {}, so stories would repeat", name, kSlotNames[needed]);
    }
  }
  return {};
}

Problem Teller::check_unambiguous(std::string_view name, const Sentence& sentence) const {
  std::array<Alternatives, kNoSlot> fillers = {
      Alternatives(things_.begin(), things_.end()), Alternatives(parts_.begin(), parts_.end()),
      Alternatives{verbs_[0], verbs_[1]}, Alternatives(properties_.begin(), properties_.end())};
  for (Alternatives& words : fillers) std::sort(words.begin(), words.end());
  std::vector<Alternatives> places;
  for (const Segment& segment : sentence) {
    if (!segment.text.empty()) places.push_back({segment.text});
    if (segment.slot != kNoSlot) places.push_back(fillers[segment.slot]);
  }
  const auto clash = find_ambiguity(places);
  if (!clash) return {};
  return bad_field("{} and {} can make the same {}, so stories would repeat",
                   text::quoted(clash->first), text::quoted(clash->second), name);
}

Problem Teller::count(const Plot& plot, std::uint64_t& stories) const {
  const std::uint64_t lines = plot.refusals + 1;
  if (plot.distinct && lines > std::min(parts_.size(), properties_.size())) {
    return bad_field("distinct needs {} parts and properties, but there are {} and {}", lines,
                     parts_.size(), properties_.size());
  }
  if (lines * longest_line_ > limits::kJobBytes) return too_large("a story could pass 64 MiB");
  constexpr std::uint64_t kPlenty = limits::kLargestSeed + 1;
  stories = things_.size();
  for (std::uint64_t line = 0; line < lines && stories < kPlenty; ++line) {
    const std::uint64_t used = plot.distinct ? line : 0;
    const std::uint64_t pairs = (parts_.size() - used) * (properties_.size() - used);
    if (__builtin_mul_overflow(stories, pairs, &stories) || stories > kPlenty) stories = kPlenty;
  }
  return {};
}

Story Teller::tell(const Plot& plot, std::uint64_t seed, std::uint64_t index,
                   std::uint64_t stories) {
  Choices choices(seed, index, stories);
  const PaddedText thing = things_[choices.next(static_cast<std::uint32_t>(things_.size()))];
  std::array<PaddedText, kNoSlot + 1> words = {thing};
  const auto lines = static_cast<std::uint32_t>(plot.refusals + 1);
  text_.clear();
  Pen pen(text_.room(lines * longest_line_));
  for (std::uint32_t line = 0; line < lines; ++line) {
    const std::uint32_t part = pick(part_order_, line, plot.distinct, choices);
    words[kPart] = parts_[part];
    words[kIs] = verbs_[plot.agree ? is_plural_[part] : 0];
    words[kProperty] = properties_[pick(property_order_, line, plot.distinct, choices)];
    for (const Segment& segment : line + 1 < lines ? refusal_ : ending_) {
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
  return {seed, index, thing, text_.view()};
}

}  // namespace puzzlemill::story
