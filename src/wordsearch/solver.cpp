#include "wordsearch/solver.hpp"

#include "base/limits.hpp"
#include "text/printable.hpp"
#include "wordsearch/encode.hpp"
#include "wordsearch/verdict.hpp"

namespace puzzlemill::wordsearch {

Problem Solver::solve(const Request& request) {
  has_cells_ = false;
  if (auto problem = encode_words(request)) return problem;
  if (auto problem = search(request)) return problem;
  if (matches_.over_limit()) {
    return too_large("more than {} matches; count them instead, or raise --max-matches",
                     request.options.max_matches);
  }
  matches_.finish(request.has_words);
  const bool needs_cells = request.options.leftover || request.options.marks_cells;
  return needs_cells || request.has_answers ? audit(request) : Problem();
}

Problem Solver::split_cells(const Request& request) {
  if (has_cells_) return {};
  if (auto problem = written_.read(request.grid)) return problem;
  folded_.fold(written_, request.options.folding);
  has_cells_ = true;
  return {};
}

Problem Solver::encode_words(const Request& request) {
  const text::Folding folding = request.options.folding;
  if (!request.has_words) return use_dictionary(folding);
  if (request.words.size() > limits::kWords) return too_large("more than {} words", limits::kWords);
  spellings_ = request.words;
  coded_words_ = &own_coded_;
  folded_words_ = nullptr;
  alphabet_ = &own_alphabet_;
  spellings_are_plain_ = encode_plain_words(spellings_, folding, own_coded_);
  if (spellings_are_plain_ || encode_simple_words(spellings_, folding, own_alphabet_, own_coded_)) {
    return {};
  }
  if (auto problem = fold_words(spellings_, folding, own_folded_)) return problem;
  folded_words_ = &own_folded_;
  if (!encode_folded_words(own_folded_, own_alphabet_, own_coded_)) coded_words_ = nullptr;
  return {};
}

Problem Solver::use_dictionary(text::Folding folding) {
  if (dictionary_ == nullptr) return bad_field("words is missing, and there is no --dictionary");
  const Dictionary::Compiled& compiled = dictionary_->compiled(folding);
  spellings_ = compiled.spellings;
  spellings_are_plain_ = compiled.spellings_are_plain;
  coded_words_ = compiled.is_coded ? &compiled.coded : nullptr;
  folded_words_ = &compiled.folded;
  alphabet_ = &compiled.alphabet;
  return {};
}

Problem Solver::search(const Request& request) {
  const Options& options = request.options;
  const bool may_use_board = coded_words_ != nullptr && !options.wrap;
  bool on_board =
      may_use_board && encode_simple_grid(request.grid, options.folding, *alphabet_, board_);
  if (!on_board) {
    if (auto problem = split_cells(request)) return problem;
    on_board = may_use_board && encode_folded_grid(folded_, *alphabet_, board_);
  }
  shape_ = on_board ? board_.shape() : folded_.shape();
  matches_.start(shape_, static_cast<WordIndex>(spellings_.size()),
                 {options.count, options.leftover || options.marks_cells, options.max_matches});
  if (on_board) {
    const Puzzle puzzle(board_, *coded_words_, options.directions);
    strategy_->prepare(puzzle);
    strategy_->search(puzzle, matches_);
    return {};
  }
  if (folded_words_ == nullptr) {
    if (auto problem = fold_words(spellings_, options.folding, own_folded_)) return problem;
    folded_words_ = &own_folded_;
  }
  line_search_.run(folded_, *folded_words_, options, matches_);
  return {};
}

Problem Solver::audit(const Request& request) {
  if (auto problem = split_cells(request)) return problem;
  leftover_.clear();
  for (Square at; request.options.leftover && at.row < shape_.rows; ++at.row) {
    for (at.col = 0; at.col < shape_.cols; ++at.col) {
      if (!matches_.covers(at) && !folded_.at(at).empty()) leftover_.append(written_.at(at));
    }
  }
  verdicts_.clear();
  for (const Answer& answer : request.answers) {
    answer_word_.clear();
    text::append_folded(answer.word, request.options.folding, answer_word_);
    if (answer_word_.empty()) {
      return bad_field("the word of answer {}, {}, has no letters", verdicts_.size() + 1,
                       text::quoted(answer.word));
    }
    verdicts_.push_back(is_right(folded_, answer_word_.view(), answer, request.options));
  }
  return {};
}

}  // namespace puzzlemill::wordsearch
