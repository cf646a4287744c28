#include "story/corpus/splits.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/strings.hpp"
#include "base/usage_error.hpp"
#include "story/text_hash.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::story {
namespace {

/// It may become part of a file's name.
bool is_a_plain_name(std::string_view name) {
  if (name.empty() || name[0] == '.' || !text::is_valid_utf8(name)) return false;
  bool is_plain = true;
  text::for_each_code_point(name, [&](char32_t character) {
    is_plain = is_plain && (text::category_of(character) <= text::Category::kNumber ||
                            character == '_' || character == '-' || character == '.');
  });
  return is_plain;
}

/// Negative if it is none.
double share_in(std::string_view typed) {
  if (typed.ends_with('%')) typed.remove_suffix(1);
  double share = -1;
  const char* const end = typed.data() + typed.size();
  return std::from_chars(typed.data(), end, share).ptr == end && std::isfinite(share) ? share : -1;
}

}  // namespace

Splits::Splits(std::string_view typed, bool holds_out) : holds_out_(holds_out) {
  constexpr std::size_t kMostSplits = 100;
  double sum = 0;
  for (const std::string_view part : split(typed, ',')) {
    const auto sides = split(text::is_valid_utf8(part) ? part : "", '=');
    const std::string_view name = text::trim(sides.front());
    const double share = share_in(text::trim(sides.back()));
    if (sides.size() != 2 || share < 0) {
      throw UsageError("--split takes names and shares, such as train=0.9,test=0.1, not {}",
                       text::quoted(part));
    }
    if (!is_a_plain_name(name))
      throw UsageError("a split's name has only letters, digits and _-., unlike {}",
                       text::quoted(name));
    if (std::ranges::count(names_, name) > 0)
      throw UsageError("--split names {} twice", text::quoted(name));
    if (names_.size() == kMostSplits)
      throw UsageError("--split takes at most {} names", kMostSplits);
    names_.emplace_back(name);
    ends_.push_back(sum += share);
  }
  // Thirds may be rounded.
  constexpr double kTolerance = 0.0011;
  if (std::abs(sum - 1) > kTolerance && std::abs(sum / 100 - 1) > kTolerance)
    throw UsageError("the shares of --split must add up to 1 or to 100, not to {:g}", sum);
  for (double& end : ends_) end /= sum;
}

std::size_t Splits::choose_for(const Story& story) const {
  std::uint64_t hash = holds_out_ ? 0 : hash_of(story.text);
  // The largest hash has the last split.
  for (const std::uint64_t one : story.held_out) hash = std::max(hash, one);
  const double place = static_cast<double>(hash >> 11) * 0x1p-53;
  return std::ranges::upper_bound(ends_, place) - ends_.begin();
}

}  // namespace puzzlemill::story
