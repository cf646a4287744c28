#include "wordsearch/search/respelled_search.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace puzzlemill::wordsearch {
namespace {

/// The same for two matches of a word on the same cells, from whichever end they are read.
auto cells_of(const Match& match, const Shape& shape, bool wraps) {
  Square first = shape.square(match.start());
  Direction axis = match.length == 1 ? kEast : match.direction();
  if (axis >= kWest) {
    first = shape.wrapped(first.moved(axis, static_cast<int>(match.length) - 1));
    axis = opposite(axis);
  }
  Cell place = shape.cell(first);
  if (wraps && match.length > 1 && match.length == shape.lap(axis)) {
    // All of a lap is known by which lap it is.
    const int diagonals = std::gcd(shape.rows, shape.cols);
    place = axis == kEast ? first.row
            : axis == kSouth
                ? first.col
                : (first.col + (shape.rows - first.row) * kRight[axis] % diagonals + diagonals) %
                      diagonals;
  }
  return std::tuple(match.word(), place, axis, match.length);
}

}  // namespace

bool RespelledSearch::search(const Request& request, Encoder& encoder, Strategy& strategy) {
  const Options& options = request.options;
  const text::Language language(options.language);
  found_.clear();
  over_limit_ = false;
  found_bent_.clear();
  bent_problem_ = {};
  has_checked_all_ = true;
  right_answers_.are_right.assign(request.answers.size(), 0);
  right_answers_.ends.resize(request.answers.size());
  bool searched = false;
  for (const bool by_language : {false, true}) {
    for (const bool marks_spaces : {false, true}) {
      if ((by_language ? !language.respells() : !marks_spaces) || (marks_spaces && !options.spaces))
        continue;
      const Respelling respelling = {by_language ? language : text::Language(), marks_spaces,
                                     options.folding.case_sensitive};
      if (!respell(request, encoder.written(request), respelling)) continue;
      if (!request.has_words)
        encoder_.use(&encoder.dictionary()->respelled(options.folding, respelling));
      searched = search_respelled(strategy) || searched;
    }
  }
  return searched;
}

/// Returns whether that may find more.
bool RespelledSearch::respell(const Request& request, const Grid& grid,
                              const Respelling& respelling) {
  texts_.clear();
  const auto keep = [&](PaddedText text, auto append, bool& has_changed) {
    text_.clear();
    (respelling.*append)(text, text_);
    if (text_.view() == text) return text;
    has_changed = true;
    return texts_.keep(text_.view());
  };
  respelled_ = request;
  bool changes_words = !request.has_words;
  if (request.has_words) {
    for (PaddedText& word : respelled_.words)
      word = keep(word, &Respelling::append_word, changes_words);
  }
  for (Answer& answer : respelled_.answers)
    answer.word = keep(answer.word, &Respelling::append_word, changes_words);
  if (respelling.marks_spaces && !changes_words) return false;

  bool changes_cells = false;
  respelled_.grid.clear();
  const Shape shape = grid.shape();
  for (Square at; at.row < shape.rows; ++at.row) {
    respelled_.grid.add_cell_row([&](auto& cells) {
      for (at.col = 0; at.col < shape.cols; ++at.col)
        cells.push_back(keep(grid.at(at), &Respelling::append_cell, changes_cells));
    });
  }
  respelled_.grid.mark_bare();
  return changes_cells || (changes_words && !respelling.marks_spaces);
}

bool RespelledSearch::search_respelled(Strategy& strategy) {
  if (encoder_.encode(respelled_, puzzle_)) return false;
  if (Problem problem = answers_.check(respelled_, puzzle_, encoder_)) {
    // An answer without letters is reported for the request itself.
    if (problem.code() != Code::kTooLarge) return false;
    has_checked_all_ = false;
  }
  right_answers_.correct_by(answers_.verdicts);
  const Options& options = respelled_.options;
  const Matches::Wanted wanted = {.first_only = options.first_only, .limit = options.max_matches};
  if (options.bent) {
    if (!bent_searcher_) bent_searcher_ = std::make_unique<BentSearcher>();
    if (!bent_problem_)
      bent_problem_ = bent_searcher_->append_matches(puzzle_, wanted, found_bent_);
    return true;
  }
  searcher_.run(puzzle_, strategy, wanted);
  const Matches& matches = searcher_.matches();
  over_limit_ = over_limit_ || matches.over_limit();
  if (!over_limit_) found_.insert(found_.end(), matches.listed().begin(), matches.listed().end());
  return true;
}

void RespelledSearch::add_to(Matches& matches, const Matches::Wanted& wanted) {
  found_.insert(found_.end(), matches.listed().begin(), matches.listed().end());
  if (wanted.first_only) {
    std::ranges::sort(found_, {}, &Match::order);
    found_.erase(std::ranges::unique(found_, {}, &Match::word).begin(), found_.end());
  } else {
    drop_repeats();
  }
  matches.begin(puzzle_.shape(), puzzle_.word_count, wanted);
  for (const Match& match : found_) {
    if (matches.should_stop()) break;
    matches.add(match.word(), match.start(), match.direction(), match.length);
  }
  matches.finish();
}

/// Of those on the same cells, the first in the results' order stays.
void RespelledSearch::drop_repeats() {
  const auto cells = [&](const Match& match) {
    return cells_of(match, puzzle_.shape(), puzzle_.wraps);
  };
  std::ranges::sort(found_, {},
                    [&](const Match& match) { return std::pair(cells(match), match.order); });
  found_.erase(std::ranges::unique(found_, {}, cells).begin(), found_.end());
}

Problem RespelledSearch::search_bent_with(const EncodedPuzzle& puzzle,
                                          const Matches::Wanted& wanted, BentSearcher& searcher,
                                          Solution& solution) {
  if (bent_problem_) return std::move(bent_problem_);
  return searcher.run_with(std::move(found_bent_), puzzle, wanted, solution);
}

}  // namespace puzzlemill::wordsearch
