#pragma once

#include <simdjson.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/padded_text.hpp"
#include "base/problem.hpp"

namespace puzzlemill::json {

static_assert(simdjson::SIMDJSON_PADDING >= PaddedText::kSlack);

class Array;
struct Member;

/// A part of the document that a Parser read last.
class Value {
 public:
  Value() = default;
  explicit Value(simdjson::dom::element element) : element_(element) {}

  [[nodiscard]] bool is_null() const { return element_.is_null(); }
  [[nodiscard]] bool is_string() const { return element_.is_string(); }
  [[nodiscard]] bool is_array() const { return element_.is_array(); }
  [[nodiscard]] bool is_object() const { return element_.is_object(); }

  /// These three need the matching is_...() to hold.
  [[nodiscard]] PaddedText string() const {
    return PaddedText::trust(element_.get_string().value_unsafe());
  }
  [[nodiscard]] Array array() const;
  /// In order, without those that are null.
  template <class Visit>
  void for_each_member(Visit visit) const;

  [[nodiscard]] std::optional<bool> boolean() const { return as<bool>(); }
  [[nodiscard]] std::optional<std::int64_t> integer() const { return as<std::int64_t>(); }
  [[nodiscard]] std::optional<std::uint64_t> natural() const { return as<std::uint64_t>(); }

  /// Like integer(), and also 5.0, which is how data frames write 5.
  [[nodiscard]] std::optional<std::int64_t> whole_number() const;

  /// An object's member, unless it is absent or null or this is no object.
  [[nodiscard]] std::optional<Value> member(std::string_view name) const;

  /// For messages: "a string", "an array", or the number itself.
  [[nodiscard]] std::string description() const;

 private:
  template <class T>
  [[nodiscard]] std::optional<T> as() const {
    T value{};
    if (element_.get(value) != simdjson::SUCCESS) return std::nullopt;
    return value;
  }

  simdjson::dom::element element_;
};

struct Member {
  PaddedText name;
  Value value;
};

class Array {
 public:
  class Iterator {
   public:
    explicit Iterator(simdjson::dom::array::iterator at) : at_(at) {}
    Value operator*() const { return Value(*at_); }
    void operator++() { ++at_; }
    bool operator!=(const Iterator& other) const { return at_ != other.at_; }

   private:
    simdjson::dom::array::iterator at_;
  };

  explicit Array(simdjson::dom::array array) : array_(array) {}

  [[nodiscard]] Iterator begin() const { return Iterator(array_.begin()); }
  [[nodiscard]] Iterator end() const { return Iterator(array_.end()); }

  /// The number of items; kLargestSize stands for that many or more.
  [[nodiscard]] std::size_t size() const { return array_.size(); }
  static constexpr std::size_t kLargestSize = 0xFFFFFF;

  /// The quick way to read an array of strings. If it returns false, `strings` means nothing.
  bool copy_if_strings(std::vector<PaddedText>& strings) const {
    if (size() == kLargestSize) return false;
    strings.resize(size());
    return copy_strings(strings);
  }

  /// The same, into exactly so many places as there are items.
  [[nodiscard]] bool copy_strings(std::span<PaddedText> strings) const {
    Iterator at = begin();
    for (PaddedText& string : strings) {
      const Value item = *at;
      if (!item.is_string()) return false;
      // Before the store, while the compiler still knows that it steps over a string.
      ++at;
      string = item.string();
    }
    return true;
  }

 private:
  simdjson::dom::array array_;
};

inline Array Value::array() const { return Array(element_.get_array().value_unsafe()); }

template <class Visit>
void Value::for_each_member(Visit visit) const {
  const simdjson::dom::object object = element_.get_object().value_unsafe();
  for (const auto [name, value] : object) {
    if (!value.is_null()) visit(Member{PaddedText::trust(name), Value(value)});
  }
}

/// "`name` must be `wanted`, not" what the value is.
Problem wrong_kind(std::string_view name, std::string_view wanted, Value value);

inline Problem read_string(const Member& member, PaddedText& text) {
  if (!member.value.is_string()) return wrong_kind(member.name, "a string", member.value);
  text = member.value.string();
  return {};
}

}  // namespace puzzlemill::json
