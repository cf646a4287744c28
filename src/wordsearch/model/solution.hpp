#pragma once

#include <cstdint>
#include <span>

#include "base/padded_text.hpp"
#include "wordsearch/model/grid.hpp"
#include "wordsearch/model/match.hpp"
#include "wordsearch/model/shape.hpp"
#include "wordsearch/model/spellings.hpp"

namespace puzzlemill::wordsearch {

/// What a caller needs of a solution, beyond what the request's options ask for.
struct Needs {
  bool cells = false;        ///< The grid's cells, and which of them matches cover.
  bool places = false;       ///< The matches, even if the options ask only for their number.
  bool near_misses = false;  ///< The missing words that are there but for their accents.
};

/// A hole has none.
enum class CellUse : std::uint8_t { kNone, kLeftOver, kCovered };

/// A view of a solved word search. It lasts until its solver's next call, and no longer than the
/// request's texts.
struct Solution {
  [[nodiscard]] std::span<const Match> matches_of(const Entry& entry) const {
    return is_counted ? std::span<const Match>() : matches.subspan(entry.first_match, entry.count);
  }
  [[nodiscard]] Square start_of(const Match& match) const { return shape.square(match.start()); }

  // If words bend, the next three need a match's place in `matches`, and cannot take a copy.

  [[nodiscard]] Path path_of(const Match& match) const {
    return path_cells.subspan(path_starts[static_cast<std::size_t>(&match - matches.data())],
                              match.length);
  }
  [[nodiscard]] Square end_of(const Match& match) const {
    if (is_bent) return shape.square(path_of(match).back());
    return shape.wrapped(
        start_of(match).moved(match.direction(), static_cast<int>(match.length) - 1));
  }

  /// Calls `visit` with the number of each cell of a match, in order.
  template <class Visit>
  void for_each_cell(const Match& match, Visit visit) const {
    if (is_bent) [[unlikely]] {
      for (const std::uint32_t cell : path_of(match)) visit(Cell{cell});
      return;
    }
    const Direction direction = match.direction();
    Square at = start_of(match);
    if (shape.contains(at.moved(direction, static_cast<int>(match.length) - 1))) [[likely]] {
      const Cell step = shape.step(direction);
      for (Cell done = 0; done < match.length; ++done) visit(match.start() + done * step);
      return;
    }
    for (std::uint32_t done = 0; done < match.length; ++done) {
      visit(shape.cell(at));
      at = shape.wrapped(at.moved(direction));
    }
  }

  // These three are for Needs::cells.

  /// A cell as it was written, or nothing for a hole.
  [[nodiscard]] std::string_view cell(Square at) const {
    return use_of(at) == CellUse::kNone ? PaddedText() : written->at(at);
  }
  [[nodiscard]] bool is_covered(Square at) const { return use_of(at) == CellUse::kCovered; }
  [[nodiscard]] CellUse use_of(Square at) const {
    return uses[static_cast<std::size_t>(shape.cell(at))];
  }

  Shape shape;
  Spellings spellings;        ///< Of the words that entries refer to.
  bool is_counted = false;    ///< If so, `matches` is only for the measures, or empty.
  bool is_respelled = false;  ///< Whether `language` or `spaces` may have added matches.
  bool is_bent = false;
  std::span<const Entry> entries;
  std::span<const Match> matches;
  std::uint64_t missing = 0;
  std::uint64_t repeated = 0;

  // These mean something only if the request or the needs asked for them.
  PaddedText leftover;
  std::span<const std::uint8_t> verdicts;  ///< 1 for each answer that is right, and 0 if not.
  std::span<const Square> answer_ends;     ///< From 0, for the right answers that give a direction.
  std::span<const std::uint32_t> path_starts;  ///< For each match, in `path_cells`.
  std::span<const std::uint32_t> path_cells;
  std::span<const WordIndex> near_misses;
  const Grid* written = nullptr;
  std::span<const CellUse> uses;
};

}  // namespace puzzlemill::wordsearch
