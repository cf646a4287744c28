#include "io/folder.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "io/error.hpp"

namespace puzzlemill::io {
namespace {

namespace fs = std::filesystem;

class Walk {
 public:
  std::vector<FolderEntry> entries;

  /// Links to folders wait until the rest is done, so that a folder is read under its own name.
  void visit_all(const fs::path& root) {
    visit_folder(root);
    while (!links_.empty()) {
      for (const fs::path& link : std::exchange(links_, {})) visit_folder(link);
    }
  }

 private:
  void visit_folder(const fs::path& folder) {
    std::error_code failed;
    const auto [known, is_new] = seen_.emplace(fs::canonical(folder, failed), folder);
    if (!is_new && !failed)
      return entries.push_back({folder, fmt::format("it is a link to {}, which is read already",
                                                    text::quoted(known->second.string()))});
    std::vector<fs::path> paths;
    for (fs::directory_iterator at(folder, failed); !failed && at != fs::end(at);
         at.increment(failed)) {
      if (!at->path().filename().string().starts_with('.')) paths.push_back(at->path());
    }
    if (failed) entries.push_back({folder, "cannot open: " + failed.message()});
    std::ranges::sort(paths);
    for (const fs::path& path : paths) visit(path);
  }

  void visit(const fs::path& path) {
    std::error_code failed;
    const fs::file_status status = fs::status(path, failed);
    if (failed) return entries.push_back({path, "cannot open: " + failed.message()});
    if (!is_directory(status))
      return entries.push_back({path, is_regular_file(status) ? "" : "it is not a regular file"});
    fs::is_symlink(path, failed) ? links_.push_back(path) : visit_folder(path);
  }

  std::map<fs::path, fs::path> seen_;
  std::vector<fs::path> links_;
};

}  // namespace

std::vector<FolderEntry> entries_below(const std::string& folder) {
  Walk walk;
  walk.visit_all(folder);
  std::ranges::sort(walk.entries, {}, &FolderEntry::path);
  return std::move(walk.entries);
}

}  // namespace puzzlemill::io
