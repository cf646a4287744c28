#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"

namespace puzzlemill {

/// Owns copies of texts, and gives them the slack that hot loops read into. A copy stays where it
/// is until clear(), even if the store is moved.
class TextStore {
 public:
  PaddedText keep(std::string_view text) {
    if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < text.size())
      add_block(text.size());
    Buffer& block = blocks_.back();
    block.append(text);
    return block.view().slice(block.size() - text.size());
  }

  /// It holds on to its largest block, so a steady workload stops allocating.
  void clear() {
    if (blocks_.empty()) return;
    blocks_.erase(blocks_.begin(), blocks_.end() - 1);
    blocks_.back().clear();
  }

 private:
  void add_block(std::size_t least) {
    const std::size_t size = blocks_.empty() ? 1024 : 2 * blocks_.back().capacity();
    blocks_.emplace_back().room(std::max(size, least));
  }

  std::vector<Buffer> blocks_;
};

}  // namespace puzzlemill
