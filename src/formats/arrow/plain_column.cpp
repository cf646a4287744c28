#include "formats/arrow/plain_column.hpp"

#include <utility>

#include "base/bytes16.hpp"
#include "base/limits.hpp"
#include "formats/arrow/array_parts.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::arrow {
namespace {

constexpr auto kSlack = static_cast<std::int64_t>(Buffer::kSlack);

/// It may read 63 bytes past the end, and take them for the text's.
bool is_surely_ascii(const char* text, std::int64_t size) {
  Bytes16 all = {};
  for (const char* const end = text + size; text < end; text += 64) {
    all |= load<Bytes16>(text) | load<Bytes16>(text + 16) | load<Bytes16>(text + 32) |
           load<Bytes16>(text + 48);
  }
  return !any(all & 0x80);
}

}  // namespace

PlainColumn::PlainColumn(const Field& type, const Array& array)
    : offset_(array.offset), items_(&array) {
  const Field* item = &type;
  if (type.kind == Kind::kList) {
    list_width_ = static_cast<std::uint8_t>(type.width);
    list_offsets_ = bytes_of(array, 1);
    item = &type.children[0];
    items_ = array.children[0];
  }
  const bool is_list = list_width_ != 0;
  if (!item->dictionary.empty() || items_->length == 0 || (is_list && may_have_nulls(*items_)))
    return;
  if (item->kind == Kind::kText) {
    values_ = item->width == 4 ? Values::kTexts : Values::kLargeTexts;
    bytes_ = bytes_of(*items_, 2);
    readable_ =
        offset_at(bytes_of(*items_, 1), item->width, items_->offset + items_->length) - kSlack;
  } else if (item->kind == Kind::kTextView) {
    values_ = Values::kViews;
    readable_ = items_->length - kSlack / TextView::kBytes;
  } else if (item->kind == Kind::kSigned && item->width == 8 && !is_list) {
    values_ = Values::kNumbers;
  } else {
    return;
  }
  slots_ = bytes_of(*items_, 1) + item->width * items_->offset;
  if (may_have_nulls(array)) validity_ = array.buffers[0];
}

/// Such texts lie end to end, and are checked as one.
template <class Offset>
[[gnu::always_inline]] inline bool PlainColumn::add_adjacent(std::int64_t first, std::int64_t end,
                                                             json::ValueStore& store) const {
  const char* const offsets = slots_ + sizeof(Offset) * first;
  const auto offset = [offsets](std::size_t at) -> std::int64_t {
    return load<Offset>(offsets + sizeof(Offset) * at);
  };
  const std::int64_t count = end - first;
  const std::int64_t size = offset(count) - offset(0);
  if (offset(count) > readable_ || store.bytes() + size > limits::kJobBytes) return false;
  prefetch_after<2>(offsets + sizeof(Offset) * count);
  prefetch_after<4>(bytes_ + offset(count));
  if (!is_surely_ascii(bytes_ + offset(0), size)) {
    if (!text::is_valid_utf8({bytes_ + offset(0), static_cast<std::size_t>(size)})) return false;
    for (std::int64_t at = 1; at < count; ++at) {
      if ((bytes_[offset(at)] & 0xC0) == 0x80) return false;  // A character is cut in two.
    }
  }
  store.add_lasting(count, [offset, bytes = bytes_, at = 0, start = offset(0)]() mutable {
    const std::int64_t from = std::exchange(start, offset(++at));
    return std::string_view(bytes + from, static_cast<std::size_t>(start - from));
  });
  return true;
}

bool PlainColumn::add_views(std::int64_t first, std::int64_t end, json::ValueStore& store) const {
  if (end > readable_) return false;
  prefetch_after<5>(slots_ + TextView::kBytes * end);
  const Array& items = *items_;
  const char* slot = slots_ + TextView::kBytes * first;
  bool is_plain = true;
  store.add_lasting(end - first, [&] {
    const TextView view(std::exchange(slot, slot + TextView::kBytes), items);
    if (!view.is_inline()) {
      prefetch_after<1>(view.text.data() + 256);
      if (view.bytes_after() < kSlack) [[unlikely]] {
        is_plain = false;
        return view.text;
      }
    }
    if (view.text.size() > count_before(where(load<Bytes16>(view.text.data()) >= 0x80)))
        [[unlikely]] {
      is_plain = is_plain && text::is_valid_utf8(view.text);
    }
    return view.text;
  });
  return is_plain && store.bytes() <= limits::kJobBytes;
}

[[gnu::always_inline]] inline bool PlainColumn::add_texts(std::int64_t first, std::int64_t end,
                                                          json::ValueStore& store) const {
  if (values_ == Values::kTexts) return add_adjacent<std::int32_t>(first, end, store);
  if (values_ == Values::kLargeTexts) return add_adjacent<std::int64_t>(first, end, store);
  return add_views(first, end, store);
}

bool PlainColumn::add(std::int64_t index, json::ValueStore& store) const {
  if (values_ == Values::kOther || (validity_ != nullptr && !bit_at(validity_, offset_ + index)))
    return false;
  if (values_ == Values::kNumbers) {
    prefetch_after<1>(slots_ + 8 * index);
    store.add_integer(load<std::int64_t>(slots_ + 8 * index));
    return true;
  }
  const bool is_list = list_width_ != 0;
  const json::ValueStore::Mark before = store.mark();
  std::int64_t first = index;
  std::int64_t end = index + 1;
  if (is_list) {
    prefetch_after<1>(list_offsets_ + list_width_ * (offset_ + index));
    first = offset_at(list_offsets_, list_width_, offset_ + index);
    end = offset_at(list_offsets_, list_width_, offset_ + index + 1);
    store.open();
  }
  if (store.bytes() + 2 * (end - first) > limits::kJobBytes || !add_texts(first, end, store)) {
    store.go_back_to(before);
    return false;
  }
  if (is_list) store.close(before.size, json::Node::kArray, static_cast<std::size_t>(end - first));
  return true;
}

}  // namespace puzzlemill::arrow
