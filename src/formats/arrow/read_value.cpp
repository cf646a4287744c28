#include "formats/arrow/read_value.hpp"

#include <cstring>

#include "base/bytes16.hpp"
#include "base/limits.hpp"
#include "formats/arrow/array_parts.hpp"
#include "formats/arrow/scalars.hpp"
#include "formats/json/write_fields.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::arrow {
namespace {

using json::Node;

/// An unsigned one of 64 bits comes back as its bits.
std::int64_t integer_at(const Field& type, const Array& array, std::int64_t place) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, bytes_of(array, 1) + place * type.width, type.width);
  const std::size_t unused = 64 - 8 * type.width;
  return type.kind == Kind::kUnsigned ? static_cast<std::int64_t>(bits)
                                      : static_cast<std::int64_t>(bits << unused) >> unused;
}

std::int64_t run_at(const Field& type, const Array& array, std::int64_t place) {
  const Array& ends = *array.children[0];
  std::int64_t first = 0;
  for (std::int64_t last = ends.length; first < last;) {
    const std::int64_t middle = (first + last) / 2;
    integer_at(type.children[0], ends, ends.offset + middle) <= place ? first = middle + 1
                                                                      : last = middle;
  }
  return first;
}

/// A text, and how many bytes may be read from its start.
struct Stored {
  const char* text;
  std::int64_t size;
  std::int64_t readable;
};

Stored text_at(const Field& type, const Array& array, std::int64_t place) {
  const std::int64_t last = array.offset + array.length;
  if (type.kind == Kind::kText) {
    const std::int64_t start = offset_at(bytes_of(array, 1), type.width, place);
    return {bytes_of(array, 2) + start,
            offset_at(bytes_of(array, 1), type.width, place + 1) - start,
            offset_at(bytes_of(array, 1), type.width, last) - start};
  }
  const auto width = static_cast<std::int64_t>(type.width);
  const char* const own = bytes_of(array, 1) + width * place;
  if (type.kind == Kind::kFixedText) return {own, width, width * (last - place)};
  const TextView view(own, array);
  const std::int64_t size = std::ssize(view.text);
  return {view.text.data(), size,
          view.is_inline() ? width * (last - place) - 4 : size + view.bytes_after()};
}

}  // namespace

bool is_null(const Field& type, const Array& array, std::int64_t index) {
  if (type.kind == Kind::kNull) return true;
  // A union's first buffer is not of nulls.
  return may_have_nulls(array) && !type.format.starts_with("+u") &&
         !bit_at(array.buffers[0], array.offset + index);
}

bool ValueReader::has_room_for(std::int64_t bytes) {
  if (!problem && store_.bytes() + static_cast<std::uint64_t>(bytes) > limits::kJobBytes)
    problem = too_large("the job is longer than 64 MiB");
  return !problem;
}

void ValueReader::add_text(const Field& type, const Array& array, std::int64_t place) {
  const auto [start, size, readable] = text_at(type, array, place);
  const std::string_view text(start, static_cast<std::size_t>(size));
  if (type.is_uuid) return store_.add_text(uuid_text(text));
  const bool has_slack = readable - size >= static_cast<std::int64_t>(Buffer::kSlack);
  if (!has_room_for(std::ssize(text))) return;
  const bool is_short_ascii =
      has_slack && text.size() <= count_before(where(load<Bytes16>(start) >= 0x80));
  if (is_short_ascii || text.empty() || text::is_valid_utf8(text))
    return has_slack ? store_.add_lasting(PaddedText::trust(text)) : store_.add_text(text);
  if (type.is_bytes) return store_.add_text(text::printable(text), Node::kForeign);
  problem = Problem(Code::kBadEncoding, "the text {} is not UTF-8", text::quoted(text));
}

