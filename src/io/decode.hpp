#pragma once

#include <memory>
#include <string>

#include "io/source.hpp"

namespace puzzlemill::io {

/// Undoes compression and UTF-16, each known by its first bytes, and drops a byte order mark. It
/// throws a WrongFormat for Parquet and the like.
std::unique_ptr<Source> decoded(std::unique_ptr<Source> source, const std::string& name);

/// Throws that at once, for a regular file.
void check_format(const std::string& path);

/// What decoded() would undo first, in words, or "" for plain UTF-8.
std::string_view wrapping_of(std::unique_ptr<Source> source);

struct TextFile {
  std::string text;  ///< Valid UTF-8.
  bool assumed_windows_1252 = false;
};

/// What is not UTF-8 is taken as a spreadsheet on Windows saves it.
TextFile as_text(std::string bytes);

}  // namespace puzzlemill::io
