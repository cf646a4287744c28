#include "wordsearch/generate/generator.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::generator {
namespace {

/// The first attempts use the whole pool and spread the words out.
constexpr std::size_t kEasyAttempts = 4;
constexpr std::size_t kRounds = 200;
/// Blind redraws are cheap and nearly always do. Later rounds look before they draw.
constexpr std::size_t kBlindRounds = 6;
/// So long, words are also moved when together they spell one to avoid.
constexpr std::size_t kFussyRounds = 24;

}  // namespace

void Generator::begin() {
  frame_ = recipe_.area().frame();
  arrangement_.begin();
  grid_.begin();
}

Problem Generator::make(std::uint64_t seed, std::uint64_t index, Puzzle& puzzle,
                        Patience patience) {
  const Recipe& given = recipe_.given();
  const auto pool = recipe_.pool();
  const std::size_t wanted = given.exact_message ? 1
                             : given.is_a_list   ? pool.size()
                                                 : given.word_count;
  effort_ = {Random(seed, index), patience.steps + patience.steps_a_cell * frame_.size() +
                                      static_cast<std::int64_t>(wanted * wanted)};
  furthest_ = Stage::kPicking;
  last_repeated_.reset();
  std::size_t spare = pool.size() - wanted;
  for (std::size_t attempts = 0; !effort_.is_spent(); ++attempts) {
    // A crowded grid gets ever shorter words, and at last the whole pool again.
    if (attempts >= kEasyAttempts) spare = spare == 0 ? pool.size() - wanted : spare * 3 / 4;
    is_snug_ = attempts >= kEasyAttempts && effort_.random.below(4) != 0;
    const auto reach =
        std::ranges::upper_bound(pool, pool[wanted + spare - 1].length, {}, &Word::length);
    if (attempt(static_cast<std::size_t>(reach - pool.begin()), is_snug_ && spare == 0, puzzle))
      return {};
    if (given.is_a_list && furthest_ == Stage::kPickingDecoys) break;
  }
  return explain_failure();
}

bool Generator::attempt(std::size_t reach, bool is_last_resort, Puzzle& puzzle) {
  const bool is_exact = recipe_.given().exact_message;
  words_.clear();
  if (!is_exact && !choose_words(reach)) return false;
  furthest_ = std::max(furthest_, Stage::kPlacing);
  if (!(is_last_resort && !is_exact ? arrangement_.pack() : place_lifted())) return false;
  furthest_ = Stage::kMending;
  grid_.draw_filler(effort_.random);
  grid_.compose();
  return mend_until_sound(puzzle);
}

/// Longest first, while there is room.
bool Generator::choose_words(std::size_t reach) {
  const auto pool = recipe_.pool();
  if (recipe_.given().is_a_list) {
    for (auto word = pool.rbegin(); word != pool.rend(); ++word) words_.push_back({*word});
  } else {
    if (!picker_.pick(reach, effort_)) return false;
    for (const Word* word : picker_.picked_longest_first()) words_.push_back({*word});
  }
  for (const Word& word : recipe_.secret_words()) words_.push_back({word});
  encode_words();
  furthest_ = std::max(furthest_, Stage::kPickingDecoys);
  return recipe_.given().decoys == 0 || decoys_.add_to(words_, codes_, recipe_, effort_);
}

void Generator::encode_words() {
  codes_.clear();
  for (const PlacedWord& placed : words_) add_codes(recipe_.symbols_of(placed.word), codes_);
}

bool Generator::place_lifted() {
  if (!recipe_.given().exact_message) return arrangement_.place_lifted(is_snug_) == 0;
  const bool is_covered = arrangement_.cover();
  encode_words();
  return is_covered;
}

std::span<const Occurrence> Generator::search(const WordSet& words) {
  const auto found = checker_.find_all(frame_, grid_.codes(), words);
  if (!found) {
    effort_.steps_left = -1;
    return {};
  }
  effort_.spend(4 * static_cast<std::size_t>(frame_.size()) + 40 * found->size() + 200);
  return *found;
}

bool Generator::is_planned(const Occurrence& match) const {
  const WordStart planned = words_[match.word].start;
  const auto ends = [&](WordStart start) {
    const Cell end = start.cell + frame_.step(start.direction) * (match.length - Cell{1});
    return std::pair(std::min(start.cell, end), std::max(start.cell, end));
  };
  return ends(planned) == ends(start_of(match)) ||
         (recipe_.given().takes_every_word() &&
          placement_.is_inside_one_word(start_of(match), match.length));
}

