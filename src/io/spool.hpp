#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "io/sink.hpp"

namespace puzzlemill::io {

/// Holds output that has to come later. Beyond a few megabytes it goes to a temporary file, which
/// has no name and so cannot be left behind.
class Spool final : public Sink {
 public:
  void write(std::string_view bytes) override { append(bytes); }
  void append(std::string_view bytes);
  /// Writes all that it holds. Call it once.
  void copy_to(Sink& sink);

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  void move_to_file();

  std::string latest_;
  std::string folder_;
  std::unique_ptr<std::FILE, Close> file_;
};

}  // namespace puzzlemill::io
