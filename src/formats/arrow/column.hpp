#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "base/pen.hpp"
#include "formats/arrow/array_parts.hpp"
#include "formats/arrow/field.hpp"
#include "formats/json/value.hpp"

namespace puzzlemill::arrow {

/// An array that is being written. Its type may be a boolean, a signed or unsigned integer, a
/// double, a string, a list, a fixed list, a map or a struct, with 32-bit offsets.
class Column {
 public:
  /// The type must outlive it.
  explicit Column(const Field& type);

  [[nodiscard]] const Field& type() const { return *type_; }
  [[nodiscard]] bool is_list() const { return is_list_; }
  [[nodiscard]] std::span<Column> children() { return children_; }
  [[nodiscard]] std::span<const Column> children() const { return children_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const;
  /// With its unused room.
  [[nodiscard]] std::size_t memory() const;
  Column& operator[](std::size_t child) { return children_[child]; }

  void add_null();
  /// It must have the type's width. A boolean is one byte.
  template <class Number>
  void add_number(Number number) {
    put(number, values_);
    ++size_;
  }
  void add_text(std::string_view text) {
    values_.append(text);
    prefetch_after<1>(values_.data() + values_.size());
    end_at(values_.size());
  }
  void add_padded_text(PaddedText text) {
    Pen pen(values_.room(text.size()));
    pen.text(text);
    values_.commit(pen.at());
    prefetch_after<1>(pen.at());
    end_at(values_.size());
  }
  /// After a list's items, or a map's entries.
  void end_list() { end_at(children_[0].size_); }
  /// After the parts of so many structs or fixed lists.
  void end_rows(std::size_t count = 1) { size_ += count; }

  /// For hot loops: adds so many values at once, and says where to write them or their ends.
  template <class Number>
  char* add_numbers(std::size_t count) {
    return extend(values_, count, sizeof(Number));
  }
  char* add_ends(std::size_t count) { return extend(ends_, count, sizeof(std::int32_t)); }
  Buffer& text() { return values_; }

  /// A column of strings takes any other value as its JSON.
  [[nodiscard]] bool takes(json::Value value) const;
  /// One that it takes.
  void add_value(json::Value value);

  void append(const Column& more);
  void clear();
  void make_room_like(const Column& other);
  /// The array points into it, and holds on to its owner. It may not change meanwhile.
  [[nodiscard]] Owned<Array> exported(const std::shared_ptr<const void>& owner) const;

 private:
  template <class Number>
  static void put(Number number, Buffer& to) {
    char* const at = to.room(sizeof number);
    prefetch_after<1>(at);
    std::memcpy(at, &number, sizeof number);
    to.commit(at + sizeof number);
  }
  void end_at(std::size_t end) {
    put(static_cast<std::int32_t>(end), ends_);
    ++size_;
  }
  char* extend(Buffer& buffer, std::size_t count, std::size_t width) {
    char* const at = buffer.room(count * width);
    buffer.commit(at + count * width);
    prefetch_after(at + count * width);
    size_ += count;
    return at;
  }
  [[nodiscard]] bool has_ends() const;
  [[nodiscard]] std::size_t last_end() const;

  // What each row touches comes first.
  std::size_t size_ = 0;
  std::vector<Column> children_;
  Buffer ends_;  ///< Of each text or list, after a 0.
  bool is_list_;
  Buffer values_;
  const Field* type_;
  std::vector<std::size_t> nulls_;
};

}  // namespace puzzlemill::arrow
