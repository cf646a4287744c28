#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/sink.hpp"
#include "io/temporary_file.hpp"

namespace puzzlemill::io {

/// Holds output that has to come later. Beyond a few megabytes it goes to a temporary file.
class Spool final : public Sink {
 public:
  void write(std::string_view bytes) override { append(bytes); }
  void append(std::string_view bytes);
  /// Writes all that it holds.
  void copy_to(Sink& sink);

 private:
  std::string latest_;
  std::unique_ptr<TemporaryFile> file_;
};

}  // namespace puzzlemill::io
