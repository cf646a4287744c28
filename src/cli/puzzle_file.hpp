#pragma once

#include <span>
#include <string>
#include <vector>

#include "wordsearch/layout/layout.hpp"

namespace puzzlemill::cli {

/// The paths, with each folder replaced by the files below it in order of name. Hidden files are
/// passed over.
std::vector<std::string> list_files(std::span<const std::string> paths);

/// The entries of a word list in any of the forms that `solve` reads.
std::vector<std::string> read_word_file(const std::string& path);

/// The jobs in a file of JSON, text or CSV.
std::vector<wordsearch::layout::Found> read_puzzle_file(const std::string& path,
                                                        const wordsearch::layout::Hints& hints);

}  // namespace puzzlemill::cli
