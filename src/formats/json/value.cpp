#include "formats/json/value.hpp"

#include <cmath>

#include "base/limits.hpp"
#include "text/printable.hpp"

namespace puzzlemill::json {
namespace {

/// A member by its name, or an item by its number from 0.
std::optional<Value> step_into(Value value, std::string_view step) {
  if (!value.is_array()) return value.member(step);
  std::optional<std::uint64_t> left = parse_whole_number(step);
  for (const Value item : value.array()) {
    if (left && (*left)-- == 0 && !item.is_null()) return item;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::int64_t> Value::whole_number() const {
  if (const auto exact = integer()) return exact;
  if (node_->kind != Node::kFraction) return std::nullopt;
  const double real = node_->fraction;
  if (std::abs(real) > static_cast<double>(limits::kLargestSeed) || std::trunc(real) != real)
    return std::nullopt;
  return static_cast<std::int64_t>(real);
}

std::optional<Value> Value::member(std::string_view name) const {
  if (!is_object()) return std::nullopt;
  std::optional<Value> last;
  for_each_member([&](const Member& member) {
    if (member.name == name) last = member.value;
  });
  return last;
}

std::optional<Value> Value::follow(std::span<const std::string> path) const {
  std::optional<Value> value = *this;
  for (const std::string& step : path) {
    if (value) value = step_into(*value, step);
  }
  return value;
}

std::string Value::description() const {
  if (is_string()) return fmt::format("the string {}", text::quoted(string()));
  if (is_foreign())
    return fmt::format("{}, which is no text, number or list", text::quoted(text()));
  if (is_array()) return "an array";
  if (is_object()) return "an object";
  if (is_null()) return "null";
  if (const auto flag = boolean()) return *flag ? "true" : "false";
  if (const auto number = integer()) return std::to_string(*number);
  if (const auto number = natural()) return std::to_string(*number);
  return "a fraction or a huge number";
}

Problem wrong_kind(std::string_view name, std::string_view wanted, Value value) {
  return bad_field("{} must be {}, not {}", name, wanted, value.description());
}

}  // namespace puzzlemill::json
