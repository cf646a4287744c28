#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "formats/json/value_scanner.hpp"
#include "io/source.hpp"

namespace puzzlemill::json {

/// Why a job has no text to parse.
enum class Flaw : std::uint8_t { kNone, kTooLong, kUnclosedArray, kNotJobs };

Problem problem_of(Flaw flaw);

struct Record {
  std::uint64_t line;  ///< In a shard, its offset in the file.
  std::uint32_t start;
  std::uint32_t size;
  Flaw flaw;
};

/// Some jobs of one input, unparsed.
struct Batch {
  [[nodiscard]] std::string_view text_of(const Record& record) const {
    return {text.data() + record.start, record.size};
  }

  Buffer text;
  std::vector<Record> records;
};

/// Cuts an input into jobs: lines, the items of an array, or pretty-printed objects.
class JobSplitter {
 public:
  explicit JobSplitter(std::unique_ptr<io::Source> source) : source_(std::move(source)) {}
  /// For a shard, which starts at `offset` in its file.
  JobSplitter(std::unique_ptr<io::Source> source, std::uint64_t offset)
      : source_(std::move(source)), form_(Form::kLines), line_(offset), counts_bytes_(true) {}

  /// Looks at the input's start. Call it in place of next().
  bool has_a_job_a_line() { return decide_form() == Form::kLines; }

  /// Takes from one to `most` jobs, or returns false at the end. It never waits for more input
  /// while it has a job to hand over.
  bool next(Batch& batch, std::size_t most);

  /// Where the next job starts.
  [[nodiscard]] std::uint64_t line() const { return line_; }

  /// Of the bytes read so far.
  [[nodiscard]] double share_handed_over() const {
    return 1 - static_cast<double>(unframed().size()) / static_cast<double>(bytes_read_ + 1);
  }

 private:
  enum class Form : std::uint8_t { kUndecided, kLines, kValues, kNotJobs };

  [[nodiscard]] std::string_view unframed() const { return window_.view().substr(framed_); }
  bool read_more();
  Form decide_form();
  bool is_valid_across_lines(std::size_t start);
  bool holds_no_jobs();

  void frame_lines(std::vector<Record>& records, std::size_t most);
  void frame_values(std::vector<Record>& records, std::size_t most);
  void skip_between_values();
  std::size_t size_of_junk();
  void add_record(std::size_t size, std::vector<Record>& records);
  void drop_if_too_long();
  void hand_over(Batch& batch, std::size_t from);

  std::unique_ptr<io::Source> source_;
  bool ended_ = false;
  Form form_ = Form::kUndecided;

  Buffer window_;
  std::size_t framed_ = 0;    ///< The bytes of the window that belong to earlier jobs.
  std::size_t searched_ = 0;  ///< The bytes after those that are known to hold no line's end.
  std::uint64_t line_ = 1;
  bool counts_bytes_ = false;
  std::uint64_t bytes_read_ = 0;
  bool is_too_long_ = false;  ///< The start of the job in hand has been dropped.

  std::uint64_t dropped_ = 0;  ///< What that start adds to line_.
  ValueScanner scanner_;
  bool in_value_ = false;
  bool in_array_ = false;
};

}  // namespace puzzlemill::json
