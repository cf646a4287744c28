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
  /// In a file, a document is written beside the old content, and then takes its place.
  void begin_document() override;
  void end_document() override;
  /// Some file systems report a full disk only here.
  void close();

  /// From another thread, just before the process ends: lets the line in hand finish, for at most
  /// 0.7 seconds, and blocks all later writes. Returns the items written, if that is known.
  std::optional<std::uint64_t> halt();
  /// After halt(): whether that time ran out.
  [[nodiscard]] bool is_torn() const { return is_writing_; }

  /// After halt(): whether a file has nothing of this run.
  [[nodiscard]] bool is_untouched() const { return is_stale_ || !draft_path_.empty(); }

  [[nodiscard]] bool is_terminal() const { return is_terminal_; }
  [[nodiscard]] std::uint64_t size() const { return size_; }

  /// A few bytes about the content, which stay with the file where its file system can keep them.
  /// They go when the content does.
  void set_note(std::string_view note);
  [[nodiscard]] std::string note() const;

 private:
  void begin_writing();
  void drop_stale();
  void drop_draft() const;
  void write_all(std::string_view bytes);
  [[noreturn]] void fail(std::uint64_t sound_size);

  std::string name_;
  Compression compression_;
  std::atomic<int> descriptor_ = -1;
  bool is_terminal_ = false;
  bool is_regular_ = false;
  bool is_own_file_ = false;  ///< Regular, and opened by name.
  bool is_new_ = false;
  std::uint64_t size_ = 0;
  int replaced_ = -1;  ///< While there is a draft: the file itself, which stays locked.
  std::string draft_path_;
  std::string final_path_;

  std::atomic<bool> is_stale_ = false;
  std::atomic<bool> is_writing_ = false;
  std::atomic<bool> is_halted_ = false;
  std::atomic<bool> is_between_items_ = true;
  std::atomic<std::uint64_t> items_ = 0;
};

/// The descriptor that a path such as "-", /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptor_named(std::string_view path);

/// Throws if an output is one of some inputs, by any path or link.
void check_is_no_input(const std::string& path, std::span<const std::string> inputs);

/// Writes a whole output at once, as a FileSink does.
void write_file(const std::string& path, std::string_view bytes,
                std::span<const std::string> inputs = {});

}  // namespace puzzlemill::io
