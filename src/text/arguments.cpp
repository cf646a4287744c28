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

std::span<const std::string> Arguments::all(std::string_view name) const {
  const auto found = values.find(name);
  return found == values.end() ? std::span<const std::string>() : found->second;
}

std::string Arguments::text(std::string_view name, std::string_view otherwise) const {
  return all(name).empty() ? std::string(otherwise) : all(name).back();
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  if (!has(name)) return std::nullopt;
  return number_within(text(name), least, most, name);
}

std::string Arguments::choice(std::string_view name,
                              const std::vector<std::string_view>& words) const {
  const std::string word = text(name, words.front());
  return std::string(words[index_among(words, word, name)]);
}

}  // namespace puzzlemill::text
