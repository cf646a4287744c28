#include "story/learned_theme.hpp"

#include <algorithm>
#include <string>
#include <unordered_set>
#include <utility>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "story/plural.hpp"
#include "text/printable.hpp"

namespace puzzlemill::story {
namespace {

constexpr std::array<std::string_view, 4> kSlotNames = {"{thing}", "{part}", "{is}", "{property}"};

std::array<PaddedText, 2> verbs_of(const Theme& theme) {
  return {theme.singular_verb, theme.plural_verb};
}
std::array<PaddedText, 2> sentences_of(const Theme& theme) { return {theme.refusal, theme.ending}; }

Problem parse(std::string_view name, PaddedText source, Sentence& sentence) {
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

}  // namespace

Problem LearnedTheme::learn(const Theme& theme) {
  Problem problem = learn_changes(theme);
  if (problem) {
    for (KeptTexts* given : {&given_things_, &given_parts_, &given_properties_, &given_verbs_,
                             &given_plurals_, &given_sentences_})
      given->forget();
  }
  return problem;
}

Problem LearnedTheme::learn_changes(const Theme& theme) {
  const Theme& built_in = default_theme();
  const bool new_things = given_things_.update(theme.things, built_in.things);
  const bool new_parts = given_parts_.update(theme.parts, built_in.parts);
  const bool new_properties = given_properties_.update(theme.properties, built_in.properties);
  const bool new_verbs = given_verbs_.update(verbs_of(theme), verbs_of(built_in));
  const bool new_sentences = given_sentences_.update(sentences_of(theme), sentences_of(built_in));
  const bool new_plurals = given_plurals_.update(theme.plural_parts, {}) || new_parts ||
                           lists_plurals_ != theme.lists_plurals;
  if (!(new_things || new_properties || new_verbs || new_sentences || new_plurals)) return {};

  Problem problem;
  const auto step = [&](bool is_needed, auto take) {
    if (is_needed && !problem) problem = take();
  };
  const std::span<const PaddedText> sentences = given_sentences_.texts();
  step(new_things, [&] { return lists_[kThing].learn("things", given_things_.texts()); });
  step(new_parts, [&] { return lists_[kPart].learn("parts", given_parts_.texts()); });
  step(new_properties,
       [&] { return lists_[kProperty].learn("properties", given_properties_.texts()); });
  step(new_verbs, [&] { return learn_verbs(); });
  step(new_plurals, [&] { return learn_plurals(theme); });
  step(new_sentences, [&] { return parse("refusal", sentences[0], refusal_); });
  step(new_sentences, [&] { return parse("ending", sentences[1], ending_); });
  if (problem) return problem;
  if (auto clash = check_unambiguous("refusal", refusal_)) return clash;
  if (auto clash = check_unambiguous("ending", ending_)) return clash;
  const std::size_t longest_word =
      std::ranges::max_element(lists_, {}, &WordList::longest)->longest;
  longest_line_ = 1 + std::max(theme.refusal.size() + (refusal_.size() - 1) * longest_word,
                               theme.ending.size() + (ending_.size() - 1) * longest_word);
  return {};
}

Problem LearnedTheme::learn_verbs() {
  const std::span<const PaddedText> verbs = given_verbs_.texts();
  if (!std::ranges::all_of(verbs, is_one_line))
    return bad_field("singular_verb and plural_verb may not be blank or have a line break");
  // Both are told as they are spelled, even if they differ only in their normal form.
  WordList& list = lists_[kIs];
  list.sorted = {std::min(verbs[0], verbs[1]), std::max(verbs[0], verbs[1])};
  if (verbs[0] == verbs[1]) list.sorted.pop_back();
  list.longest = std::max(verbs[0].size(), verbs[1].size());
  list.continuations = continuations_in(list.sorted);
  return {};
}

Problem LearnedTheme::learn_plurals(const Theme& theme) {
  lists_plurals_ = theme.lists_plurals;
  std::unordered_set<std::string> plurals;
  for (const PaddedText part : theme.plural_parts) plurals.insert(normalised(part));
  is_plural_.clear();
  for (const PaddedText part : words(kPart)) {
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

bool LearnedTheme::may_be_ambiguous(const Sentence& sentence) const {
  for (std::size_t at = 0; at + 1 < sentence.size(); ++at) {
    const std::bitset<256>& continuations = lists_[sentence[at].slot].continuations;
    const PaddedText after = sentence[at + 1].text;
    if (after.empty() ? continuations.any() : continuations[static_cast<std::uint8_t>(after[0])])
      return true;
  }
  return false;
}

Problem LearnedTheme::check_unambiguous(std::string_view name, const Sentence& sentence) const {
  if (!may_be_ambiguous(sentence)) return {};
  std::vector<Alternatives> places;
  for (const Segment& segment : sentence) {
    if (!segment.text.empty()) places.push_back({segment.text});
    if (segment.slot != kNoSlot) places.push_back(lists_[segment.slot].sorted);
  }
  const auto clash = find_ambiguity(places);
  if (!clash) return {};
  return bad_field("{} and {} can make the same {}, so stories would repeat",
                   text::quoted(clash->first), text::quoted(clash->second), name);
}

Problem LearnedTheme::count(const Plot& plot, std::uint64_t& stories) const {
  const std::uint64_t lines = plot.refusals + 1;
  const std::size_t parts = words(kPart).size();
  const std::size_t properties = words(kProperty).size();
  if (plot.distinct && lines > std::min(parts, properties)) {
    return bad_field("distinct needs {} parts and properties, but there are {} and {}", lines,
                     parts, properties);
  }
  if (lines * longest_line_ > limits::kJobBytes) return too_large("a story could pass 64 MiB");
  constexpr std::uint64_t kPlenty = limits::kLargestSeed + 1;
  stories = words(kThing).size();
  for (std::uint64_t line = 0; line < lines && stories < kPlenty; ++line) {
    const std::uint64_t used = plot.distinct ? line : 0;
    const std::uint64_t pairs = (parts - used) * (properties - used);
    if (__builtin_mul_overflow(stories, pairs, &stories) || stories > kPlenty) stories = kPlenty;
  }
  return {};
}

}  // namespace puzzlemill::story
