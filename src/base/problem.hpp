#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "base/strings.hpp"

namespace puzzlemill {

enum class Code : std::uint8_t {
  kBadJson,
  kBadEncoding,
  kBadField,
  kUnknownType,
  kRaggedGrid,
  kGameOver,
  kTooLarge,
  kIo,
  kFlawed,
};

/// The stable names of the codes, in their order.
inline constexpr std::array<std::string_view, 9> kCodeNames = {
    "bad_json",  "bad_encoding", "bad_field", "unknown_type", "ragged_grid",
    "game_over", "too_large",    "io",        "flawed"};

constexpr std::string_view name_of(Code code) { return kCodeNames[static_cast<std::size_t>(code)]; }

/// Why a job cannot be answered, or nothing. Pass it up with `if (auto problem = step()) return
/// problem;`. Having no problem costs one null pointer.
class [[nodiscard]] Problem {
 public:
  Problem() = default;

  template <class... Values>
  [[gnu::cold, gnu::noinline]] Problem(Code code, fmt::format_string<Values...> cause,
                                       Values&&... values)
      : details_(std::make_unique<Details>(
            Details{code, fmt::format(cause, std::forward<Values>(values)...)})) {}

  explicit operator bool() const { return details_ != nullptr; }
  [[nodiscard]] Code code() const { return details_->code; }
  [[nodiscard]] const std::string& cause() const { return details_->cause; }

 private:
  struct Details {
    Code code;
    std::string cause;
  };
  std::unique_ptr<Details> details_;
};

template <class... Values>
Problem bad_field(fmt::format_string<Values...> cause, Values&&... values) {
  return {Code::kBadField, cause, std::forward<Values>(values)...};
}

template <class... Values>
Problem too_large(fmt::format_string<Values...> cause, Values&&... values) {
  return {Code::kTooLarge, cause, std::forward<Values>(values)...};
}

}  // namespace puzzlemill
