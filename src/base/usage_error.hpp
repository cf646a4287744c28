#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace puzzlemill {

/// The caller asked for something that cannot be, as opposed to one job being bad.
class UsageError : public std::runtime_error {
 public:
  template <class... Values>
  explicit UsageError(fmt::format_string<Values...> message, Values&&... values)
      : std::runtime_error(fmt::format(message, std::forward<Values>(values)...)) {}
};

}  // namespace puzzlemill
