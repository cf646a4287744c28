#pragma once

#include <string_view>

namespace puzzlemill {

/// Such as "1.1.0". It comes from CMakeLists.txt.
std::string_view release_number();

}  // namespace puzzlemill
