#include "wordsearch/search/answers.hpp"

#include "text/printable.hpp"
#include "wordsearch/search/trace.hpp"

namespace puzzlemill::wordsearch {
namespace {

bool is_right(const EncodedPuzzle& puzzle, Symbols word, Square start, Square end) {
  DirectionSet possible = puzzle.wraps ? kAllDirections : directions_towards(start, end);
  while (possible != 0) {
    const auto direction = static_cast<Direction>(pop_lowest(possible));
    if (trace(puzzle, word, start, direction) != end) continue;
    if (has(puzzle.directions, direction)) return true;
    // A palindrome is right from either end, even where only one way is allowed.
    const Direction back = opposite(direction);
    if (has(puzzle.directions, back) && trace(puzzle, word, end, back) == start) return true;
  }
  return false;
}

/// A word of one cell runs in any direction.
bool runs(const EncodedPuzzle& puzzle, Symbols word, Square start, Direction direction) {
  const auto end = trace(puzzle, word, start, direction);
  return end && is_right(puzzle, word, start, *end);
}

/// A short cut for the usual answer: a few letters, right, in a plain grid. False proves nothing.
bool is_plainly_right(const EncodedPuzzle& puzzle, PaddedText word, text::Folding folding,
                      Square start, Square end) {
  const Shape& shape = puzzle.shape();
  if (!puzzle.grid_is_ascii || word.size() - 1 >= 16 || !shape.contains(start)) return false;
  const DirectionSet possible = directions_towards(start, end) & puzzle.directions;
  const auto bytes = load<Bytes16>(word.data());
  if (possible == 0 || count_while(letters_in(bytes)) < word.size()) return false;
  const auto direction = static_cast<Direction>(std::countr_zero(possible));
  const auto letters =
      std::bit_cast<std::array<Letter, 16>>(folding.case_sensitive ? bytes : bytes | 0x20);
  return start.moved(direction, static_cast<int>(word.size()) - 1) == end &&
         puzzle.board.spells({letters.data(), word.size()}, shape.cell(start),
                             shape.step(direction));
}

}  // namespace

Problem check_answers(const Request& request, const EncodedPuzzle& puzzle, Encoder& encoder,
                      std::vector<std::uint8_t>& verdicts) {
  verdicts.assign(request.answers.size(), 1);
  const auto base = static_cast<int>(request.options.base);
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    const Answer& answer = request.answers[at];
    const Square start = answer.start.moved(kNorthWest, base);
    const Square end =
        answer.direction ? start.moved(*answer.direction, static_cast<int>(answer.word.size()) - 1)
                         : answer.end.moved(kNorthWest, base);
    if (is_plainly_right(puzzle, answer.word, request.options.folding, start, end)) continue;
    const Symbols word = encoder.fold_word(answer.word);
    if (word.empty())
      return bad_field("the word of answer {}, {}, has no letters", at + 1,
                       text::quoted(answer.word));
    verdicts[at] = answer.direction ? runs(puzzle, word, start, *answer.direction)
                                    : is_right(puzzle, word, start, end);
  }
  return {};
}

}  // namespace puzzlemill::wordsearch
