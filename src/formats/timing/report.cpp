#include "formats/timing/report.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>

#include "base/strings.hpp"
#include "base/version.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace puzzlemill::formats {

std::string cpu_name() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) {
      return std::string(text::trim(text::printable(line.substr(line.find(':') + 1))));
    }
  }
  return "unknown CPU";
}

std::string TimingReport::conditions() const {
  return fmt::format("puzzlemill {} timed {} on {} with {}.", release_number(),
                     is_of_processes ? "whole processes" : "the search alone, on one thread,", cpu,
                     simd);
}

std::string title_of(const std::vector<timing::Label>& labels) {
  std::vector<std::string> parts;
  for (const auto& [field, json, text] : labels) {
    if (json == "null" && field != "group") continue;
    parts.push_back(fmt::format("{} {}", join(split(field, '_'), " "),
                                text.empty() ? "(none)" : text::printable(text)));
  }
  return join(parts, ", ");
}

std::string rounded(double figure) {
  if (!(figure > 0)) return "0";
  const int places = 2 - static_cast<int>(std::floor(std::log10(figure * 1.0005)));
  if (places > 0) return fmt::format("{:.{}f}", figure, places);
  const double unit = std::pow(10, -places);
  std::string digits = fmt::format("{:.0f}", std::round(figure / unit) * unit);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

}  // namespace puzzlemill::formats
