#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "importers/file_form.hpp"
#include "importers/streamed_jobs.hpp"
#include "io/source.hpp"

namespace puzzlemill::importers {

/// A file of puzzles as people keep them, told apart by its name and its content.
struct PuzzleFile {
  enum class Form : std::uint8_t { kJobs, kBareGrid, kText, kRefused };

  /// `decoded` has been unpacked, and is not UTF-16.
  static PuzzleFile open(std::unique_ptr<io::Source> decoded, std::string_view name,
                         EncodingHooks hooks);

  Form form;
  std::unique_ptr<io::Source> jobs = {};  ///< They are streamed.
  std::string text = {};                  ///< Whole: a JSON array of rows, or any other text.
  Markup markup = Markup::kNone;
  Problem refusal = {};
};

}  // namespace puzzlemill::importers
