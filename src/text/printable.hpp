#pragma once

#include <span>
#include <string>
#include <string_view>

namespace puzzlemill::text {

/// Any bytes as text that is safe on a terminal. Control characters, marks that reorder a line and
/// bytes that are not UTF-8 are spelled out, as in `\x1b`.
std::string printable(std::string_view bytes);

/// The same, but line feeds stay.
std::string printable_lines(std::string_view bytes);

/// The same, and safe inside HTML or SVG.
std::string markup_safe(std::string_view bytes);

/// A user's value for a message: printable, in quotes, and cut short if long.
std::string quoted(std::string_view bytes);

/// The first of some values in that way, and how many more there are.
std::string quoted_few(std::span<const std::string_view> values);

}  // namespace puzzlemill::text
