#include "formats/json/value_store.hpp"

#include <algorithm>
#include <cmath>

namespace puzzlemill::json {

void ValueStore::add_natural(std::uint64_t value) {
  if (value <= INT64_MAX) return add_integer(static_cast<std::int64_t>(value));
  add() = {.natural = value, .size = 0, .kind = Node::kLargeNatural};
}

void ValueStore::add_fraction(double value) {
  if (std::isnan(value)) return add_null();
  if (std::isinf(value)) return add_text(value < 0 ? "-1e999" : "1e999", Node::kWideNumber);
  add() = {.fraction = value, .size = 0, .kind = Node::kFraction};
}

void ValueStore::grow() {
  const std::size_t capacity = std::max<std::size_t>(2 * capacity_, 128);
  auto nodes = std::make_unique_for_overwrite<Node[]>(capacity);
  for (std::size_t at = 0; at < size_; ++at) {
    nodes[at] = nodes_[at];
    if (nodes[at].kind >= Node::kArray)
      nodes[at].end = nodes.get() + (nodes_[at].end - nodes_.get());
  }
  nodes_ = std::move(nodes);
  capacity_ = capacity;
}

}  // namespace puzzlemill::json
