#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "jobs/field.hpp"

// Options as they are typed on a command line.
namespace puzzlemill::formats {

struct Flag {
  std::string name;        ///< Such as "--case-sensitive".
  std::string_view value;  ///< What help calls its value. A switch has none.
  std::string_view help;
  std::vector<std::string_view> choices;  ///< Its values, if they are names.
};

/// For a field that is an option.
Flag flag_of(const jobs::Field& option);

/// The value that was typed after its flag. A switch is on unless that is "false". A bad one throws
/// a UsageError.
jobs::OptionValue read_flag(const jobs::Field& option, std::string_view typed);

/// Such as "E,S".
wordsearch::DirectionSet read_directions(std::string_view typed, std::string_view flag);

}  // namespace puzzlemill::formats
