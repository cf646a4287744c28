#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "io/source.hpp"

namespace puzzlemill::importers {

/// The paths, with each folder replaced by the files below it in order of name. Hidden files are
/// passed over.
std::vector<std::string> list_files(std::span<const std::string> paths);

/// A file of puzzles as people keep them, told apart by its content.
struct PuzzleFile {
  enum class Form : std::uint8_t { kJobs, kBareGrid, kText, kRefused };

  /// `decoded` has been unpacked, and is not UTF-16. `on_windows_1252` is called, now or while the
  /// jobs are read, if it turns out not to be UTF-8 either.
  static PuzzleFile open(std::unique_ptr<io::Source> decoded,
                         std::function<void()> on_windows_1252);

  Form form;
  std::unique_ptr<io::Source> jobs = {};  ///< They are streamed.
  std::string text = {};                  ///< Whole: a JSON array of rows, or any other text.
  Problem refusal = {};
};

/// The entries of a word list in any of the forms that `solve` reads. `text` is UTF-8.
std::vector<std::string> read_word_list(std::string text);

}  // namespace puzzlemill::importers
