#include "formats/arrow/table.hpp"

#include <algorithm>
#include <system_error>

#include "base/limits.hpp"
#include "base/usage_error.hpp"
#include "formats/arrow/array_parts.hpp"
#include "formats/arrow/read_value.hpp"
#include "io/error.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::arrow {
namespace {

/// The parts of the same array again, which keep its owner alive.
ArrayParts parts_of(const Array& array, const std::shared_ptr<const void>& owner) {
  const auto again = [&](const Array& part) {
    return parts_of(part, owner).exported(part.length, part.null_count, part.offset);
  };
  ArrayParts parts = {.buffers = std::vector(array.buffers, array.buffers + array.n_buffers),
                      .memory = {owner}};
  for (std::int64_t at = 0; at < array.n_children; ++at)
    parts.children.push_back(again(*array.children[at]));
  if (array.dictionary != nullptr) parts.dictionary = again(*array.dictionary);
  return parts;
}

void check_type(const Field& type, std::size_t depth) {
  if (depth > limits::kNesting)
    throw UsageError("jobs has a column that is nested more than {} deep", limits::kNesting);
  if (!text::is_valid_utf8(type.name))
    throw UsageError("jobs has a column whose name is not UTF-8");
  for (const Field& child : type.children) check_type(child, depth + 1);
  for (const Field& values : type.dictionary) check_type(values, depth + 1);
}

}  // namespace

Batch::Batch(std::shared_ptr<const Columns> columns, Owned<Array> array)
    : columns_(std::move(columns)), array_(std::move(array)) {
  plain_columns_.reserve(columns_->wanted.size());
  for (const auto& wanted : columns_->wanted) {
    plain_columns_.emplace_back(columns_->type.children[wanted.place],
                                *array_.raw.children[wanted.place]);
  }
}

Problem Batch::read(std::size_t row, json::ValueStore& scratch, json::Value& job) const {
  const Array& array = array_.raw;
  const auto index = static_cast<std::int64_t>(row);
  if (may_have_nulls(array) && is_null(columns_->type, array, index))
    return {Code::kBadJson, "a job must be an object, not null"};
  scratch.clear();
  ValueReader reader(scratch);
  const std::size_t object = scratch.open();
  const PlainColumn* plain = plain_columns_.data();
  for (const auto& [place, name, needs_value] : columns_->wanted) {
    scratch.add_lasting(name);
    if (const PlainColumn& column = *plain++;
        needs_value && column.add(array.offset + index, scratch))
      continue;
    const Field& type = columns_->type.children[place];
    needs_value || is_null(type, *array.children[place], array.offset + index)
        ? reader.add(type, *array.children[place], array.offset + index)
        : scratch.add_boolean(true);
  }
  scratch.close(object, json::Node::kObject);
  job = scratch[object];
  return std::move(reader.problem);
}

Owned<Array> Batch::slice(std::span<const std::size_t> path, std::size_t first,
                          std::size_t count) const {
  const Field* type = &columns_->type;
  const Array* array = &array_.raw;
  auto start = static_cast<std::int64_t>(first);
  const auto length = static_cast<std::int64_t>(count);
  // A member is null where any struct round it is, whatever it says itself.
  std::vector<bool> is_absent(count);
  const auto note_nulls = [&] {
    for (std::int64_t row = 0; array->null_count != 0 && row < length; ++row)
      is_absent[row] = is_absent[row] || is_null(*type, *array, start + row);
  };
  for (const std::size_t step : path) {
    note_nulls();
    start += array->offset;
    type = &type->children[step];
    array = array->children[step];
  }
  note_nulls();
  ArrayParts parts = parts_of(*array, shared_from_this());
  const std::int64_t offset = array->offset + start;
  const auto nulls = std::count(is_absent.begin(), is_absent.end(), true);
  const bool has_bits_for_nulls =
      type->kind != Kind::kNull && !parts.buffers.empty() && !type->format.starts_with("+u");
  if (nulls > 0 && has_bits_for_nulls && (path.size() > 1 || array_.raw.null_count != 0)) {
    auto bits = std::make_shared<std::vector<std::uint8_t>>((offset + length) / 8 + 1);
    for (std::int64_t row = 0; row < length; ++row) {
      if (!is_absent[row])
        (*bits)[(offset + row) / 8] |= static_cast<std::uint8_t>(1 << (offset + row) % 8);
    }
    parts.buffers[0] = bits->data();
    parts.memory.push_back(std::move(bits));
  }
  return std::move(parts).exported(
      length, has_bits_for_nulls || type->kind == Kind::kNull ? nulls : 0, offset);
}

Table::Table(Owned<Stream> stream) : stream_(std::move(stream)) {
  if (!stream_) throw UsageError("jobs is a stream that has been read already");
  Owned<Schema> schema;
  require_success(stream_.raw.get_schema(&stream_.raw, &schema.raw));
  type_ = Field(schema.raw);
  if (type_.kind != Kind::kStruct) throw UsageError("jobs must be a table, not a single column");
  check_type(type_, 0);
}

void Table::require_success(int error) {
  if (error == 0) return;
  const char* const message = stream_.raw.get_last_error(&stream_.raw);
  throw io::Error("jobs", message != nullptr ? text::printable_lines(message)
                                             : std::generic_category().message(error));
}

void Table::choose_columns(const formats::MemberFilter& filter) {
  using Use = formats::MemberFilter::Use;
  auto columns = std::make_shared<Columns>(Columns{type_});
  for (std::size_t place = 0; place < type_.children.size(); ++place) {
    const std::string& name = type_.children[place].name;
    if (const Use use = filter.use_of(name); use != Use::kNone)
      columns->wanted.push_back({place, columns->names.keep(name), use == Use::kValue});
  }
  columns_ = std::move(columns);
}

std::shared_ptr<const Batch> Table::next() {
  Owned<Array> array;
  if (stream_) require_success(stream_.raw.get_next(&stream_.raw, &array.raw));
  if (array) return std::make_shared<Batch>(columns_, std::move(array));
  stream_ = {};
  return nullptr;
}

}  // namespace puzzlemill::arrow
