#include "wordsearch/search/automaton.hpp"

#include <vector>

#include "wordsearch/search/strategies/all.hpp"

namespace puzzlemill::wordsearch {
namespace {

class AutomatonSearch final : public Strategy {
 public:
  void prepare(const Puzzle& puzzle) override { automaton_ = &puzzle.words.indexed(scratch_); }

  void search(const Puzzle& puzzle, Matches& matches) override {
    // Tallying visits costs a pass over the states, which a dictionary has too many of.
    const auto cells = static_cast<std::size_t>(puzzle.board.shape().size());
    const bool tallies = matches.wanted().counts_only &&
                         (!puzzle.words.is_shared() || automaton_->state_count() <= cells);
    for (const Direction direction : kDirections) {
      if (!has(puzzle.allowed(), direction)) continue;
      if (tallies) {
        count(puzzle, direction, matches);
      } else {
        list(puzzle, direction, matches);
      }
    }
  }

 private:
  using State = Automaton::State;

  /// Goes through the cells in memory order with a state for each line under way. The lines do not
  /// wait for each other, and guard cells reset them.
  template <class Visit>
  void scan(const Board& board, Direction direction, Visit visit) {
    const Cell step = board.shape().step(direction);
    const Cell size = board.shape().size();
    const Cell onward = step > 0 ? 1 : -1;
    const Letter* letters = board.cells();
    lines_.assign(static_cast<std::size_t>(step * onward), Automaton::kRoot);
    auto line = lines_.begin();
    for (Cell cell = step > 0 ? 0 : size - 1; 0 <= cell && cell < size; cell += onward) {
      *line = automaton_->next(*line, letters[cell]);
      visit(*line, cell);
      if (++line == lines_.end()) line = lines_.begin();
    }
  }

  void list(const Puzzle& puzzle, Direction direction, Matches& matches) {
    const Cell step = puzzle.board.shape().step(direction);
    scan(puzzle.board, direction, [&](State state, Cell last) {
      if (!automaton_->ends_a_word(state) || matches.should_stop()) return;
      automaton_->for_each_word_ending(state, [&](std::span<const WordIndex> words) {
        if (!has(puzzle.directions(words[0]), direction)) return;
        const std::size_t length = puzzle.words[words[0]].size();
        const Cell start = last - step * static_cast<Cell>(length - 1);
        for (const WordIndex word : words) matches.add(word, start, direction, length);
      });
    });
  }

  /// Takes no time for each match: a visit to a state is also one to each of its fallbacks.
  void count(const Puzzle& puzzle, Direction direction, Matches& matches) {
    visits_.assign(automaton_->state_count(), 0);
    const Cell step = puzzle.board.shape().step(direction);
    const bool covers = matches.wanted().coverage;
    scan(puzzle.board, direction, [&](State state, Cell last) {
      ++visits_[state];
      if (!covers || !automaton_->ends_a_word(state)) return;
      const WordIndex longest = automaton_->words_at(automaton_->longest_ending(state))[0];
      const std::size_t length = puzzle.words[longest].size();
      matches.cover({longest, last - step * static_cast<Cell>(length - 1), direction, length});
    });
    for (auto state = static_cast<State>(visits_.size() - 1); state != Automaton::kRoot; --state) {
      visits_[automaton_->fallback(state)] += visits_[state];
      for (const WordIndex word : automaton_->words_at(state)) {
        if (has(puzzle.directions(word), direction)) matches.add_count(word, visits_[state]);
      }
    }
  }

  const Automaton* automaton_ = nullptr;
  Automaton scratch_;
  std::vector<State> lines_;
  std::vector<std::uint32_t> visits_;
};

}  // namespace

std::unique_ptr<Strategy> make_automaton() { return std::make_unique<AutomatonSearch>(); }

}  // namespace puzzlemill::wordsearch
