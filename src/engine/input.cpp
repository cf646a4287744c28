#include "engine/input.hpp"

#include <filesystem>

#include "formats/json/job_splitter.hpp"
#include "io/decode.hpp"
#include "io/error.hpp"
#include "io/folder.hpp"
#include "io/shard.hpp"
#include "io/streams.hpp"

namespace puzzlemill::engine {
namespace {

void tell_of_windows_1252(const std::string& path, const Notify& notify) {
  notify(text::printable(io::input_name(path)) + " is not UTF-8; read it as Windows-1252");
}

importers::WordList word_list_in(std::string_view text, const std::string& path,
                                 const Notify& notify) {
  importers::WordList list;
  const std::string name = io::input_name(path);
  if (const Problem problem = importers::read_word_list(text, list))
    throw io::Error(name, problem.cause());
  if (const std::string notice = list.notice(); !notice.empty())
    notify(fmt::format("{}: {}", text::printable(name), notice));
  return list;
}

}  // namespace

Input Input::file(const std::string& path) {
  return {io::input_name(path),
          [path](const std::atomic<bool>& stop) { return io::open_file(path, &stop); }, path,
          io::stored_size(path)};
}

Input Input::shard(const std::string& path, std::uint64_t number, std::uint64_t count) {
  const io::Shard shard = io::Shard::of(path, number, count);
  if (!json::JobSplitter(io::decoded(io::open_file(path), path)).has_a_job_a_line()) {
    throw io::Error(path,
                    "cannot be cut into shards, since it has not one job a line; `jq -c '.[]'` "
                    "converts a JSON array, and `jq -c .` pretty-printed jobs");
  }
  return {path, [shard](const std::atomic<bool>&) { return shard.open(); }, path,
          shard.end - shard.first, shard.first};
}

Input Input::bytes(std::string name, std::string bytes) {
  return {std::move(name),
          [bytes = std::move(bytes)](const std::atomic<bool>&) { return io::open_bytes(bytes); }};
}

Input Input::stream(const std::string& name, std::istream& stream) {
  return {name,
          [name, &stream](const std::atomic<bool>&) { return io::open_stream(stream, name); }};
}

std::vector<Input> Input::puzzle_files(std::span<const std::string> paths, const Notify& notify) {
  std::vector<Input> inputs;
  const auto add = [&](const std::string& one) -> Input& {
    Input& input = inputs.emplace_back(file(one));
    input.is_puzzle_file = true;
    input.on_windows_1252 = [one, notify] { tell_of_windows_1252(one, notify); };
    return input;
  };
  for (const std::string& path : paths) {
    if (std::error_code unused; path == "-" || !std::filesystem::is_directory(path, unused)) {
      io::check_readable(path);
      io::check_format(path);
      add(path);
      continue;
    }
    const std::vector<io::FolderEntry> entries = io::entries_below(path);
    if (entries.empty()) throw io::Error(path, "the folder holds no files");
    for (const io::FolderEntry& entry : entries) {
      Input& input = add(entry.path);
      input.is_in_folder = true;
      if (entry.fault.empty()) continue;
      input.size = 0;
      input.open = [entry](const std::atomic<bool>&) -> std::unique_ptr<io::Source> {
        throw io::Error(entry.path, entry.fault);
      };
    }
  }
  return inputs;
}

std::string read_text(const std::string& path, const Notify& notify) {
  constexpr std::size_t kMostBytes = 200'000'000;
  const std::string name = io::input_name(path);
  std::string bytes;
  if (io::read_up_to(*io::decoded(io::open_file(path), name), kMostBytes + 1, bytes))
    throw io::Error(name, "it is longer than 200 MB");
  io::TextFile file = io::as_text(std::move(bytes));
  if (file.assumed_windows_1252) tell_of_windows_1252(path, notify);
  return std::move(file.text);
}

importers::WordList read_word_list(const std::string& path, const Notify& notify) {
  return word_list_in(read_text(path, notify), path, notify);
}

std::string read_dictionary(const std::string& path, const Notify& notify) {
  std::string text = read_text(path, notify);
  if (importers::is_a_bare_list(text)) return text;
  return join(word_list_in(text, path, notify).words(), "\n");
}

}  // namespace puzzlemill::engine
