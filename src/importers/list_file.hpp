#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "importers/lists/sheet.hpp"
#include "io/source.hpp"

namespace puzzlemill::importers {

struct ListFile {
  std::string name;
  bool is_a_stream = false;  ///< If so, its name says nothing.
  ListsIn lists_in = ListsIn::kUnknown;
  bool has_default_title = false;  ///< If not, a list without a title gets the file's name.
  std::function<void(std::string_view)> notify;
};

/// The lists of a decoded file as JSON, each on the line where it starts. JSON streams through as
/// it is.
std::unique_ptr<io::Source> open_lists(std::unique_ptr<io::Source> source, const ListFile& file);

/// In place of a file that holds none: one list that has only an `error`, and so fails with that.
std::unique_ptr<io::Source> no_lists(std::string_view cause);

}  // namespace puzzlemill::importers
