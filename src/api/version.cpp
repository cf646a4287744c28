#include <puzzlemill/puzzlemill.hpp>

namespace puzzlemill {

std::string_view version() { return PUZZLEMILL_VERSION; }

}  // namespace puzzlemill
