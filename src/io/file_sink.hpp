#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include "io/sink.hpp"

namespace puzzlemill::io {

/// A file, or standard output for "-". Nothing is held back, so results leave at once.
class FileSink final : public Sink {
 public:
  enum class Mode : std::uint8_t { kReplace, kKeep };

  /// Refuses, before it touches anything, a file that is one of the inputs by any path or link,
  /// or that another run is writing. An old content goes only with the first write, or at the end.
  FileSink(const std::string& path, std::span<const std::string> inputs,
           Mode mode = Mode::kReplace);
  FileSink(const FileSink&) = delete;
  FileSink& operator=(const FileSink&) = delete;
  ~FileSink() override;

  /// After Mode::kKeep: drops all but so many bytes, and goes on from there.
  void cut_to(std::uint64_t size);

  void write(std::string_view bytes) override;
  [[nodiscard]] Compression compression() const override { return compression_; }
  void write_packed(std::string_view bytes, std::uint64_t items) override;
  /// Some file systems report a full disk only here.
  void close();

  /// From another thread, just before the process ends: lets the line in hand finish, for at most
  /// 0.7 seconds, and blocks all later writes. Returns the items written, if that is known.
  std::optional<std::uint64_t> halt();
  /// After halt(): whether that time ran out.
  [[nodiscard]] bool is_torn() const { return is_writing_; }

  [[nodiscard]] bool is_terminal() const { return is_terminal_; }

 private:
  void drop_stale();
  void write_all(std::string_view bytes);
  [[noreturn]] void fail(std::uint64_t sound_size);

  std::string name_;
  Compression compression_;
  std::atomic<int> descriptor_ = -1;
  bool is_terminal_ = false;
  bool is_regular_ = false;
  bool is_own_file_ = false;  ///< Regular, and opened by name.
  std::uint64_t size_ = 0;

  std::atomic<bool> is_stale_ = false;
  std::atomic<bool> is_writing_ = false;
  std::atomic<bool> is_halted_ = false;
  std::atomic<bool> is_between_items_ = true;
  std::atomic<std::uint64_t> items_ = 0;
};

/// Writes a whole output at once, as a FileSink does.
void write_file(const std::string& path, std::string_view bytes,
                std::span<const std::string> inputs = {});

}  // namespace puzzlemill::io
