#include "io/shard.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include "io/decode.hpp"
#include "io/error.hpp"

namespace puzzlemill::io {
namespace {

class Limited final : public Source {
 public:
  Limited(std::unique_ptr<Source> source, std::uint64_t size, std::string name)
      : source_(std::move(source)), left_(size), name_(std::move(name)) {}

  std::size_t read(char* to, std::size_t most) override {
    if (left_ == 0) return 0;
    const std::size_t got = source_->read(to, std::min<std::uint64_t>(most, left_));
    if (got == 0) throw Error(name_, "the file became shorter while it was read");
    left_ -= got;
    return got;
  }

  [[nodiscard]] bool is_stored() const override { return true; }

 private:
  std::unique_ptr<Source> source_;
  std::uint64_t left_;
  std::string name_;
};

/// Where the first line starts that starts in [from, end), or else `end`.
std::uint64_t next_line_start(const std::string& path, std::uint64_t from, std::uint64_t end) {
  if (from == 0) return 0;
  const auto source = open_file_at(path, from - 1);
  std::array<char, 4096> block;
  for (std::size_t got = 1; from < end && got > 0; from += got) {
    got = source->read(block.data(), block.size());
    const std::size_t line_break = std::string_view(block.data(), got).find('\n');
    if (line_break != std::string_view::npos) return std::min(end, from + line_break);
  }
  return end;
}

void check_cuttable(const std::string& path) {
  const auto refuse = [&](std::string_view reason) {
    throw Error(input_name(path), fmt::format("cannot be cut into shards, since {}", reason));
  };
  if (path == "-" || !std::filesystem::is_regular_file(path))
    refuse("it is not a regular file; save the jobs in one");
  if (const std::string_view wrapping = wrapping_of(open_file(path)); !wrapping.empty()) {
    refuse(fmt::format("it is {}; save it as plain UTF-8 first", wrapping));
  }
}

}  // namespace

Shard Shard::of(const std::string& path, std::uint64_t number, std::uint64_t count) {
  check_cuttable(path);
  const std::uint64_t size = std::filesystem::file_size(path);
  const auto boundary = [&](std::uint64_t before) {
    return size / count * before + size % count * before / count;
  };
  const std::uint64_t first = next_line_start(path, boundary(number - 1), boundary(number));
  return {path, first,
          first == boundary(number) ? first : next_line_start(path, boundary(number), size)};
}

std::unique_ptr<Source> Shard::open() const {
  return std::make_unique<Limited>(open_file_at(path, first), end - first, path);
}

}  // namespace puzzlemill::io
