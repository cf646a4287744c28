#include "wordsearch/search/answers.hpp"

#include <algorithm>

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

/// Returns the end. A word of one cell runs in any direction.
std::optional<Square> runs(const EncodedPuzzle& puzzle, Symbols word, Square start,
                           Direction direction) {
  const auto end = trace(puzzle, word, start, direction);
  return end && is_right(puzzle, word, start, *end) ? end : std::nullopt;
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

Problem AnswerChecker::check(const Request& request, const EncodedPuzzle& puzzle,
                             Encoder& encoder) {
  auto& [are_right, ends] = verdicts;
  are_right.assign(request.answers.size(), 1);
  at_least(ends, are_right.size());
  const Options& options = request.options;
  if (options.bent) tracer_.begin(puzzle);
  const auto base = static_cast<int>(options.base);
  for (std::size_t at = 0; at < are_right.size(); ++at) {
    const Answer& answer = request.answers[at];
    const Square start = answer.start.moved(kNorthWest, base);
    const Square end = ends[at] =
        answer.direction ? start.moved(*answer.direction, static_cast<int>(answer.word.size()) - 1)
                         : answer.end.moved(kNorthWest, base);
    if (!options.bent && is_plainly_right(puzzle, answer.word, options.folding, start, end))
      continue;
    const Symbols word = encoder.fold_word(answer.word);
    if (word.empty())
      return bad_field("the word of answer {}, {}, has no letters", at + 1,
                       text::quoted(answer.word));
    if (!options.bent && !answer.direction) {
      are_right[at] = is_right(puzzle, word, start, end);
      continue;
    }
    const auto found = options.bent ? trace_bent(request, answer, word)
                                    : runs(puzzle, word, start, *answer.direction);
    are_right[at] = found.has_value();
    ends[at] = found.value_or(end);
  }
  return options.bent && tracer_.ran_out_of_steps() ? StepBudget::problem() : Problem();
}

std::optional<Square> AnswerChecker::trace_bent(const Request& request, const Answer& answer,
                                                Symbols word) {
  const auto from_zero = [base = static_cast<int>(request.options.base)](Square at) {
    return at.moved(kNorthWest, base);
  };
  const Square start = from_zero(answer.start);
  if (answer.cell_count == 0) {
    return answer.direction ? tracer_.trace(word, start, only(*answer.direction))
                            : tracer_.trace(word, start, kAllDirections, from_zero(answer.end));
  }
  cells_.resize(answer.cell_count);
  std::ranges::transform(request.cells_of(answer), cells_.begin(), from_zero);
  const bool has_its_ends =
      cells_[0] == start &&
      (answer.direction ? cells_[1] == start.moved(*answer.direction)
                        : answer.end == Answer::kNoEnd || cells_.back() == from_zero(answer.end));
  return has_its_ends && tracer_.is_path(word, cells_) ? std::optional(cells_.back())
                                                       : std::nullopt;
}

void Verdicts::correct_by(const Verdicts& other) {
  for (std::size_t at = 0; at < are_right.size(); ++at) {
    if (are_right[at] >= other.are_right[at]) continue;
    are_right[at] = 1;
    ends[at] = other.ends[at];
  }
}

}  // namespace puzzlemill::wordsearch
