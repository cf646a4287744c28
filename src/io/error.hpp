#pragma once

#include <algorithm>
#include <cerrno>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "base/strings.hpp"
#include "text/printable.hpp"

namespace puzzlemill::io {

/// Input or output itself failed, as opposed to one job.
class Error : public std::runtime_error {
 public:
  Error(std::string_view file, std::string_view cause)
      : std::runtime_error(fmt::format("{}: {}", text::printable(file), cause)),
        cause_size_(cause.size()) {}

  /// Without the file's name.
  [[nodiscard]] std::string_view cause() const {
    const std::string_view all = what();
    return all.substr(all.size() - std::min(all.size(), cause_size_));
  }

  /// "cannot `verb`" and what errno says.
  static Error from_errno(std::string_view file, std::string_view verb, int number = errno) {
    Error error(file, fmt::format("cannot {}: {}", verb, std::generic_category().message(number)));
    error.number_ = number;
    return error;
  }
  /// Of errno, or 0 if the fault is in the content.
  [[nodiscard]] int number() const { return number_; }

 private:
  std::size_t cause_size_;
  int number_ = 0;
};

/// A file is of a kind that is never read.
class WrongFormat : public Error {
 public:
  using Error::Error;
};

}  // namespace puzzlemill::io
