#include "base/version.hpp"

namespace puzzlemill {

std::string_view release_number() { return PUZZLEMILL_VERSION; }

}  // namespace puzzlemill
