#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace puzzlemill::importers {

/// If a CSV file has a whole puzzle in each row, its rows as JSON objects whose names are the
/// header's. Each is on the line on which its row starts.
std::optional<std::string> jobs_in_table(std::string_view text);

}  // namespace puzzlemill::importers
