#include "formats/arrow/scalars.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <vector>

#include "base/strings.hpp"

namespace puzzlemill::arrow {
namespace {

constexpr std::int64_t kSecondsADay = 86'400;

/// Rounds down, and leaves the remainder.
std::int64_t take_whole(std::int64_t& count, std::int64_t unit) {
  const std::int64_t whole = count / unit - (count % unit < 0 ? 1 : 0);
  count = (count % unit + unit) % unit;
  return whole;
}

std::string date_text(std::int64_t days) {
  constexpr std::int64_t kLastDay = 10'000'000;
  if (std::abs(days) > kLastDay) return fmt::format("day {}", days);
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(days))};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace

double from_half_float(std::uint16_t bits) {
  const int exponent = bits >> 10 & 31;
  const int fraction = bits & 1023;
  const double size = exponent == 31  ? (fraction == 0 ? HUGE_VAL : std::nan(""))
                      : exponent == 0 ? std::ldexp(fraction, -24)
                                      : std::ldexp(1024 + fraction, exponent - 25);
  return bits >> 15 != 0 ? -size : size;
}

std::string decimal_text(const Field& type, const char* value) {
  // Long division of its bytes, the highest first. A negative one is its complement plus one.
  std::vector<std::uint8_t> bytes(value, value + type.width);
  const bool is_negative = bytes.back() >= 0x80;
  unsigned carry = 1;
  for (std::uint8_t& byte : bytes) {
    if (!is_negative) break;
    carry += static_cast<std::uint8_t>(~byte);
    byte = static_cast<std::uint8_t>(carry);
    carry >>= 8;
  }
  std::ranges::reverse(bytes);
  std::string digits;
  do {
    unsigned rest = 0;
    for (std::uint8_t& byte : bytes) {
      rest = rest << 8 | byte;
      byte = static_cast<std::uint8_t>(rest / 10);
      rest %= 10;
    }
    digits.insert(0, 1, static_cast<char>('0' + rest));
  } while (std::ranges::max(bytes) != 0);
  int scale = 0;
  std::from_chars(type.format.data() + type.format.find(',') + 1,
                  type.format.data() + type.format.size(), scale);
  if (scale < 0) digits += fmt::format("e{}", -scale);
  if (scale > 0) {
    digits = fmt::format("{:0>{}}", digits, scale + 1);
    digits.insert(digits.size() - scale, ".");
  }
  return is_negative ? '-' + digits : digits;
}

std::string uuid_text(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) text += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  for (const std::size_t at : {8, 13, 18, 23}) text.insert(at, 1, '-');
  return text;
}

std::string time_text(const Field& type, std::int64_t count) {
  const char sort = type.format[1];
  const char unit = type.format[2];
  if (sort == 'D') return fmt::format("{} {}s", count, unit == 's' ? "" : std::string(1, unit));
  if (sort == 'd') return date_text(unit == 'D' ? count : take_whole(count, 1000 * kSecondsADay));
  const auto digits = 3 * static_cast<int>(std::string_view("smun").find(unit));
  std::int64_t seconds = take_whole(count, std::llround(std::pow(10, digits)));
  const std::int64_t days = take_whole(seconds, kSecondsADay);
  std::string time =
      fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
  if (count != 0) time += fmt::format(".{:0{}}", count, digits);
  if (sort == 't') return time;
  return fmt::format("{}T{}{}", date_text(days), time, type.format.ends_with(':') ? "" : "+00:00");
}

}  // namespace puzzlemill::arrow
