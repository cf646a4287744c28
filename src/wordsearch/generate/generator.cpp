#include "wordsearch/generate/generator.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::generator {
namespace {

/// The first attempts use the whole pool and spread the words out.
constexpr std::size_t kEasyAttempts = 4;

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
  half_of_steps_ = effort_.steps_left / 2;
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
