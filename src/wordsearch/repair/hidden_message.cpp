#include "wordsearch/repair/hidden_message.hpp"

#include <algorithm>
#include <cstring>

namespace puzzlemill::wordsearch::repair {
namespace {

/// Unlike std::string::find, in linear time.
std::size_t place_of(std::string_view part, std::string_view text) {
  const void* found = memmem(text.data(), text.size(), part.data(), part.size());
  return found == nullptr ? std::string_view::npos : static_cast<const char*>(found) - text.data();
}

}  // namespace

/// Calls `visit` with each cell, and the bytes that come before it.
template <class Visit>
std::string HiddenMessage::read_leftover(const Draft& grid, const MatchMap& matches,
                                         Visit visit) const {
  Buffer letters;
  for (Cell cell = 0; cell < grid.shape().size(); ++cell) {
    if (grid[cell].symbol == kHole || !matches.is_left_over(cell)) continue;
    visit(cell, letters.size());
    text::append_folded(grid[cell].text, folding_, letters);
  }
  return std::string(letters.view());
}

void HiddenMessage::find(std::string_view stated, const Options& options, const Draft& grid,
                         const MatchMap& matches) {
  *this = {};
  has_unknown_end_ = options.leftover;
  if (stated.empty()) return;
  folding_ = {.ignore_accents = options.folding.ignore_accents};
  const std::string letters = text::folded(stated, folding_);
  const std::size_t start =
      place_of(letters, read_leftover(grid, matches, [](Cell, std::size_t) {}));
  if (letters.empty()) return;
  // A flaw may have garbled it.
  has_unknown_end_ = start == std::string_view::npos;
  if (has_unknown_end_) return;
  letters_ = letters;
  comes_first_ = start == 0;
  read_leftover(grid, matches, [&](Cell cell, std::size_t before) {
    if (before <= start) first_ = cell;
    if (before < start + letters.size()) end_ = cell + 1;
  });
}

bool HiddenMessage::is_intact(const Draft& grid, const MatchMap& matches) const {
  if (letters_.empty()) return true;
  const std::size_t start =
      place_of(letters_, read_leftover(grid, matches, [](Cell, std::size_t) {}));
  return comes_first_ ? start == 0 : start != std::string_view::npos;
}

}  // namespace puzzlemill::wordsearch::repair
