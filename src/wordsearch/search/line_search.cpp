#include "wordsearch/search/line_search.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "base/random.hpp"
#include "text/utf8.hpp"

// Matches that cover the same cells are one. That happens in three ways: one cell read in any
// direction; the same cells read backwards; and, when lines wrap, a match that goes all or all but
// one cell of the way round, which other starts and other axes can cover too. A shorter arc of a
// cycle has only its own step and the opposite one.
namespace puzzlemill::wordsearch {
namespace {

Direction first_of(DirectionSet set) { return static_cast<Direction>(std::countr_zero(set)); }

/// Sums of these tell sets of cells apart, whatever their order.
std::uint64_t fingerprint(Cell cell) { return mix(static_cast<std::uint64_t>(cell) + 1); }

void append_letters(Symbols letters, Buffer& out) {
  for (const Symbol letter : letters) {
    if (letter < 0x80) {
      out.append(static_cast<char>(letter));
    } else {
      text::append_code_point(letter, out);
    }
  }
}

Symmetry symmetry_of(std::string_view word) {
  const char* at = word.data();
  for (std::size_t done = 0; done < word.size();) {
    text::decode(at);
    const std::string_view letter(word.data() + done, at);
    if (letter.size() == word.size()) return kSingleLetter;
    if (!word.substr(0, word.size() - done).ends_with(letter)) return kAsymmetric;
    done += letter.size();
  }
  return kPalindrome;
}

}  // namespace

void LineSearch::run(const EncodedPuzzle& puzzle, Scope scope, Matches& matches) {
  puzzle_ = &puzzle;
  scope_ = scope;
  words_ = &words_as_text();
  automaton_ = &words_->indexed(scratch_);
  matches_ = &matches;
  shape_ = puzzle.shape();
  laps_.clear();
  // A tally costs a pass over the states, which a dictionary has too many of.
  const std::size_t states = automaton_->state_count();
  tallies_ = matches.wanted().counts_only && scope != kFirstMatches &&
             (!words_->is_shared() || states <= static_cast<std::size_t>(shape_.size()));
  counts_.assign(tallies_ ? states : 0, 0);
  firsts_.assign(scope == kFirstMatches ? states : 0, {});
  for (const Direction direction : kDirections) {
    // On a thin wrapped grid several directions are the same step.
    const DirectionSet same = directions_stepping(stride_of(direction));
    if (same == 0 || first_of(same) != direction) continue;
    visits_.assign(counts_.size(), 0);
    earliest_ends_.assign(firsts_.size(), shape_.size());
    search_direction(direction);
    if (tallies_) count_visits();
    if (scope == kFirstMatches) add_earliest_visits();
  }
  add_distinct_laps();
  for (State state = 0; state < counts_.size(); ++state) {
    for (const WordIndex word : automaton_->words_at(state))
      matches.add_count(word, counts_[state]);
  }
  for (const Match& match : firsts_) {
    if (match.length == 0) continue;
    for (const WordIndex word : automaton_->words_at(match.word()))
      matches.add(word, match.start(), match.direction(), match.length);
  }
}

const WordSet& LineSearch::words_as_text() {
  if (puzzle_->dictionary != nullptr) return puzzle_->dictionary->folded;
  // The automaton takes thirty bytes a letter, so a word that no line could hold is left out.
  constexpr char kInNoText = '\xFF';
  const Shape& shape = puzzle_->shape();
  const std::size_t cells =
      puzzle_->wraps ? shape.lap(kSouthEast) : std::max(shape.rows, shape.cols);
  const bool has_long_cells = !puzzle_->grid_is_ascii && puzzle_->long_cells;
  const std::size_t most = cells * (has_long_cells ? puzzle_->long_cells->letter_count() : 1);
  if (!puzzle_->has_letters && puzzle_->coded_words.longest() <= most) return puzzle_->coded_words;
  own_words_.clear();
  for (WordIndex word = 0; word < puzzle_->word_count; ++word) {
    if ((puzzle_->has_letters ? puzzle_->letters[word].size() : puzzle_->coded_words[word].size()) >
        most) {
      own_words_.letters().append(kInNoText);
    } else if (puzzle_->has_letters) {
      append_letters(puzzle_->letters[word], own_words_.letters());
    } else {
      own_words_.letters().append(as_text(puzzle_->coded_words[word]));
    }
    own_words_.end_word();
  }
  return own_words_;
}

Square LineSearch::stride_of(Direction direction) const {
  const Square step = Square{}.moved(direction);
  return puzzle_->wraps ? shape_.wrapped(step) : step;
}

DirectionSet LineSearch::directions_stepping(Square step) const {
  DirectionSet set = 0;
  for (const Direction direction : kDirections) {
    if (stride_of(direction) == step) set |= only(direction);
  }
  return set & puzzle_->directions;
}

void LineSearch::search_direction(Direction direction) {
  direction_ = direction;
  backwards_ = directions_stepping(stride_of(opposite(direction)));
  lap_ = puzzle_->wraps ? shape_.lap(direction) : shape_.longest_line(direction);
  // Without one of its cells, a lap is still another axis's only if the two are the same lap.
  const bool is_diagonal = kDown[direction] != 0 && kRight[direction] != 0;
  const bool shares_laps = std::min(shape_.rows, shape_.cols) <= 2 ||
                           (is_diagonal && std::gcd(shape_.rows, shape_.cols) <= 2);
  shortest_lapping_ = !puzzle_->wraps ? lap_ + 1 : shares_laps ? lap_ - 1 : lap_;
  // A wrapped line is read this far before matches count, so that they may begin a lap earlier.
  const std::size_t lead = puzzle_->wraps ? std::min(lap_ - 1, words_->longest()) : 0;
  const auto search_from = [&](Square start) {
    if (matches_->should_stop() || !list_cells(start, lead + lap_)) return;
    read_cells();
    search_line(lead);
  };
  puzzle_->wraps ? for_each_lap_start(shape_, direction, search_from)
                 : for_each_line_start(shape_, direction, search_from);
}

/// Returns whether the line is worth reading.
bool LineSearch::list_cells(Square start, std::size_t cells) {
  cells_.clear();
  bool has_long_cell = false;
  for (Square at = start; cells_.size() < cells; at = at.moved(direction_)) {
    if (!shape_.contains(at)) {
      if (!puzzle_->wraps) break;
      at = shape_.wrapped(at);
    }
    cells_.push_back(shape_.cell(at));
    has_long_cell |= is_long_cell(puzzle_->symbol_at(cells_.back()));
  }
  return scope_ != kThroughLongCells || has_long_cell;
}

void LineSearch::read_cells() {
  cell_at_.clear();
  starts_.assign(1, 0);
  text_.clear();
  reversed_.clear();
  lap_set_ = 0;
  for (std::uint32_t index = 0; index < cells_.size(); ++index) {
    const Symbol symbol = puzzle_->symbol_at(cells_[index]);
    append_letters(
        is_long_cell(symbol) ? puzzle_->long_cells->letters_of(symbol) : Symbols(&symbol, 1),
        text_);
    while (cell_at_.size() < text_.size()) cell_at_.push_back(index);
    if (puzzle_->wraps && index < lap_) lap_set_ += fingerprint(cells_[index]);
    starts_.push_back(static_cast<std::uint32_t>(text_.size()));
  }
}

void LineSearch::search_line(std::size_t lead) {
  State state = Automaton::kRoot;
  std::size_t after_long_cell = 0;
  for (std::size_t end = 1; end <= cells_.size() && !matches_->should_stop(); ++end) {
    for (std::size_t byte = starts_[end - 1]; byte < starts_[end]; ++byte)
      state = automaton_->next(state, static_cast<Letter>(text_.data()[byte]));
    if (end > lap_) state = automaton_->shortened(state, starts_[end] - starts_[end - lap_]);
    if (is_long_cell(puzzle_->symbol_at(cells_[end - 1]))) after_long_cell = end;
    if (end > lead) take_words_ending(state, end, after_long_cell);
  }
}

/// Takes them longest first. Once one is ordinary, with no long cell and well short of a lap, all
/// that follow are, and can be tallied together.
void LineSearch::take_words_ending(State state, std::size_t end, std::size_t after_long_cell) {
  for (State word = automaton_->longest_ending(state); word != Automaton::kRoot;
       word = automaton_->longest_ending(automaton_->fallback(word))) {
    const std::size_t from = starts_[end] - (*words_)[automaton_->words_at(word)[0]].size();
    const std::size_t first = cell_at_[from];
    if (first >= after_long_cell) {
      if (scope_ == kThroughLongCells) return;
      if (scope_ == kFirstMatches && !crosses_an_edge(first, end)) {
        earliest_ends_[word] = std::min(earliest_ends_[word], cells_[end - 1]);
        return;
      }
      if (tallies_ && end - first < shortest_lapping_) {
        ++visits_[word];
        if (matches_->wanted().coverage)
          matches_->cover({0, cells_[first], direction_, end - first});
        return;
      }
    }
    if (starts_[first] == from) found(word, first, end);
  }
}

bool LineSearch::crosses_an_edge(std::size_t first, std::size_t end) const {
  if (!puzzle_->wraps) return false;
  const Square start = shape_.square(static_cast<std::uint32_t>(cells_[first]));
  return !shape_.contains(start.moved(direction_, static_cast<int>(end - first) - 1));
}

void LineSearch::found(State word, std::size_t first, std::size_t end) {
  const Match match(word, cells_[first], direction_, end - first);
  if (match.length == 1) {
    if (direction_ == first_of(puzzle_->directions)) add(match);
  } else if (match.length >= shortest_lapping_) {
    const std::uint64_t left_out = match.length == lap_ ? 0 : fingerprint(cells_[end % lap_]);
    add_lap({lap_set_ - left_out, match});
  } else if (!is_found_earlier_backwards(first, end)) {
    add(match);
  }
}

bool LineSearch::is_found_earlier_backwards(std::size_t first, std::size_t end) {
  if (backwards_ == 0 || cells_[end - 1] > cells_[first]) return false;
  if (reversed_.empty()) {
    for (std::size_t cell = cells_.size(); cell-- > 0;)
      reversed_.append(text_.view().substr(starts_[cell], starts_[cell + 1] - starts_[cell]));
  }
  const std::size_t size = starts_[end] - starts_[first];
  return text_.view().substr(starts_[first], size) ==
         reversed_.view().substr(text_.size() - starts_[end], size);
}

/// The match's word is a state, which stands for all its places in the list.
void LineSearch::add(const Match& match) {
  if (scope_ == kFirstMatches) {
    Match& first = firsts_[match.word()];
    if (first.length == 0 || match.order < first.order) first = match;
  } else if (tallies_) {
    ++counts_[match.word()];
    if (matches_->wanted().coverage) matches_->cover(match);
  } else if (!matches_->should_stop()) {
    for (const WordIndex word : automaton_->words_at(match.word()))
      matches_->add(word, match.start(), match.direction(), match.length);
  }
}

/// A line of one letter has the same lap from every cell, so most repeats follow each other.
void LineSearch::add_lap(const Lap& lap) {
  if (laps_.empty() || laps_.back().identity() != lap.identity()) return laps_.push_back(lap);
  if (lap.match.order < laps_.back().match.order) laps_.back() = lap;
}

void LineSearch::add_distinct_laps() {
  std::ranges::sort(laps_, {},
                    [](const Lap& lap) { return std::pair(lap.identity(), lap.match.order); });
  for (std::size_t at = 0; at < laps_.size(); ++at) {
    if (at == 0 || laps_[at].identity() != laps_[at - 1].identity()) add(laps_[at].match);
  }
}

/// Counts the visits in this direction, except of words whose cells another direction counts.
void LineSearch::count_visits() {
  const std::array<bool, 3> counts_here = {true,
                                           backwards_ == 0 || direction_ < first_of(backwards_),
                                           direction_ == first_of(puzzle_->directions)};
  for (auto state = static_cast<State>(visits_.size() - 1); state != Automaton::kRoot; --state) {
    if (visits_[state] == 0) continue;
    visits_[automaton_->longest_ending(automaton_->fallback(state))] += visits_[state];
    const Letters word = (*words_)[automaton_->words_at(state)[0]];
    if (counts_here[symmetry_of(as_text(word))]) counts_[state] += visits_[state];
  }
}

/// Within one direction, the match that ends first also starts first.
void LineSearch::add_earliest_visits() {
  for (auto state = static_cast<State>(firsts_.size() - 1); state != Automaton::kRoot; --state) {
    const Cell end = earliest_ends_[state];
    if (end == shape_.size()) continue;
    Cell& shorter = earliest_ends_[automaton_->longest_ending(automaton_->fallback(state))];
    shorter = std::min(shorter, end);
    Cell length = 0;
    text::for_each_code_point(as_text((*words_)[automaton_->words_at(state)[0]]),
                              [&](char32_t /*letter*/) { ++length; });
    add({state, end - (length - 1) * shape_.step(direction_), direction_,
         static_cast<std::size_t>(length)});
  }
}

}  // namespace puzzlemill::wordsearch
