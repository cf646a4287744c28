#include "wordsearch/grade/grader.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace puzzlemill::wordsearch {
namespace {

using grade::Claim;
using grade::Name;

/// No longer word is spelled, so that many claims of one take linear time.
constexpr std::size_t kMostCells = 256;

/// The direction in which some cells lie, one after another.
std::optional<Direction> line_of(std::span<const Square> cells, const Extent& grid,
                                 const Options& options) {
  const auto base = static_cast<int>(options.base);
  for (const Direction direction : kDirections) {
    const auto is_astray = [&](Square from, Square to) {
      const Square next = from.moved(direction);
      return to != (options.wrap
                        ? grid.wrapped(next.moved(kNorthWest, base)).moved(kSouthEast, base)
                        : next);
    };
    if (std::ranges::adjacent_find(cells, is_astray) == cells.end() &&
        cells.size() <= grid.lap(direction))
      return direction;
  }
  return std::nullopt;
}

}  // namespace

Grade Grader::grade(const Request& request, const Solution& solution, PaddedText response) {
  constexpr std::size_t kLongResponse = std::size_t{1} << 20;
  is_bloated_ = is_bloated_ || response.size() > kLongResponse;
  asked_.grid = request.grid;
  asked_.options = request.options;
  asked_.has_words = asked_.has_answers = true;
  extent_ = solution.shape;
  has_cells_ = false;
  texts_.clear();
  words_.read(solution, request.options);
  reader_.read(response, words_, extent_, request.options);

  claims_.clear();
  is_claimed_.assign(words_.size(), 0);
  for (const Claim& claim : reader_.claims()) {
    const Name name = claim.name.text.empty() ? spell(claim) : claim.name;
    const Verdict verdict = !name.is_listed()                               ? Verdict::kUnlisted
                            : std::exchange(is_claimed_[name.word], 1) != 0 ? Verdict::kDuplicate
                                                                            : Verdict::kWrong;
    GradedClaim& graded = claims_.emplace_back();
    graded.word = name.text;
    graded.start = claim.start;
    graded.end = end_of(claim, name.text);
    graded.verdict = verdict;
    if (verdict == Verdict::kWrong) add_trial(claims_.size() - 1, Verdict::kCorrect);
  }
  run_trials();
  for (std::size_t claim = 0; claim < claims_.size(); ++claim) {
    if (claims_[claim].verdict == Verdict::kWrong) add_other_readings(claim);
  }
  run_trials();

  const std::size_t present = words_.present();
  if (present + claims_.size() == 0) return {{}, Share::of(1, 1), Share::of(1, 1), Share::of(1, 1)};
  const auto right = static_cast<std::size_t>(
      std::ranges::count(claims_, Verdict::kCorrect, &GradedClaim::verdict));
  return {claims_, Share::of(right, claims_.size()), Share::of(right, present),
          Share::of(2 * right, claims_.size() + present)};
}

/// Where a claim with a direction ends, if each letter has a cell.
Square Grader::end_of(const Claim& claim, PaddedText word) const {
  if (!claim.direction) return claim.end;
  const auto steps = static_cast<int>(std::max<std::size_t>(grade::count_letters(word), 1)) - 1;
  const Square end = claim.start.moved(*claim.direction, steps);
  const auto base = static_cast<int>(asked_.options.base);
  const bool wraps = asked_.options.wrap && extent_.contains(claim.start.moved(kNorthWest, base));
  return wraps ? extent_.wrapped(end.moved(kNorthWest, base)).moved(kSouthEast, base) : end;
}

