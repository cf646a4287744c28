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

const char* bytes_of(const Array& array, std::int64_t buffer) {
  return static_cast<const char*>(array.buffers[buffer]);
}

[[gnu::always_inline]] inline std::int64_t offset_at(const char* offsets, std::size_t width,
                                                     std::int64_t place) {
  prefetch_after<1>(offsets + width * place);
  return width == 4 ? load<std::int32_t>(offsets + 4 * place)
                    : load<std::int64_t>(offsets + 8 * place);
}

/// An unsigned one of 64 bits comes back as its bits.
std::int64_t integer_at(const Field& type, const Array& array, std::int64_t place) {
  std::uint64_t bits = 0;
  const char* const at = bytes_of(array, 1) + place * type.width;
  prefetch_after<1>(at);
  if (type.width == sizeof bits) return load<std::int64_t>(at);
  std::memcpy(&bits, at, type.width);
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

[[gnu::always_inline]] inline Stored text_at(const Field& type, const Array& array,
                                             std::int64_t place) {
  const std::int64_t last = array.offset + array.length;
  if (type.kind == Kind::kText) {
    const std::int64_t start = offset_at(bytes_of(array, 1), type.width, place);
    return {bytes_of(array, 2) + start,
            offset_at(bytes_of(array, 1), type.width, place + 1) - start,
            offset_at(bytes_of(array, 1), type.width, last) - start};
  }
  const auto width = static_cast<std::int64_t>(type.width);
  const char* const own = bytes_of(array, 1) + width * place;
  prefetch_after<1>(own + 8 * width);
  if (type.kind == Kind::kFixedText) return {own, width, width * (last - place)};
  // A view holds a short text itself, and for a long one its buffer and its offset there.
  constexpr std::int32_t kLongestInView = 12;
  const auto size = load<std::int32_t>(own);
  if (size <= kLongestInView) return {own + 4, size, width * (last - place) - 4};
  const auto buffer = load<std::int32_t>(own + 8);
  const auto start = load<std::int32_t>(own + 12);
  return {bytes_of(array, 2 + buffer) + start, size,
          offset_at(bytes_of(array, array.n_buffers - 1), 8, buffer) - start};
}

/// It may read 63 bytes past the end, and take them for the text's.
bool is_surely_ascii(const char* text, std::int64_t size) {
  Bytes16 all = {};
  for (const char* const end = text + size; text < end; text += 64) {
    all |= load<Bytes16>(text) | load<Bytes16>(text + 16) | load<Bytes16>(text + 32) |
           load<Bytes16>(text + 48);
  }
  return !any(all & 0x80);
}

/// The quick way for a list's strings, which lie end to end. It adds all of them or none.
template <class Offset>
bool add_adjacent_texts(const Array& array, std::int64_t first, std::int64_t count,
                        json::ValueStore& store) {
  const char* const offsets = bytes_of(array, 1) + sizeof(Offset) * (array.offset + first);
  const auto offset = [offsets](std::size_t at) -> std::int64_t {
    return load<Offset>(offsets + sizeof(Offset) * at);
  };
  const char* const bytes = bytes_of(array, 2);
  const std::int64_t size = offset(count) - offset(0);
  const std::int64_t slack = offset(array.length - first) - offset(count);
  if (slack < static_cast<std::int64_t>(Buffer::kSlack) || store.bytes() + size > limits::kJobBytes)
    return false;
  prefetch_after<3>(offsets + sizeof(Offset) * count);
  prefetch_after<4>(bytes + offset(count));
  if (!is_surely_ascii(bytes + offset(0), size)) {
    if (!text::is_valid_utf8({bytes + offset(0), static_cast<std::size_t>(size)})) return false;
    for (std::int64_t at = 1; at < count; ++at) {
      if ((bytes[offset(at)] & 0xC0) == 0x80) return false;  // A character is cut in two.
    }
  }
  store.add_adjacent(bytes, count, offset);
  return true;
}

constexpr bool is_text(Kind kind) {
  return kind == Kind::kText || kind == Kind::kTextView || kind == Kind::kFixedText;
}

bool may_have_nulls(const Array& array) {
  return array.null_count != 0 && array.n_buffers > 0 && array.buffers[0] != nullptr;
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

[[gnu::noinline]] void ValueReader::add_unusual_text(const Field& type, std::string_view text,
                                                     bool has_slack) {
  if (!has_room_for(std::ssize(text))) return;
  if (text.empty() || text::is_valid_utf8(text))
    return has_slack ? store_.add_lasting(PaddedText::trust(text)) : store_.add_text(text);
  if (type.is_bytes) return store_.add_text(text::printable(text), Node::kForeign);
  problem = Problem(Code::kBadEncoding, "the text {} is not UTF-8", text::quoted(text));
}

[[gnu::always_inline]] inline void ValueReader::add_text(const Field& type, const Array& array,
                                                         std::int64_t place) {
  const auto [text, size, readable] = text_at(type, array, place);
  prefetch_after<1>(text);
  const std::string_view view(text, static_cast<std::size_t>(size));
  const bool has_slack = readable - size >= static_cast<std::int64_t>(Buffer::kSlack);
  if (has_slack && view.size() <= count_before(where(load<Bytes16>(text) >= 0x80))) [[likely]] {
    return store_.add_lasting(PaddedText::trust(view));
  }
  add_unusual_text(type, view, has_slack);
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
  if (is_text(item.kind) && !may_have_nulls(items)) {
    const bool are_added =
        item.kind == Kind::kText && first < end &&
        (item.width == 4 ? add_adjacent_texts<std::int32_t>(items, first, end - first, store_)
                         : add_adjacent_texts<std::int64_t>(items, first, end - first, store_));
    if (!are_added) {
      for (std::int64_t at = first; at < end; ++at) add_text(item, items, items.offset + at);
    }
  } else {
    for (std::int64_t at = first; at < end && !problem; ++at) add(item, items, at);
  }
  store_.close(list, Node::kArray, static_cast<std::size_t>(end - first));
}

void ValueReader::add_struct(const Field& type, const Array& array, std::int64_t place) {
  const std::size_t object = store_.open();
  for (std::size_t at = 0; at < type.children.size(); ++at) {
    store_.add_text(type.children[at].name);
    add(type.children[at], *array.children[at], place);
  }
  store_.close(object, Node::kObject);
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
