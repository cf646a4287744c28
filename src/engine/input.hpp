#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "importers/lists/word_list.hpp"
#include "io/source.hpp"

namespace puzzlemill::engine {

/// Takes what a user should know but is no failure. Its calls never overlap.
using Notify = std::function<void(std::string_view notice)>;

/// Where jobs come from. An input is opened when its turn comes, so there may be any number.
struct Input {
  // These hold JSON jobs.
  static Input file(const std::string& path);
  /// The lines that start in the `number`th, from 1, of `count` equal parts of an NDJSON file.
  static Input shard(const std::string& path, std::uint64_t number, std::uint64_t count);
  static Input bytes(std::string name, std::string bytes);
  static Input stream(const std::string& name, std::istream& stream);

  /// Files of puzzles as people keep them. A folder stands for the files below it.
  static std::vector<Input> puzzle_files(std::span<const std::string> paths, const Notify& notify);

  std::string name;
  std::function<std::unique_ptr<io::Source>(const std::atomic<bool>& stop)> open;
  std::string path = {};                     ///< Of a file.
  std::optional<std::uint64_t> size = {};    ///< As stored.
  std::optional<std::uint64_t> offset = {};  ///< Of a shard in its file.
  bool is_puzzle_file = false;               ///< If so, it may hold text as well as JSON.
  bool is_in_folder = false;
  std::function<void()> on_windows_1252 = {};  ///< For a puzzle file that is not UTF-8.
};

/// A whole file of text, such as a theme, as UTF-8.
std::string read_text(const std::string& path, const Notify& notify);

// These read a list of words in any form, and tell of what they leave out. They throw an io::Error
// if it has no entry.
importers::WordList read_word_list(const std::string& path, const Notify& notify);
/// An entry on each line.
std::string read_dictionary(const std::string& path, const Notify& notify);

}  // namespace puzzlemill::engine
