#pragma once

#include <cstdint>
#include <string_view>

#include "base/problem.hpp"

// What kind of text a file holds.
namespace puzzlemill::importers {

enum class Markup : std::uint8_t { kNone, kMarkdown, kHtml };

/// By the file's name or, where that says nothing, by its text.
Markup markup_of(std::string_view name, std::string_view text);

/// Why a file would be misread, if it is source code, YAML or another form that has no reader.
Problem refusal_of(std::string_view name, std::string_view text, Markup markup);

bool starts_as_html(std::string_view text);
bool is_source_code(std::string_view text);
bool is_yaml(std::string_view text);

}  // namespace puzzlemill::importers
