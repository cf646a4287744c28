#include "wordsearch/model/verdict.hpp"

#include <optional>

#include "text/printable.hpp"

namespace puzzlemill::wordsearch {
namespace {

/// The square on which the word ends, if it lies from `start` in a direction.
std::optional<Square> trace(const Grid& grid, std::string_view word, Square start,
                            Direction direction, bool wrap) {
  const Shape shape = grid.shape();
  for (Square at = start; shape.contains(at);) {
    const std::string_view cell = grid.at(at);
    if (cell.empty() || !word.starts_with(cell)) break;
    word.remove_prefix(cell.size());
    if (word.empty()) return at;
    at = wrap ? shape.wrapped(at.moved(direction)) : at.moved(direction);
    if (at == start) break;
  }
  return std::nullopt;
}

bool is_right(const Grid& grid, std::string_view word, const Answer& answer,
              const Options& options) {
  const Square start = answer.start.moved(kNorthWest, static_cast<int>(options.base));
  const Square end = answer.end.moved(kNorthWest, static_cast<int>(options.base));
  for (const Direction direction : kDirections) {
    if (trace(grid, word, start, direction, options.wrap) != end) continue;
    if (has(options.directions, direction)) return true;
    // A palindrome is right from either end, even where only one way is allowed.
    const Direction back = opposite(direction);
    if (has(options.directions, back) && trace(grid, word, end, back, options.wrap) == start) {
      return true;
    }
  }
  return false;
}

}  // namespace

Problem check_answers(const Request& request, const Grid& folded, Buffer& scratch,
                      std::vector<std::uint8_t>& verdicts) {
  verdicts.clear();
  for (const Answer& answer : request.answers) {
    scratch.clear();
    text::append_folded(answer.word, request.options.folding, scratch);
    if (scratch.empty()) {
      return bad_field("the word of answer {}, {}, has no letters", verdicts.size() + 1,
                       text::quoted(answer.word));
    }
    verdicts.push_back(is_right(folded, scratch.view(), answer, request.options) ? 1 : 0);
  }
  return {};
}

}  // namespace puzzlemill::wordsearch
