#include "wordsearch/search/bent/word_by_word.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch {
namespace {

/// The 64 bits from a cell on, which may lie in the margins.
std::uint64_t bits_from(const std::uint64_t* set, Cell cell) {
  const std::uint64_t* const block = set + (cell >> 6);
  return block[0] >> (cell & 63) | block[1] << 1 << (63 - (cell & 63));
}

}  // namespace

/// Its state is the number of bytes spelled.
struct WordByWord::Guide {
  [[nodiscard]] bool may_enter(PathWalker::State at, Cell cell) const {
    return (search.finishers(at)[cell >> 6] >> (cell & 63) & 1) != 0;
  }
  bool enter(PathWalker::State& at, Cell cell) const {
    at += 1 + static_cast<PathWalker::State>(search.board_->tail(cell).size());
    return true;
  }
  [[nodiscard]] PathWalker::Then arrive(PathWalker::State at, Path path) const {
    if (at < length) return PathWalker::kGoOn;
    const bool is_the_only = matches.wanted().first_only;
    if (is_the_only || search.seen_.add(word, path, search.budget_)) matches.add(word, path);
    return is_the_only || matches.over_limit() ? PathWalker::kStop : PathWalker::kTurnBack;
  }

  WordByWord& search;
  BentMatches& matches;
  WordIndex word;
  std::size_t length;
};

bool WordByWord::search(const BentBoard& board, const std::vector<bool>& is_done,
                        BentMatches& matches) {
  board_ = &board;
  budget_ = StepBudget();
  index_cells();
  walker_.begin(board.shape(), board.directions());
  for (WordIndex word = 0; word < board.words().size() && !matches.over_limit(); ++word) {
    if (!is_done.empty() && is_done[word]) continue;
    const Letters letters = board.words()[word];
    if (has_enough_letters(letters) && find_finishers(letters)) walk(word, matches);
    if (budget_.is_spent()) return false;
    budget_.earn();
  }
  return true;
}

void WordByWord::index_cells() {
  const Shape& shape = board_->shape();
  blocks_ = static_cast<std::size_t>(shape.size() + 63) / 64;
  margin_ = static_cast<std::size_t>(PathWalker::margin_of(shape)) / 64 + 1;
  steps_.clear();
  for (const Direction direction : kDirections) {
    if (has(board_->directions(), direction)) steps_.push_back(shape.step(direction));
  }
  letter_counts_.fill(0);
  set_of_.fill(0);
  cells_by_head_.assign(blocks_, 0);
  long_cells_.assign(blocks_, 0);
  for (Square at; at.row < shape.rows; ++at.row) {
    for (Cell cell = shape.cell(at), end = cell + shape.cols; cell < end; ++cell) {
      const Letter head = board_->head(cell);
      if (head == kHole) continue;
      if (set_of_[head] == 0) {
        set_of_[head] = static_cast<std::uint8_t>(cells_by_head_.size() / blocks_);
        cells_by_head_.resize(cells_by_head_.size() + blocks_);
      }
      const std::uint64_t bit = std::uint64_t{1} << (cell & 63);
      cells_by_head_[set_of_[head] * blocks_ + (cell >> 6)] |= bit;
      ++letter_counts_[head];
      for (const Letter letter : board_->tail(cell)) {
        long_cells_[cell >> 6] |= bit;
        ++letter_counts_[letter];
      }
    }
  }
}

/// The bitsets cannot see that a word would need a cell twice.
bool WordByWord::has_enough_letters(Letters word) {
  std::size_t taken = 0;
  for (; taken < word.size() && letter_counts_[word[taken]] > 0; ++taken)
    --letter_counts_[word[taken]];
  for (const Letter letter : word.first(taken)) ++letter_counts_[letter];
  return taken == word.size();
}

/// Returns whether the word may be there.
bool WordByWord::find_finishers(Letters word) {
  const std::size_t size = margin_ + word.size() * (blocks_ + margin_);
  budget_.spend(kDirections.size() * size);
  if (budget_.is_spent()) return false;
  finishers_.assign(size, 0);
  const bool has_long_cells = std::ranges::any_of(long_cells_, std::identity());
  std::uint64_t any = 0;
  for (std::size_t at = word.size(); at-- > 0;) {
    std::uint64_t* const set = finishers_.data() + margin_ + at * (blocks_ + margin_);
    any = 0;
    for (std::size_t block = 0; block < blocks_; ++block) {
      const std::uint64_t cells = cells_by_head_[set_of_[word[at]] * blocks_ + block];
      if (cells == 0) continue;
      set[block] = cells & ~long_cells_[block] &
                   (at + 1 == word.size() ? cells : beside_finishers(at + 1, block));
      if (has_long_cells) set[block] |= finishers_among_long_cells(word, at, block);
      any |= set[block];
    }
    // A long cell may reach over a letter that starts none.
    if (any == 0 && !has_long_cells) return false;
  }
  return any != 0;
}

std::uint64_t WordByWord::beside_finishers(std::size_t at, std::size_t block) const {
  std::uint64_t cells = 0;
  for (const Cell step : steps_)
    cells |= bits_from(finishers(at), static_cast<Cell>(64 * block) + step);
  return cells;
}

std::uint64_t WordByWord::finishers_among_long_cells(Letters word, std::size_t at,
                                                     std::size_t block) {
  std::uint64_t found = 0;
  std::uint64_t left = cells_by_head_[set_of_[word[at]] * blocks_ + block] & long_cells_[block];
  while (left != 0) {
    const unsigned bit = pop_lowest(left);
    const auto cell = static_cast<Cell>(64 * block + bit);
    budget_.spend(board_->tail(cell).size());
    Letters rest = word.subspan(at);
    if (!board_->take(cell, rest)) continue;
    found |=
        (rest.empty() ? ~std::uint64_t{0} : beside_finishers(word.size() - rest.size(), block)) &
        std::uint64_t{1} << bit;
  }
  return found;
}

void WordByWord::walk(WordIndex word, BentMatches& matches) {
  Guide guide = {*this, matches, word, board_->words()[word].size()};
  seen_.restart();
  for (std::size_t block = 0; block < blocks_; ++block) {
    for (std::uint64_t starts = finishers(0)[block]; starts != 0;) {
      const auto start = static_cast<Cell>(64 * block + pop_lowest(starts));
      if (!walker_.walk(start, kAllDirections, guide, budget_)) return;
    }
  }
}

}  // namespace puzzlemill::wordsearch
