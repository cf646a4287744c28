#include "jobs/fields.hpp"

#include "json/syntax.hpp"
#include "json/write.hpp"

namespace puzzlemill::jobs {
namespace {

/// A member by its name, or an item by its number from 0.
std::optional<json::Value> step_into(json::Value value, std::string_view step) {
  if (!value.is_array()) return value.member(step);
  std::optional<std::uint64_t> left = parse_whole_number(step);
  for (const json::Value item : value.array()) {
    if (left && (*left)-- == 0 && !item.is_null()) return item;
  }
  return std::nullopt;
}

}  // namespace

void map_fields(std::span<const FieldMapping> mappings, json::Value job, json::Members& members) {
  for (const FieldMapping& mapping : mappings) {
    std::optional<json::Value> value = job;
    for (const std::string& step : mapping.path) {
      if (value) value = step_into(*value, step);
    }
    std::erase_if(members, [&](const json::Member& member) { return member.name == mapping.name; });
    if (value) members.push_back({mapping.name, *value});
  }
}

void write_kept_fields(std::span<const std::string> names, std::string_view job, Buffer& out) {
  for (const std::string& name : names) {
    out.append(',');
    json::append_string(name, out);
    out.append(':');
    const std::string_view value = json::member_text(job, name);
    json::append_minified(value.empty() ? "null" : value, out);
  }
}

}  // namespace puzzlemill::jobs
