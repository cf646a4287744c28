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

/// People state a message with its accents, and grids often lack them.
constexpr text::Folding kLoosely = {.ignore_accents = true};

/// Calls `visit` with each cell, and the bytes that come before it.
template <class Visit>
std::string read_leftover(const Draft& grid, const MatchMap& matches, Visit visit) {
  Buffer letters;
  for (Cell cell = 0; cell < grid.shape().size(); ++cell) {
    if (grid[cell].symbol == kHole || !matches.is_left_over(cell)) continue;
    visit(cell, letters.size());
    text::append_folded(grid[cell].text, kLoosely, letters);
  }
  return std::string(letters.view());
}

std::size_t place_in_leftover(std::string_view letters, const Draft& grid,
                              const MatchMap& matches) {
  return place_of(letters, read_leftover(grid, matches, [](Cell, std::size_t) {}));
}

}  // namespace

void HiddenMessage::find(std::string_view stated, const Options& options, const Draft& grid,
                         const MatchMap& matches) {
  *this = {};
  is_implied_ = options.leftover;
  if (!stated.empty()) letters_ = text::folded(stated, kLoosely);
  if (!is_stated()) return;
  const std::size_t start = place_in_leftover(letters_, grid, matches);
  if (start == std::string_view::npos) return;
  comes_first_ = start == 0;
  read_leftover(grid, matches, [&](Cell cell, std::size_t before) {
    if (before <= start) first_ = cell;
    if (before < start + letters_.size()) end_ = cell + 1;
  });
}

void HiddenMessage::begin_attempt(std::size_t number) {
  constexpr std::size_t kCares = 3;
  care_ = is_stated()   ? static_cast<Care>(number % kCares)
          : is_implied_ ? Care::kLateChanges
                        : Care::kNone;
}

bool HiddenMessage::is_intact(const Draft& grid, const MatchMap& matches) const {
  if (!is_stated()) return true;
  const std::size_t start = place_in_leftover(letters_, grid, matches);
  return comes_first_ ? start == 0 : start != std::string_view::npos;
}

}  // namespace puzzlemill::wordsearch::repair
