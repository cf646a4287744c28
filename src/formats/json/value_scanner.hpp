#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace puzzlemill::json {

/// Finds where a JSON object or array ends, as its text arrives. It does not validate, but it
/// notices a new job that starts inside a broken one, so that a mistake costs one job.
class ValueScanner {
 public:
  /// `text` starts at the opening bracket, and is at least as long as at the last call. Returns the
  /// value's size, or 0 if it has not ended.
  std::size_t scan(std::string_view text);

  /// The caller has dropped this much scanned text from the front.
  void forget(std::size_t bytes) { at_ -= bytes; }

 private:
  void skip_plain(std::string_view text);
  [[nodiscard]] bool starts_another_job(std::string_view text) const;
  void close(bool is_brace);

  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  std::uint64_t arrays_ = 0;  ///< A bit for each open bracket, the innermost lowest.
  bool in_string_ = false;
};

}  // namespace puzzlemill::json
