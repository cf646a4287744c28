#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

#include "base/text_store.hpp"
#include "formats/json/value.hpp"

namespace puzzlemill::json {

/// Values that come from a table or a program, and never were JSON text. A reader cannot tell them
/// from parsed ones. Add them in the order of a text, with a string before each member's value.
class ValueStore {
 public:
  void clear() {
    size_ = bytes_ = 0;
    texts_.clear();
  }

  /// The place of the next value.
  [[nodiscard]] std::size_t size() const { return size_; }
  /// About what it all would take as text.
  [[nodiscard]] std::size_t bytes() const { return bytes_ + 2 * size_; }
  /// It lasts until the next change.
  [[nodiscard]] Value operator[](std::size_t place) const { return Value(&nodes_[place]); }

  void add_null() { add() = {.integer = 0, .size = 0, .kind = Node::kNull}; }
  void add_boolean(bool value) { add() = {.boolean = value, .size = 0, .kind = Node::kBoolean}; }
  void add_integer(std::int64_t value) {
    add() = {.integer = value, .size = 0, .kind = Node::kInteger};
  }
  void add_natural(std::uint64_t value);
  /// Tables have NaN for a missing value, so that is null.
  void add_fraction(double value);
  /// Copies valid UTF-8, as a string or as one of the kinds that have only a text.
  void add_text(std::string_view text, Node::Kind kind = Node::kString) {
    add_lasting(texts_.keep(text), kind);
  }
  /// The same for a text that outlives the value, and needs no copy.
  void add_lasting(PaddedText text, Node::Kind kind = Node::kString) {
    bytes_ += text.size();
    add() = node_of(text, kind);
  }

  /// The same for many strings, each of which is the next that `next_text` gives.
  template <class NextText>
  void add_lasting(std::size_t count, NextText next_text) {
    while (capacity_ - size_ < count) grow();
    Node* const nodes = nodes_.get() + size_;
    std::size_t bytes = 0;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < count; ++at) {
      const std::string_view text = next_text();
      nodes[at] = node_of(text, Node::kString);
      bytes += text.size();
    }
    size_ += count;
    bytes_ += bytes;
  }

  struct Mark {
    std::size_t size;
    std::size_t bytes;
  };
  [[nodiscard]] Mark mark() const { return {size_, bytes_}; }
  /// Forgets the values that were added since.
  void go_back_to(Mark mark) {
    size_ = mark.size;
    bytes_ = mark.bytes;
  }

  /// Starts an array or an object, and returns what close() needs.
  std::size_t open() {
    add_null();
    return size_ - 1;
  }
  void close(std::size_t place, Node::Kind kind, std::size_t items = 0) {
    nodes_[place] = {
        .end = nodes_.get() + size_, .size = static_cast<std::uint32_t>(items), .kind = kind};
  }

 private:
  static Node node_of(std::string_view text, Node::Kind kind) {
    return {.text = text.data(), .size = static_cast<std::uint32_t>(text.size()), .kind = kind};
  }
  Node& add() {
    if (size_ == capacity_) [[unlikely]] {
      grow();
    }
    return nodes_[size_++];
  }
  void grow();

  std::unique_ptr<Node[]> nodes_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  std::size_t bytes_ = 0;
  TextStore texts_;
};

}  // namespace puzzlemill::json