/// Solves the puzzle, spoils each match that should not be there, and solves again.
bool Generator::mend_until_sound(Puzzle& puzzle) {
  const Recipe& given = recipe_.given();
  const WordSet& avoided = recipe_.avoided().codes();
  std::vector<ForbiddenWords> forbidden;
  for (std::size_t round = 0; round < kRounds && !effort_.is_spent(); ++round) {
    if (round == kBlindRounds && !given.exact_message) {
      effort_.spend(50 * codes_.letter_count());
      forbidden.push_back({codes_, codes_.indexed(automaton_)});
      forbidden.push_back({avoided, avoided.indexed(automaton_)});
    }
    bool has_changed = lift_words_amid_message();
    for (const Occurrence& match : search(codes_)) {
      const Word& word = words_[match.word].word;
      if (is_planned(match) || effort_.is_spent() ||
          !grid_.holds(recipe_.symbols_of(word), start_of(match)))
        continue;
      last_repeated_ = word.entry;
      if (!mend(match, forbidden, true)) return false;
      has_changed = true;
    }
    for (const Occurrence& match :
         avoided.size() > 0 ? search(avoided) : std::span<const Occurrence>()) {
      if (placement_.is_inside_one_word(start_of(match), match.length) || effort_.is_spent() ||
          !grid_.holds(recipe_.avoided()[match.word], start_of(match)))
        continue;
      if (mend(match, forbidden, (round < kFussyRounds && !is_snug_) || has_a_decoys_cell(match)))
        has_changed = true;
    }
    if (!has_changed) {
      if (effort_.is_spent()) return false;
      hand_over(puzzle);
      if (!needs_solving_as_text()) return true;
      const auto strays = checker_.find_strays(puzzle, given.takes_every_word());
      if (!strays || strays->empty() || given.language.empty()) return strays && strays->empty();
      effort_.spend(100 * static_cast<std::size_t>(frame_.size()));
      for (const Occurrence& match : *strays) {
        if (!mend(match, forbidden, true)) return false;
      }
    }
    if (std::ranges::any_of(words_, &PlacedWord::is_lifted)) {
      if (!place_lifted()) return false;
      grid_.compose();
    }
  }
  return false;
}

/// Redraws one of a match's filler cells, or else lifts a word off it. Returns whether it could.
bool Generator::mend(const Occurrence& match, std::span<const ForbiddenWords> forbidden,
                     bool may_lift) {
  const std::size_t first = effort_.random.below(match.length);
  const auto cell_at = [&](std::size_t index) {
    return frame_.cell(match.start) +
           static_cast<Cell>((first + index) % match.length) * frame_.step(match.direction);
  };
  for (std::size_t index = 0; index < match.length; ++index) {
    if (!grid_.is_filler(cell_at(index))) continue;
    grid_.redraw(cell_at(index), forbidden, effort_);
    return true;
  }
  for (std::size_t index = 0; may_lift && index < match.length; ++index) {
    if (placement_.at(cell_at(index)) == kNoSymbol) continue;
    words_[placement_.owner_of(cell_at(index))].is_lifted = true;
    return true;
  }
  return false;
}

bool Generator::has_a_decoys_cell(const Occurrence& match) const {
  Cell cell = frame_.cell(match.start);
  for (std::uint32_t left = match.length; left > 0; --left, cell += frame_.step(match.direction)) {
    if (placement_.at(cell) != kNoSymbol && placement_.owner_of(cell) >= codes_.size()) return true;
  }
  return false;
}

/// Secret words and decoys are left over too, so they must lie after the message. Returns whether
/// one did not.
bool Generator::lift_words_amid_message() {
  if (recipe_.message().empty()) return false;
  bool has_lifted = false;
  for (std::size_t at = codes_.size() - recipe_.secret_words().size(); at < words_.size(); ++at) {
    const auto [first, direction] = words_[at].start;
    const Cell last = first + frame_.step(direction) * (words_[at].word.length - Cell{1});
    if (!grid_.is_after_message(std::min(first, last))) words_[at].is_lifted = has_lifted = true;
  }
  return has_lifted;
}

/// Digits at a grid's edge could be read as its labels.
bool Generator::needs_solving_as_text() const {
  const SymbolTable& table = recipe_.symbol_table();
  return !table.is_simple() || table.style().language.respells() ||
         (recipe_.given().is_a_list && !table.has_only_letters());
}

void Generator::hand_over(Puzzle& puzzle) {
  puzzle.frame = frame_;
  puzzle.symbols = grid_.symbols();
  puzzle.symbol_table = &recipe_.symbol_table();
  puzzle.recipe = &recipe_.given();
  puzzle.words.clear();
  puzzle.secret_words.clear();
  for (const auto& [word, place, is_lifted] : std::span(words_).first(codes_.size())) {
    const Square start = frame_.square(place.cell).moved(kSouthEast);
    const Square end = start.moved(place.direction, static_cast<int>(word.length) - 1);
    (recipe_.is_secret(word.entry) ? puzzle.secret_words : puzzle.words)
        .push_back({recipe_.spelling_of(word.entry), start, end, word.entry});
  }
  constexpr auto kEntry = &Puzzle::HiddenWord::entry;
  std::ranges::sort(puzzle.words, {}, kEntry);
  if (recipe_.twins().empty()) return;
  const std::size_t placed = puzzle.words.size();
  for (const auto& [entry, entry_of_word, is_reversed] : recipe_.twins()) {
    const Puzzle::HiddenWord word =
        *std::ranges::lower_bound(std::span(puzzle.words).first(placed), entry_of_word, {}, kEntry);
    puzzle.words.push_back({recipe_.spelling_of(entry), is_reversed ? word.end : word.start,
                            is_reversed ? word.start : word.end, entry});
  }
  std::ranges::sort(puzzle.words, {}, kEntry);
}

}  // namespace puzzlemill::wordsearch::generator
