#pragma once

#include <string>

namespace puzzlemill::manual {

// Written from the table of commands at build time, so that they cannot fall behind it.

std::string man_page();
std::string bash_completion();
std::string zsh_completion();

}  // namespace puzzlemill::manual
