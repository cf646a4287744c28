#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Values as a user types them after a flag. A bad one throws a UsageError that names the `taker`.
namespace puzzlemill::text {

std::uint64_t number_within(std::string_view typed, std::uint64_t least, std::uint64_t most,
                            std::string_view taker);

/// Which of the words was typed.
std::size_t index_among(std::span<const std::string_view> words, std::string_view typed,
                        std::string_view taker);

/// What a user gave for some flags, which go by their long names.
struct Arguments {
  [[nodiscard]] bool has(std::string_view name) const { return values.contains(name); }
  [[nodiscard]] std::span<const std::string> all(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name, std::string_view otherwise = "") const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least,
                                                    std::uint64_t most) const;
  /// One of some words; the first unless the user said.
  [[nodiscard]] std::string choice(std::string_view name,
                                   const std::vector<std::string_view>& words) const;

  std::map<std::string, std::vector<std::string>, std::less<>> values;
  /// For a flag that names a file: the text that a program gave in the file's place.
  std::map<std::string, std::string, std::less<>> contents;
};

}  // namespace puzzlemill::text
