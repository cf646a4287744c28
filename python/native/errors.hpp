#pragma once

#include <exception>
#include <string>
#include <string_view>

namespace puzzlemill::python {

/// A message that names keyword arguments in the place of flags.
std::string with_keywords(std::string_view message);

/// Sets the Python exception for one of the engine's, and throws any other again.
void translate(std::exception_ptr failure);

}  // namespace puzzlemill::python
