#pragma once

#include <string_view>

#include "base/buffer.hpp"
#include "wordsearch/layout/block.hpp"
#include "wordsearch/solver.hpp"

namespace puzzlemill::wordsearch::layout {

/// Settles doubts about a file by searching: a good reading is one whose words are in its grid.
class Judge {
 public:
  explicit Judge(bool wrap);

  /// Rows may be ragged.
  void look_at(const Cells& rows);

  /// In any direction, whatever the case and accents.
  [[nodiscard]] bool finds(std::string_view word);

 private:
  Buffer cells_;
  Buffer word_;
  Request request_;
  Solver solver_;
};

}  // namespace puzzlemill::wordsearch::layout
