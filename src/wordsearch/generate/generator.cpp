#include "wordsearch/generate/generator.hpp"

#include <algorithm>

#include "text/printable.hpp"

namespace puzzlemill::wordsearch::generator {
namespace {

constexpr std::int64_t kSteps = 800'000'000;
constexpr std::int64_t kStepsACell = 100;
/// The first attempts use the whole pool and spread the words out.
constexpr std::size_t kEasyAttempts = 4;
constexpr std::size_t kRounds = 200;
/// Blind redraws are cheap and nearly always do. Later rounds look before they draw.
constexpr std::size_t kBlindRounds = 6;
/// So long, words are also moved when together they spell one to avoid.
constexpr std::size_t kFussyRounds = 24;

}  // namespace

Generator::Generator(const CompiledRecipe& recipe)
    : recipe_(recipe),
      frame_(recipe.frame()),
      picker_(recipe),
      placement_(frame_, recipe.given().directions),
      grid_(recipe, placement_) {}

Problem Generator::make(std::uint64_t seed, std::uint64_t index, Puzzle& puzzle) {
  const auto pool = recipe_.pool();
  const std::size_t wanted = recipe_.given().word_count;
  effort_ = {Random(seed, index),
             kSteps + kStepsACell * frame_.size() + static_cast<std::int64_t>(wanted * wanted)};
  furthest_ = Stage::kPicking;
  std::size_t spare = pool.size() - wanted;
  for (std::size_t attempts = 0; !effort_.is_spent(); ++attempts) {
    // A crowded grid gets ever shorter words, and at last the whole pool again.
    if (attempts >= kEasyAttempts) spare = spare == 0 ? pool.size() - wanted : spare * 3 / 4;
    is_snug_ = attempts >= kEasyAttempts && effort_.random.below(4) != 0;
    const auto reach =
        std::ranges::upper_bound(pool, pool[wanted + spare - 1].length, {}, &Word::length);
    if (!attempt(static_cast<std::size_t>(reach - pool.begin()), is_snug_ && spare == 0)) continue;
    hand_over(puzzle);
    if (recipe_.symbol_table().is_simple() || Checker::is_sound_as_text(puzzle)) return {};
  }
  return explain_failure();
}

bool Generator::attempt(std::size_t reach, bool is_last_resort) {
  if (!picker_.pick(reach, effort_)) return false;
  furthest_ = std::max(furthest_, Stage::kPlacing);
  words_.clear();
  for (const Word* word : picker_.picked()) words_.push_back({word, {}});
  // Longest first, while there is room.
  std::ranges::sort(words_, std::greater(), &PlacedWord::word);
  if (!(is_last_resort ? pack() : place_lifted() == 0)) return false;
  furthest_ = Stage::kMending;
  codes_.clear();
  for (const PlacedWord& placed : words_) add_codes(recipe_.symbols_of(*placed.word), codes_);
  grid_.draw_filler(effort_.random);
  grid_.compose();
  return mend_until_sound();
}

/// Returns how many letters, of words or of the message, found no room.
std::size_t Generator::place_lifted() {
  placement_.clear(effort_.random);
  effort_.spend(static_cast<std::size_t>(frame_.size()) + 40 * words_.size());
  for (std::uint32_t index = 0; index < words_.size(); ++index) {
    const PlacedWord& placed = words_[index];
    if (!placed.is_lifted) placement_.put(recipe_.symbols_of(*placed.word), placed.start, index);
  }
  std::size_t homeless = 0;
  for (std::uint32_t index = 0, failures = 0; index < words_.size(); ++index) {
    constexpr std::uint32_t kHopeless = 16;
    PlacedWord& placed = words_[index];
    if (!placed.is_lifted) continue;
    const Symbols symbols = recipe_.symbols_of(*placed.word);
    std::optional<WordStart> found;
    if (failures < kHopeless && !effort_.is_spent()) {
      found = is_snug_ ? placement_.find_snug_place(symbols, effort_)
                       : placement_.find_place(symbols, effort_);
    }
    if (found) {
      placed = {placed.word, *found, false};
      placement_.put(symbols, *found, index);
    } else {
      homeless += symbols.size();
      ++failures;
    }
  }
  const std::size_t free = recipe_.given().rows * recipe_.given().cols - placement_.cells_used();
  return homeless + recipe_.message().size() - std::min(free, recipe_.message().size());
}

/// Lifts a few words again and again, and keeps each new layout that is no worse.
bool Generator::pack() {
  constexpr std::size_t kShakes = 2000;
  std::size_t least = place_lifted();
  std::vector<PlacedWord> best = words_;
  for (std::size_t shake = 0; least > 0 && shake < kShakes && !effort_.is_spent(); ++shake) {
    words_ = best;
    for (std::uint32_t lifts = 2 + effort_.random.below(5); lifts > 0; --lifts)
      words_[effort_.random.below(words_.size())].is_lifted = true;
    const std::size_t homeless = place_lifted();
    if (homeless <= least) least = homeless, best = words_;
  }
  return least == 0;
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
  return ends(planned) == ends(start_of(match));
}

/// Solves the puzzle, spoils each match that should not be there, and solves again.
bool Generator::mend_until_sound() {
  const WordSet& avoided = recipe_.avoided_codes();
  std::vector<ForbiddenWords> forbidden;
  for (std::size_t round = 0; round < kRounds && !effort_.is_spent(); ++round) {
    if (round == kBlindRounds) {
      effort_.spend(50 * codes_.letter_count());
      forbidden.push_back({codes_, codes_.indexed(automaton_)});
      forbidden.push_back({avoided, avoided.indexed(automaton_)});
    }
    bool has_changed = false;
    for (const Occurrence& match : search(codes_)) {
      if (is_planned(match) || effort_.is_spent() ||
          !grid_.holds(recipe_.symbols_of(*words_[match.word].word), start_of(match)))
        continue;
      if (!mend(match, forbidden, true)) return false;
      has_changed = true;
    }
    for (const Occurrence& match :
         avoided.size() > 0 ? search(avoided) : std::span<const Occurrence>()) {
      if (placement_.is_inside_one_word(start_of(match), match.length) || effort_.is_spent() ||
          !grid_.holds(recipe_.symbols_of(recipe_.avoided()[match.word]), start_of(match)))
        continue;
      if (mend(match, forbidden, round < kFussyRounds && !is_snug_)) has_changed = true;
    }
    if (!has_changed) return !effort_.is_spent();
    if (std::ranges::any_of(words_, &PlacedWord::is_lifted)) {
      if (place_lifted() > 0) return false;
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

void Generator::hand_over(Puzzle& puzzle) {
  puzzle.frame = frame_;
  puzzle.symbols = grid_.symbols();
  puzzle.symbol_table = &recipe_.symbol_table();
  puzzle.has_message = !recipe_.message().empty();
  puzzle.words.clear();
  std::ranges::sort(words_, {}, [](const PlacedWord& placed) { return placed.word->entry; });
  for (const PlacedWord& placed : words_) {
    const Square start = frame_.square(placed.start.cell).moved(kSouthEast);
    const int steps = static_cast<int>(placed.word->length) - 1;
    puzzle.words.push_back(
        {recipe_.spelling_of(*placed.word), start, start.moved(placed.start.direction, steps)});
  }
}

Problem Generator::explain_failure() const {
  const Recipe& recipe = recipe_.given();
  const auto [inner, outer] = picker_.last_clash();
  if (furthest_ == Stage::kPicking && inner != nullptr) {
    return bad_field(
        "found no {} words that can each be in a grid only once: {} lies inside {}, forwards or "
        "backwards; add words or lower --word-count",
        recipe.word_count, text::quoted(recipe_.spelling_of(*inner)),
        text::quoted(recipe_.spelling_of(*outer)));
  }
  if (furthest_ != Stage::kMending) {
    return bad_field("found no way to fit {}{} into {}x{}; raise --size or lower --word-count",
                     counted(recipe.word_count, "word"),
                     recipe.message.empty() ? "" : " and the message", recipe.rows, recipe.cols);
  }
  // In a crowded grid the words spell each other again, and in a roomy one the filler does.
  const auto pool = recipe_.pool();
  const bool is_crowded =
      4 * recipe.word_count * pool[pool.size() / 2].length > recipe.rows * recipe.cols;
  return bad_field(
      "found no filler from the list's {} that spells no word again{}{}; use longer words, more "
      "letters or {}",
      counted(recipe_.filler_alphabet(), "letter"),
      recipe.avoided.empty() ? "" : " and none to avoid",
      recipe.message.empty() ? "" : ", with this message",
      is_crowded ? "a larger --size" : "a smaller --size");
}

}  // namespace puzzlemill::wordsearch::generator
