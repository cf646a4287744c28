#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

// Values as a user types them after a flag. A bad one throws a UsageError that names the `taker`.
namespace puzzlemill::text {

std::uint64_t number_within(std::string_view typed, std::uint64_t least, std::uint64_t most,
                            std::string_view taker);

/// Which of the words was typed.
std::size_t index_among(std::span<const std::string_view> words, std::string_view typed,
                        std::string_view taker);

}  // namespace puzzlemill::text
