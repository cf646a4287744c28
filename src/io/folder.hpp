#pragma once

#include <string>
#include <vector>

namespace puzzlemill::io {

struct FolderEntry {
  std::string path;
  std::string fault = {};  ///< Why it cannot be read, if that is plain already.
};

/// All that is below a folder, in order of name, without what is hidden. It follows links.
std::vector<FolderEntry> entries_below(const std::string& folder);

}  // namespace puzzlemill::io
