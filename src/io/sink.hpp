#pragma once

#include <span>
#include <string>
#include <string_view>

namespace puzzlemill::io {

/// Where results go. Failure throws io::Error.
class Sink {
 public:
  virtual ~Sink() = default;
  virtual void write(std::string_view bytes) = 0;
};

class StringSink final : public Sink {
 public:
  void write(std::string_view bytes) override { text += bytes; }

  std::string text;
};

/// A file, or standard output for "-". Nothing is held back, so results leave at once.
class FileSink final : public Sink {
 public:
  /// Refuses, before it touches anything, a file that is one of the inputs by any path or link.
  FileSink(const std::string& path, std::span<const std::string> inputs);
  FileSink(const FileSink&) = delete;
  FileSink& operator=(const FileSink&) = delete;
  ~FileSink() override;

  void write(std::string_view bytes) override;

  /// Some file systems report a full disk only here.
  void close();

  [[nodiscard]] bool is_terminal() const;

 private:
  std::string name_;
  int descriptor_ = -1;
};

}  // namespace puzzlemill::io
