#include "story/corpus/seen_texts.hpp"

#include <utility>

namespace puzzlemill::story {

SeenTexts::Key SeenTexts::key_of(WideHash hash) {
  return {static_cast<std::uint32_t>(hash.low), static_cast<std::uint32_t>(hash.low >> 32),
          static_cast<std::uint32_t>(hash.high >> 32) | 1};
}

SeenTexts::Key& SeenTexts::Table::place_for(const Key& key) {
  std::size_t at = home_of(key);
  const auto is_another = [&](const Key& other) {
    return other[2] != 0 && (other[2] != key[2] || other[1] != key[1] || other[0] != key[0]);
  };
  while (is_another(keys[at])) at = at + 1 == keys.size() ? 0 : at + 1;
  return keys[at];
}

void SeenTexts::Table::grow() {
  for (const Key& key : std::exchange(keys, std::vector<Key>(8 + keys.size() * 5 / 4))) {
    if (key[2] != 0) place_for(key) = key;
  }
}

void SeenTexts::prefetch(WideHash hash) const {
  const Table& table = tables_[hash.high % kTables];
  __builtin_prefetch(table.keys.data() + table.home_of(key_of(hash)));
}

bool SeenTexts::add(WideHash hash) {
  Table& table = tables_[hash.high % kTables];
  if (5 * table.size >= 4 * table.keys.size()) table.grow();
  const Key key = key_of(hash);
  Key& place = table.place_for(key);
  if (place[2] != 0) return false;
  place = key;
  ++table.size;
  ++size_;
  return true;
}

}  // namespace puzzlemill::story