void ValueReader::add_number(const Field& type, const Array& array, std::int64_t place) {
  const char* const value = bytes_of(array, 1) + place * type.width;
  if (type.kind == Kind::kFloat) {
    store_.add_fraction(type.width == 8   ? load<double>(value)
                        : type.width == 4 ? load<float>(value)
                                          : from_half_float(load<std::uint16_t>(value)));
  } else if (type.kind == Kind::kDecimal) {
    const std::string digits = decimal_text(type, value);
    const auto whole = parse_whole_number(digits);
    whole ? store_.add_natural(*whole) : store_.add_text(digits, Node::kWideNumber);
  } else if (type.kind == Kind::kTime) {
    store_.add_text(time_text(type, integer_at(type, array, place)), Node::kForeign);
  } else if (type.kind == Kind::kUnsigned) {
    store_.add_natural(static_cast<std::uint64_t>(integer_at(type, array, place)));
  } else {
    store_.add_integer(integer_at(type, array, place));
  }
}

void ValueReader::add_map(const Field& type, const Array& entries, std::int64_t first,
                          std::int64_t end) {
  const std::size_t object = store_.open();
  for (std::int64_t at = entries.offset + first; at < entries.offset + end && has_room_for(0);
       ++at) {
    json::ValueStore key;
    ValueReader reader(key);
    reader.add(type.children[0], *entries.children[0], at);
    if (reader.problem) return void(problem = std::move(reader.problem));
    Buffer written;
    if (!key[0].is_string()) json::append_value(key[0], written);
    store_.add_text(key[0].is_string() ? key[0].string() : written.view());
    add(type.children[1], *entries.children[1], at);
  }
  store_.close(object, Node::kObject);
}

void ValueReader::add_list(const Field& type, const Array& array, std::int64_t place) {
  const bool is_fixed = type.kind == Kind::kFixedList;
  const auto width = static_cast<std::int64_t>(type.width);
  const std::int64_t first =
      is_fixed ? place * width : offset_at(bytes_of(array, 1), type.width, place);
  const std::int64_t end = is_fixed ? first + width
                           : type.kind == Kind::kListView
                               ? first + offset_at(bytes_of(array, 2), type.width, place)
                               : offset_at(bytes_of(array, 1), type.width, place + 1);
  if (!has_room_for(2 * (end - first))) return;
  const Field& item = type.children[0];
  const Array& items = *array.children[0];
  if (type.kind == Kind::kMap) return add_map(item, items, first, end);
  const std::size_t list = store_.open();
  for (std::int64_t at = first; at < end && !problem; ++at) add(item, items, at);
  store_.close(list, Node::kArray, static_cast<std::size_t>(end - first));
}

/// Every row has the members of all rows, and those that it lacks are null.
void ValueReader::add_struct(const Field& type, const Array& array, std::int64_t place) {
  const std::size_t object = store_.open();
  for (std::size_t at = 0; at < type.children.size(); ++at) {
    if (is_null(type.children[at], *array.children[at], place)) continue;
    store_.add_text(type.children[at].name);
    add(type.children[at], *array.children[at], place);
  }
  // With none it stays the null that open() leaves.
  if (store_.size() > object + 1) store_.close(object, Node::kObject);
}

void ValueReader::add(const Field& type, const Array& array, std::int64_t index) {
  if (is_null(type, array, index)) return store_.add_null();
  const std::int64_t place = array.offset + index;
  if (!type.dictionary.empty())
    return add(type.dictionary[0], *array.dictionary, integer_at(type, array, place));
  switch (type.kind) {
    case Kind::kBoolean: return store_.add_boolean(bit_at(array.buffers[1], place));
    case Kind::kSigned:
    case Kind::kUnsigned:
    case Kind::kFloat:
    case Kind::kDecimal:
    case Kind::kTime: return add_number(type, array, place);
    case Kind::kText:
    case Kind::kTextView:
    case Kind::kFixedText: return add_text(type, array, place);
    case Kind::kList:
    case Kind::kListView:
    case Kind::kFixedList:
    case Kind::kMap: return add_list(type, array, place);
    case Kind::kStruct: return add_struct(type, array, place);
    case Kind::kRuns: return add(type.children[1], *array.children[1], run_at(type, array, place));
    case Kind::kNull:
    case Kind::kOther: break;
  }
  problem = bad_field("{} is of Arrow's type {}, which cannot be read", text::quoted(type.name),
                      text::quoted(type.format));
}

}  // namespace puzzlemill::arrow
