#include "text/arguments.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/usage_error.hpp"
#include "text/printable.hpp"

namespace puzzlemill::text {

std::uint64_t number_within(std::string_view typed, std::uint64_t least, std::uint64_t most,
                            std::string_view taker) {
  const auto value = parse_whole_number(typed);
  if (value && least <= *value && *value <= most) return *value;
  throw UsageError("{} takes a whole number from {} to {}, not {}", taker, least, most,
                   quoted(typed));
}

std::size_t index_among(std::span<const std::string_view> words, std::string_view typed,
                        std::string_view taker) {
  const auto found = std::ranges::find(words, typed);
  if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
  throw UsageError("{} takes one of {}, not {}{}", taker, join(words, ", "), quoted(typed),
                   suggestion(typed, words));
}

}  // namespace puzzlemill::text
