#include "formats/json/job_splitter.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "formats/json/syntax.hpp"

namespace puzzlemill::json {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// With its results, this much stays in a core's cache.
constexpr std::size_t kReadSize = std::size_t{128} << 10;

std::uint64_t count_line_breaks(std::string_view text) {
  std::uint64_t count = 0;
  // Byte-wide sums, which the compiler vectorises without widening.
  for (; !text.empty(); text.remove_prefix(std::min<std::size_t>(text.size(), 240))) {
    std::uint8_t some = 0;
    for (const char byte : text.substr(0, 240))
      some = static_cast<std::uint8_t>(some + (byte == '\n' ? 1 : 0));
    count += some;
  }
  return count;
}

}  // namespace

Problem problem_of(Flaw flaw) {
  switch (flaw) {
    case Flaw::kTooLong: return too_large("the job is longer than 64 MiB");
    case Flaw::kUnclosedArray:
      return Problem(Code::kBadJson, "the input ends before the array of jobs does");
    case Flaw::kNotJobs:
      return Problem(
          Code::kBadJson,
          "this input holds no JSON jobs; for a puzzle in text or CSV, use `puzzlemill solve`");
    case Flaw::kNone: break;
  }
  return {};
}

bool JobSplitter::next(Batch& batch, std::size_t most) {
  batch.records.clear();
  if (form_ == Form::kUndecided) {
    form_ = decide_form();
    if (form_ == Form::kNotJobs) batch.records.push_back({1, 0, 0, Flaw::kNotJobs});
  }
  if (form_ == Form::kNotJobs) return !batch.records.empty();
  for (;;) {
    const std::size_t from = framed_;
    form_ == Form::kLines ? frame_lines(batch.records, most) : frame_values(batch.records, most);
    if (!batch.records.empty()) {
      hand_over(batch, from);
      return true;
    }
    if (ended_) return false;
    drop_if_too_long();
    read_more();
  }
}

bool JobSplitter::read_more() {
  if (ended_) return false;
  if (framed_ > 0) window_.drop_front(std::exchange(framed_, 0));
  // Doubling stops at the limit, so that an overlong job costs little more than that.
  if (window_.size() > limits::kJobBytes / 4) {
    window_.room(limits::kJobBytes + 2 * kReadSize -
                 std::min(window_.size(), limits::kJobBytes + kReadSize));
  }
  char* at = window_.room(kReadSize);
  const std::size_t got = source_->read(at, kReadSize);
  window_.commit(at + got);
  bytes_read_ += got;
  ended_ = got == 0;
  return !ended_;
}

JobSplitter::Form JobSplitter::decide_form() {
  // Waits until a byte that is none of `skipped` has come, and returns its place.
  const auto first_but = [&](std::string_view skipped, std::size_t from) {
    std::size_t at = window_.view().find_first_not_of(skipped, from);
    while (at == kNowhere && window_.size() < limits::kJobBytes) {
      from = window_.size();
      if (!read_more()) break;
      at = window_.view().find_first_not_of(skipped, from);
    }
    return at;
  };
  const auto byte = [&](std::size_t at) { return at == kNowhere ? '\0' : window_.data()[at]; };
  const std::size_t start = first_but(kBlanks, 0);
  if (byte(start) == '{') {
    const bool alone = byte(first_but(" \t\r", start + 1)) == '\n';
    return alone || (source_->is_stored() && is_valid_across_lines(start)) ? Form::kValues
                                                                           : Form::kLines;
  }
  if (byte(start) != '[') return holds_no_jobs() ? Form::kNotJobs : Form::kLines;
  const char item = byte(first_but(kBlanks, start + 1));
  return item != '{' && item != ']' && holds_no_jobs() ? Form::kNotJobs : Form::kValues;
}

bool JobSplitter::is_valid_across_lines(std::size_t start) {
  ValueScanner scanner;
  std::size_t size = 0;
  while ((size = scanner.scan(window_.view().substr(start))) == 0) {
    if (window_.size() > limits::kJobBytes || !read_more()) return false;
  }
  const std::string_view job = window_.view().substr(start, size);
  return job.find('\n') != kNowhere && !check_syntax(job);
}

/// Whether the whole input is a few lines of text without anything like a job.
bool JobSplitter::holds_no_jobs() {
  constexpr std::size_t kLargestTextPuzzle = std::size_t{4} << 20;
  const auto has_job = [&] {
    return window_.view().find("{\"") != kNowhere || window_.view().find("\n{") != kNowhere;
  };
  const auto has_two_lines = [&] {
    const std::string_view text = window_.view();
    return text.find_first_not_of(kBlanks, text.find('\n', text.find_first_not_of(kBlanks))) !=
           kNowhere;
  };
  do {
    // One bad line in a pipe gets its answer at once.
    const bool is_one_line = window_.view().ends_with('\n') && !has_two_lines();
    if ((is_one_line && !source_->is_stored()) || has_job()) return false;
    if (window_.size() > kLargestTextPuzzle) return false;
  } while (read_more());
  return has_two_lines();
}

