#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/padded_text.hpp"
#include "base/problem.hpp"
#include "formats/json/node.hpp"

namespace puzzlemill::json {

class Array;
struct Member;

/// A part of the document that a Parser read last, or of what a ValueStore holds.
class Value {
 public:
  Value() = default;
  explicit Value(const Node* node) : node_(node) {}

  /// Whether they are the same part.
  bool operator==(const Value&) const = default;

  [[nodiscard]] bool is_null() const { return node_->kind == Node::kNull; }
  [[nodiscard]] bool is_string() const { return node_->kind == Node::kString; }
  [[nodiscard]] bool is_array() const { return node_->kind == Node::kArray; }
  [[nodiscard]] bool is_object() const { return node_->kind == Node::kObject; }

  /// These need the matching is_...() to hold.
  [[nodiscard]] PaddedText string() const { return PaddedText::trust({node_->text, node_->size}); }
  [[nodiscard]] Array array() const;
  /// In order, without those that are null.
  template <class Visit>
  void for_each_member(Visit visit) const;
  /// The same, with those that are null.
  template <class Visit>
  void for_each_key(Visit visit) const;

  [[nodiscard]] std::optional<bool> boolean() const {
    return node_->kind == Node::kBoolean ? std::optional(node_->boolean) : std::nullopt;
  }
  [[nodiscard]] std::optional<std::int64_t> integer() const {
    return node_->kind == Node::kInteger ? std::optional(node_->integer) : std::nullopt;
  }
  [[nodiscard]] std::optional<std::uint64_t> natural() const {
    if (node_->kind == Node::kInteger && node_->integer >= 0) return node_->integer;
    return node_->kind == Node::kLargeNatural ? std::optional(node_->natural) : std::nullopt;
  }

  [[nodiscard]] std::optional<double> fraction() const {
    return node_->kind == Node::kFraction ? std::optional(node_->fraction) : std::nullopt;
  }

  /// These two have no value but a text.
  [[nodiscard]] bool is_wide_number() const { return node_->kind == Node::kWideNumber; }
  [[nodiscard]] bool is_foreign() const { return node_->kind == Node::kForeign; }
  [[nodiscard]] std::string_view text() const { return {node_->text, node_->size}; }

  /// Like integer(), and also 5.0, which is how data frames write 5.
  [[nodiscard]] std::optional<std::int64_t> whole_number() const;

  /// An object's last member of a name that is not null, if this is an object and has one.
  [[nodiscard]] std::optional<Value> member(std::string_view name) const;

  /// What some names and indexes lead to, unless that is null.
  [[nodiscard]] std::optional<Value> follow(std::span<const std::string> path) const;

  /// For messages: "a string", "an array", or the number itself.
  [[nodiscard]] std::string description() const;

 private:
  const Node* node_ = nullptr;
};

struct Member {
  PaddedText name;
  Value value;
};

class Array {
 public:
  class Iterator {
   public:
    explicit Iterator(const Node* at) : at_(at) {}
    Value operator*() const { return Value(at_); }
    void operator++() { at_ = at_->next(); }
    bool operator==(const Iterator&) const = default;

   private:
    const Node* at_;
  };

  explicit Array(const Node* node) : node_(node) {}

  [[nodiscard]] Iterator begin() const { return Iterator(node_ + 1); }
  [[nodiscard]] Iterator end() const { return Iterator(node_->end); }
  [[nodiscard]] std::size_t size() const { return node_->size; }

  /// The quick way to read an array of strings. If it returns false, `strings` means nothing.
  bool copy_if_strings(std::vector<PaddedText>& strings) const {
    strings.resize(size());
    return copy_strings(strings);
  }

  /// The same, into exactly so many places as there are items.
  [[nodiscard]] bool copy_strings(std::span<PaddedText> strings) const {
    const Node* item = node_;
#pragma GCC unroll 4
    for (PaddedText& string : strings) {
      if ((++item)->kind != Node::kString) return false;
      string = Value(item).string();
    }
    return true;
  }

 private:
  const Node* node_;
};

inline Array Value::array() const { return Array(node_); }

template <class Visit>
void Value::for_each_key(Visit visit) const {
  for (const Node *name = node_ + 1, *end = node_->end; name != end; name = name[1].next())
    visit(Member{Value(name).string(), Value(name + 1)});
}

template <class Visit>
void Value::for_each_member(Visit visit) const {
  for_each_key([&](const Member& member) {
    if (!member.value.is_null()) visit(member);
  });
}

/// "`name` must be `wanted`, not" what the value is.
Problem wrong_kind(std::string_view name, std::string_view wanted, Value value);

inline Problem read_string(const Member& member, PaddedText& text) {
  if (!member.value.is_string()) return wrong_kind(member.name, "a string", member.value);
  text = member.value.string();
  return {};
}

}  // namespace puzzlemill::json
