#pragma once

#include <string_view>

namespace puzzlemill {

/// Such as "1.0.0".
std::string_view version();

}  // namespace puzzlemill
