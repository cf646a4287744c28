#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlemill::test {

/// The lines that `make` writes for the lists of a file, with the seed 1 unless a flag says.
std::vector<std::string> made_of(
    std::string_view text, std::initializer_list<std::pair<std::string, std::string>> flags = {},
    std::string_view name = "a.ndjson");

/// A member of a JSON object, as JSON; a string loses its quotes. It is empty if there is none.
std::string member_of(std::string_view object, std::string_view name);

}  // namespace puzzlemill::test
