#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/buffer.hpp"
#include "base/problem.hpp"
#include "json/parser.hpp"
#include "story/teller.hpp"
#include "story/theme.hpp"

namespace puzzlemill::story {

/// A theme file, laid over the default theme. It owns the theme's texts.
class ThemeFile {
 public:
  static const ThemeFile& embedded();

  Problem read(std::string_view json);

  [[nodiscard]] const Theme& theme() const { return theme_; }
  [[nodiscard]] const Plot& plot() const { return plot_; }

 private:
  Problem read_over_theme(std::string_view json);

  json::Parser parser_;
  Theme theme_;
  Plot plot_;
};

struct Request {
  Plot plot;
  std::optional<std::uint64_t> seed;
  std::uint64_t index = 0;
  bool has_own_theme = false;
  Theme theme;  ///< Only if it has its own.
};

Problem read_request(const json::Members& job, Request& request);

/// Appends the fields of a result, each after a comma.
void write_result(std::uint64_t seed, std::uint64_t index, const Teller& told, Buffer& out);

}  // namespace puzzlemill::story
