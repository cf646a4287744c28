#pragma once

#include <cstdint>
#include <string>

#include "formats/arrow/field.hpp"

// Arrow's rarer values, as a job or a result can have them.
namespace puzzlemill::arrow {

double from_half_float(std::uint16_t bits);

/// Its digits, with a decimal point where the type puts one.
std::string decimal_text(const Field& type, const char* value);

std::string uuid_text(std::string_view bytes);

/// A date or a time as in ISO 8601, in UTC if it has a zone; a duration as a number and its unit.
std::string time_text(const Field& type, std::int64_t count);

}  // namespace puzzlemill::arrow
