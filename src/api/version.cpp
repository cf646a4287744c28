#include "base/version.hpp"

#include <puzzlemill/puzzlemill.hpp>

namespace puzzlemill {

std::string_view version() { return release_number(); }

}  // namespace puzzlemill