/// The word of a claim that names none.
Name Grader::spell(const Claim& claim) {
  // The grid was found sound already.
  if (!std::exchange(has_cells_, true)) static_cast<void>(cells_.read(asked_.grid));
  const auto base = static_cast<int>(asked_.options.base);
  const Square start = claim.start.moved(kNorthWest, base);
  const Square end = claim.end.moved(kNorthWest, base);
  const auto spelled_name = [&]() -> Name {
    const auto word = words_.find(spelled_.view());
    return word ? Name{words_.spelling(*word), *word} : Name{texts_.keep(spelled_.view())};
  };
  const auto add_cell = [&](Square at) {
    if (extent_.contains(at)) spelled_.append(cells_.at(at));
    return extent_.contains(at) && spelled_.size() <= 4 * kMostCells;
  };
  spelled_.clear();
  if (claim.cell_count > 0) {
    const auto add = [&](Square at) { return add_cell(at.moved(kNorthWest, base)); };
    return std::ranges::all_of(reader_.cells_of(claim), add) ? spelled_name() : Name();
  }
  Name name;
  const bool wraps = asked_.options.wrap;
  for (const Direction direction : kDirections) {
    const bool is_direct = has(directions_towards(start, end), direction);
    if (!is_direct && !wraps) continue;
    spelled_.clear();
    Square at = start;
    for (std::size_t cells = 1;
         add_cell(at) && at != end && cells < std::min(kMostCells, extent_.lap(direction)); ++cells)
      at = wraps ? extent_.wrapped(at.moved(direction)) : at.moved(direction);
    if (at != end || !extent_.contains(at)) continue;
    if (const Name found = spelled_name(); found.is_listed() || (is_direct && !name.is_listed()))
      name = found;
    if (name.is_listed()) break;
  }
  return name;
}

void Grader::add_other_readings(std::size_t claim) {
  for (const Verdict verdict : {Verdict::kReversed, Verdict::kOtherBase, Verdict::kTransposed})
    add_trial(claim, verdict);
  // A step may have been given as column and row too.
  if (const auto direction = reader_.claims()[claim].direction) {
    add_trial(claim, Verdict::kTransposed);
    asked_.answers.back().direction = transposed(*direction);
  }
}

void Grader::add_trial(std::size_t claim, Verdict verdict) {
  const Claim& given = reader_.claims()[claim];
  const auto read = [&](Square at) {
    return verdict == Verdict::kTransposed ? transposed(at)
           : verdict == Verdict::kOtherBase
               ? at.moved(asked_.options.base == 0 ? kNorthWest : kSouthEast)
               : at;
  };
  Answer& answer = asked_.answers.emplace_back();
  answer.word = claims_[claim].word;
  answer.start = read(given.start);
  answer.end = read(claims_[claim].end);
  answer.direction = given.direction;
  answer.first_cell = static_cast<std::uint32_t>(asked_.answer_cells.size());
  answer.cell_count = given.cell_count;
  for (const Square at : reader_.cells_of(given)) asked_.answer_cells.push_back(read(at));
  const auto cells = std::span(asked_.answer_cells).last(given.cell_count);
  if (verdict == Verdict::kReversed) {
    std::swap(answer.start, answer.end);
    answer.direction.reset();
    std::ranges::reverse(cells);
  }
  if (!cells.empty() && !asked_.options.bent) {
    answer.direction = line_of(cells, extent_, asked_.options);
    if (!answer.direction) return asked_.answers.pop_back();
  }
  trials_.emplace_back() = {claim, verdict};
}

void Grader::run_trials() {
  Solution checked;
  // The only fault left is a bent word whose paths are too many to try, and that claim is wrong.
  if (!trials_.empty()) static_cast<void>(solver_.solve(asked_, {}, checked));
  for (std::size_t at = 0; at < checked.verdicts.size(); ++at) {
    const Answer& answer = asked_.answers[at];
    GradedClaim& claim = claims_[trials_[at].claim];
    const Square end =
        checked.answer_ends[at].moved(kSouthEast, static_cast<int>(asked_.options.base));
    if (checked.verdicts[at] == 0 || (answer.cell_count > 0 && end != answer.end)) continue;
    claim.verdict = std::min(claim.verdict, trials_[at].verdict);
    if (trials_[at].verdict == Verdict::kCorrect && answer.direction) claim.end = end;
  }
  trials_.clear();
  asked_.answers.clear();
  asked_.answer_cells.clear();
}

}  // namespace puzzlemill::wordsearch
