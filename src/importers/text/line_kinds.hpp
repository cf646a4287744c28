#pragma once

#include <string_view>

// What the layout of one line says of it.
namespace puzzlemill::importers {

/// Such as "CAT (3, 4) E" or "1,1,E>CAT": a word, and two numbers together.
bool gives_a_place(std::string_view line);

/// A sentence, or a part of one.
bool is_prose(std::string_view line);

/// A copyright, a web address, or what a sheet says to its solver.
bool is_a_remark(std::string_view line);

/// It has what commands and programs have, and words do not.
bool is_code(std::string_view line);

/// Mostly single characters.
bool is_like_a_row_of_cells(std::string_view line);

}  // namespace puzzlemill::importers
