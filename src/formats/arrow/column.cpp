#include "formats/arrow/column.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/bytes16.hpp"
#include "formats/arrow/array_parts.hpp"
#include "formats/json/write_fields.hpp"

namespace puzzlemill::arrow {
namespace {

std::optional<double> double_of(json::Value value) {
  const auto whole = value.integer();
  if (whole && -kLargestExact <= *whole && *whole <= kLargestExact)
    return static_cast<double>(*whole);
  return value.fraction();
}

}  // namespace

Column::Column(const Field& type)
    : children_(type.children.begin(), type.children.end()),
      is_list_(type.kind == Kind::kList),
      type_(&type) {
  clear();
}

bool Column::has_ends() const {
  return type_->kind == Kind::kText || type_->kind == Kind::kList || type_->kind == Kind::kMap;
}

std::size_t Column::last_end() const {
  return type_->kind == Kind::kText ? values_.size() : children_[0].size_;
}

std::size_t Column::bytes() const {
  std::size_t total = ends_.size() + values_.size();
  for (const Column& child : children_) total += child.bytes();
  return total;
}

std::size_t Column::memory() const {
  std::size_t total = ends_.capacity() + values_.capacity();
  for (const Column& child : children_) total += child.memory();
  return total;
}

void Column::make_room_like(const Column& other) {
  ends_.room(other.ends_.size() + other.ends_.size() / 8);
  values_.room(other.values_.size() + other.values_.size() / 8);
  for (std::size_t child = 0; child < children_.size(); ++child)
    children_[child].make_room_like(other.children_[child]);
}

void Column::clear() {
  size_ = 0;
  nulls_.clear();
  values_.clear();
  ends_.clear();
  put(std::int32_t{0}, ends_);
  for (Column& child : children_) child.clear();
}

void Column::add_null() {
  nulls_.push_back(size_);
  if (has_ends()) return end_at(last_end());
  if (type_->kind == Kind::kStruct || type_->kind == Kind::kFixedList) {
    for (std::size_t done = 0; done < std::max<std::size_t>(type_->width, 1); ++done) {
      for (Column& child : children_) child.add_null();
    }
    return end_rows();
  }
  const std::size_t width = std::max<std::size_t>(type_->width, 1);
  std::memset(extend(values_, 1, width), 0, width);
}

bool Column::takes(json::Value value) const {
  if (value.is_null()) return true;
  bool takes_all = true;
  // Within a list or a struct, JSON in place of a value would pass for that value's text.
  const auto note = [&](const Column& part, json::Value inner) {
    const bool is_nested = inner.is_array() || inner.is_object();
    takes_all = takes_all && part.takes(inner) && (!is_nested || part.type_->kind != Kind::kText);
  };
  switch (type_->kind) {
    case Kind::kText: return true;
    case Kind::kBoolean: return value.boolean().has_value();
    case Kind::kSigned: return value.integer().has_value();
    case Kind::kUnsigned: return value.natural().has_value();
    case Kind::kFloat: return double_of(value).has_value();
    case Kind::kList:
      if (!value.is_array()) return false;
      for (const json::Value item : value.array()) note(children_[0], item);
      return takes_all;
    default:
      if (!value.is_object()) return false;
      value.for_each_member([&](const json::Member& member) {
        if (type_->kind == Kind::kMap) return note(children_[0].children_[1], member.value);
        const std::size_t child = type_->child_named(member.name);
        child < children_.size() ? note(children_[child], member.value) : void(takes_all = false);
      });
      return takes_all;
  }
}

void Column::add_value(json::Value value) {
  if (value.is_null()) return add_null();
  switch (type_->kind) {
    case Kind::kText:
      value.is_string() || value.is_foreign() ? values_.append(value.text())
                                              : json::append_value(value, values_);
      return end_at(values_.size());
    case Kind::kBoolean: return add_number(*value.boolean());
    case Kind::kSigned: return add_number(*value.integer());
    case Kind::kUnsigned: return add_number(*value.natural());
    case Kind::kFloat: return add_number(*double_of(value));
    case Kind::kList:
      for (const json::Value item : value.array()) children_[0].add_value(item);
      return end_list();
    case Kind::kMap:
      value.for_each_member([&entries = children_[0]](const json::Member& member) {
        entries[0].add_text(member.name);
        entries[1].add_value(member.value);
        entries.end_rows();
      });
      return end_list();
    default:
      for (Column& child : children_) {
        const auto member = value.member(child.type_->name);
        member ? child.add_value(*member) : child.add_null();
      }
      return end_rows();
  }
}

void Column::append(const Column& more) {
  for (const std::size_t row : more.nulls_) nulls_.push_back(size_ + row);
  if (has_ends()) {
    const auto before = static_cast<std::uint32_t>(last_end());
    const char* const from = more.ends_.data() + sizeof before;
    const std::size_t count = more.size_;
    char* const to = add_ends(count);
    for (std::size_t at = 0; at < count; ++at) {
      const std::uint32_t end = before + load<std::uint32_t>(from + at * sizeof before);
      std::memcpy(to + at * sizeof end, &end, sizeof end);
    }
  } else {
    size_ += more.size_;
  }
  values_.append(more.values_.view());
  for (std::size_t child = 0; child < children_.size(); ++child)
    children_[child].append(more.children_[child]);
}

Owned<Array> Column::exported(const std::shared_ptr<const void>& owner) const {
  if (has_ends() && last_end() > INT32_MAX)
    throw std::length_error("a result is larger than the 2 GB that an Arrow column can hold");
  ArrayParts parts = {.memory = {owner}};
  const auto add_bits = [&](std::uint8_t fill) {
    auto bits = std::make_shared<std::vector<std::uint8_t>>(size_ / 8 + 1, fill);
    parts.memory.push_back(bits);
    parts.buffers.push_back(bits->data());
    return [bytes = bits->data()](std::size_t row) {
      bytes[row / 8] ^= static_cast<std::uint8_t>(1 << row % 8);
    };
  };
  if (nulls_.empty()) {
    parts.buffers.push_back(nullptr);
  } else {
    std::ranges::for_each(nulls_, add_bits(0xFF));
  }
  if (has_ends()) parts.buffers.push_back(ends_.data());
  if (type_->kind == Kind::kBoolean) {
    const auto flip = add_bits(0);
    for (std::size_t row = 0; row < size_; ++row) {
      if (values_.data()[row] != 0) flip(row);
    }
  } else if (children_.empty() && type_->kind != Kind::kStruct) {
    parts.buffers.push_back(values_.data());
  }
  for (const Column& child : children_) parts.children.push_back(child.exported(owner));
  return std::move(parts).exported(static_cast<std::int64_t>(size_), std::ssize(nulls_));
}

}  // namespace puzzlemill::arrow