void JobSplitter::frame_lines(std::vector<Record>& records, std::size_t most) {
  while (records.size() < most && (framed_ < window_.size() || is_too_long_)) {
    std::string_view line = unframed();
    const std::size_t end = line.find('\n', searched_);
    searched_ = end == kNowhere ? line.size() : 0;
    if (end == kNowhere && !ended_) return;
    line = line.substr(0, end);
    const std::size_t next = std::min(framed_ + line.size() + 1, window_.size());
    const std::uint64_t passed = counts_bytes_ ? next - framed_ + std::exchange(dropped_, 0) : 1;
    if (line.starts_with('{') || is_too_long_) [[likely]] {
      add_record(line.size(), records);
    } else {
      // Files that were joined may each have brought a byte order mark.
      const std::size_t mark = line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
      framed_ += mark;
      if (line.find_first_not_of(kBlanks, mark) != kNowhere)
        add_record(line.size() - mark, records);
    }
    framed_ = next;
    line_ += passed;
  }
}

void JobSplitter::skip_between_values() {
  for (; framed_ < window_.size(); ++framed_) {
    const char byte = window_.data()[framed_];
    if (byte == (in_array_ ? ']' : '[')) {
      in_array_ = !in_array_;
    } else if (byte == '\n') {
      ++line_;
    } else if (byte != ',' && byte != ' ' && byte != '\t' && byte != '\r') {
      in_value_ = byte == '{' || byte == '[';
      scanner_ = {};
      return;
    }
  }
}

/// What is neither an object nor an array reaches to the end of its item or line. 0 if unknown yet.
std::size_t JobSplitter::size_of_junk() {
  const std::string_view text = unframed().substr(0, kReadSize);
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool ends_item = text[at] == '{' || (in_array_ && (text[at] == ',' || text[at] == ']'));
    if (text[at] == '\n' || (ends_item && !in_string)) return at;
    if (text[at] == '"') in_string = !in_string;
    if (text[at] == '\\' && in_string) ++at;
  }
  return text.size() == kReadSize ? kReadSize : 0;
}

void JobSplitter::frame_values(std::vector<Record>& records, std::size_t most) {
  while (records.size() < most) {
    if (!in_value_) skip_between_values();
    if (framed_ == window_.size()) {
      if (ended_ && std::exchange(in_array_, false))
        records.push_back({line_, 0, 0, Flaw::kUnclosedArray});
      return;
    }
    std::size_t size = in_value_ ? scanner_.scan(unframed()) : size_of_junk();
    if (size == 0) {
      if (!ended_) return;
      size = unframed().size();
      in_array_ = false;  // The broken job says that the input is cut short.
    }
    add_record(size, records);
    line_ += count_line_breaks(unframed().substr(0, size)) + std::exchange(dropped_, 0);
    framed_ += size;
    in_value_ = false;
  }
}

inline void JobSplitter::add_record(std::size_t size, std::vector<Record>& records) {
  const bool too_long = std::exchange(is_too_long_, false) || size > limits::kJobBytes;
  records.push_back({line_, static_cast<std::uint32_t>(framed_),
                     too_long ? 0 : static_cast<std::uint32_t>(size),
                     too_long ? Flaw::kTooLong : Flaw::kNone});
}

/// An overlong job is scanned for its end, but not held.
void JobSplitter::drop_if_too_long() {
  constexpr std::size_t kLookBack = 256;
  if (unframed().size() <= (is_too_long_ ? 2 * kLookBack : limits::kJobBytes)) return;
  is_too_long_ = true;
  const std::size_t dropped = unframed().size() - kLookBack;
  if (form_ == Form::kValues) {
    dropped_ += count_line_breaks(unframed().substr(0, dropped));
    scanner_.forget(dropped);
  } else if (counts_bytes_) {
    dropped_ += dropped;
  }
  window_ = Buffer(unframed().substr(dropped));
  framed_ = 0;
  searched_ = 0;
}

/// Copies whichever is less: the jobs, or what comes after them.
void JobSplitter::hand_over(Batch& batch, std::size_t from) {
  batch.text.clear();
  if (unframed().size() > framed_ - from) {
    batch.text.append(window_.view().substr(from, framed_ - from));
    for (Record& record : batch.records) record.start -= static_cast<std::uint32_t>(from);
  } else {
    batch.text.append(unframed());
    std::swap(batch.text, window_);
    framed_ = 0;
  }
}

}  // namespace puzzlemill::json
