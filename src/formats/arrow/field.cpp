#include "formats/arrow/field.hpp"

#include <array>
#include <memory>

#include "base/bytes16.hpp"
#include "base/strings.hpp"

namespace puzzlemill::arrow {
namespace {

struct Notation {
  std::string_view starts;  ///< With spaces between them.
  Kind kind;
  std::size_t width;
};

constexpr std::array<Notation, 29> kNotations = {{
    {"n", Kind::kNull, 0},           {"b", Kind::kBoolean, 0},
    {"c", Kind::kSigned, 1},         {"s", Kind::kSigned, 2},
    {"i", Kind::kSigned, 4},         {"l", Kind::kSigned, 8},
    {"C", Kind::kUnsigned, 1},       {"S", Kind::kUnsigned, 2},
    {"I", Kind::kUnsigned, 4},       {"L", Kind::kUnsigned, 8},
    {"e", Kind::kFloat, 2},          {"f", Kind::kFloat, 4},
    {"g", Kind::kFloat, 8},          {"d:", Kind::kDecimal, 16},
    {"tdD tts ttm", Kind::kTime, 4}, {"tdm tt ts tD", Kind::kTime, 8},
    {"u z", Kind::kText, 4},         {"U Z", Kind::kText, 8},
    {"vu vz", Kind::kTextView, 16},  {"w:", Kind::kFixedText, 0},
    {"+l", Kind::kList, 4},          {"+L", Kind::kList, 8},
    {"+vl", Kind::kListView, 4},     {"+vL", Kind::kListView, 8},
    {"+w:", Kind::kFixedList, 0},    {"+s", Kind::kStruct, 0},
    {"+m", Kind::kMap, 4},           {"+r", Kind::kRuns, 0},
    {"", Kind::kOther, 0},
}};

const Notation& notation_of(std::string_view format) {
  for (const Notation& notation : kNotations) {
    for (const std::string_view start : split(notation.starts, ' ')) {
      if (format.starts_with(start)) return notation;
    }
  }
  return kNotations.back();
}

/// It is a count of pairs, and then each key and value after its size.
std::string copy_of_metadata(const char* metadata) {
  if (metadata == nullptr) return "";
  std::size_t size = sizeof(std::int32_t);
  for (std::int32_t left = 2 * load<std::int32_t>(metadata); left > 0; --left)
    size += sizeof(std::int32_t) + load<std::int32_t>(metadata + size);
  return {metadata, size};
}

struct SchemaParts {
  std::string name;
  std::string format;
  std::string metadata;
  std::vector<Owned<Schema>> children;
  std::vector<Schema*> pointers = {};
  Owned<Schema> dictionary = {};
};

}  // namespace

Field::Field(std::string own_name, std::string type, std::vector<Field> parts)
    : name(std::move(own_name)), format(std::move(type)), children(std::move(parts)) {
  const Notation& notation = notation_of(format);
  kind = notation.kind;
  width = notation.width;
  is_bytes = kind == Kind::kFixedText || format == "z" || format == "Z" || format == "vz";
  const auto numbers = split(std::string_view(format).substr(format.find(':') + 1), ',');
  if (kind == Kind::kFixedText || kind == Kind::kFixedList)
    width = parse_whole_number(numbers[0]).value_or(0);
  if (kind == Kind::kDecimal && numbers.size() > 2)
    width = parse_whole_number(numbers[2]).value_or(0) / 8;
}

Field::Field(const Schema& schema)
    : Field(schema.name != nullptr ? schema.name : "", schema.format) {
  metadata = copy_of_metadata(schema.metadata);
  is_uuid = format == "w:16" && metadata.find("arrow.uuid") != metadata.npos;
  flags = schema.flags;
  for (std::int64_t at = 0; at < schema.n_children; ++at)
    children.emplace_back(*schema.children[at]);
  if (schema.dictionary != nullptr) dictionary.emplace_back(*schema.dictionary);
}

Field Field::list_of(std::string name, Field item) {
  item.name = "item";
  return {std::move(name), "+l", {std::move(item)}};
}

std::size_t Field::child_named(std::string_view wanted) const {
  for (std::size_t at = children.size(); at-- > 0;) {
    if (children[at].name == wanted) return at;
  }
  return children.size();
}

Owned<Schema> Field::exported() const {
  auto parts = std::make_unique<SchemaParts>(SchemaParts{name, format, metadata, {}});
  for (const Field& child : children) parts->children.push_back(child.exported());
  for (Owned<Schema>& child : parts->children) parts->pointers.push_back(&child.raw);
  if (!dictionary.empty()) parts->dictionary = dictionary[0].exported();
  Schema schema = {parts->format.c_str(),
                   parts->name.c_str(),
                   metadata.empty() ? nullptr : parts->metadata.data(),
                   flags,
                   std::ssize(children),
                   parts->pointers.data(),
                   parts->dictionary ? &parts->dictionary.raw : nullptr,
                   [](Schema* self) {
                     delete static_cast<SchemaParts*>(self->private_data);
                     self->release = nullptr;
                   },
                   nullptr};
  schema.private_data = parts.release();
  return Owned(schema);
}

}  // namespace puzzlemill::arrow
