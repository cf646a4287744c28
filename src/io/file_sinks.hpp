#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "io/file_sink.hpp"

namespace puzzlemill::io {

/// The files of an output that has one or more.
class FileSinks {
 public:
  FileSinks(std::span<const std::string> paths, std::span<const std::string> inputs,
            FileSink::Mode mode = FileSink::Mode::kReplace) {
    all_.reserve(paths.size());
    for (const std::string& path : paths) all_.push_back(&files_.emplace_back(path, inputs, mode));
  }

  [[nodiscard]] FileSink& front() { return files_.front(); }
  [[nodiscard]] std::span<Sink* const> all() const { return all_; }
  [[nodiscard]] auto begin() { return files_.begin(); }
  [[nodiscard]] auto end() { return files_.end(); }

  void close() {
    for (FileSink& file : files_) file.close();
  }

 private:
  std::deque<FileSink> files_;
  std::vector<Sink*> all_;
};

}  // namespace puzzlemill::io
