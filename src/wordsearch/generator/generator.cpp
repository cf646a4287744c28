#include "wordsearch/generator/generator.hpp"

#include <algorithm>
#include <array>
#include "text/printable.hpp"
#include "wordsearch/solver.hpp"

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

Stroke stroke_of(const Match& match) { return {match.start(), match.direction()}; }

}  // namespace

Generator::Generator(const Blueprint& blueprint)
    : blueprint_(blueprint),
      shape_(blueprint.shape()),
      picker_(blueprint),
      sheet_(shape_, blueprint.recipe().directions),
      filling_(blueprint, sheet_) {}

Problem Generator::make(std::uint64_t seed, std::uint64_t index) {
  const auto pool = blueprint_.pool();
  const std::size_t wanted = blueprint_.recipe().word_count;
  effort_ = {Random(seed, index),
             kSteps + kStepsACell * shape_.size() + static_cast<std::int64_t>(wanted * wanted)};
  furthest_ = Stage::kPicking;
  std::size_t spare = pool.size() - wanted;
  for (std::size_t attempts = 0; !effort_.is_spent(); ++attempts) {
    // A crowded grid gets ever shorter words, and at last the whole pool again.
    if (attempts >= kEasyAttempts) spare = spare == 0 ? pool.size() - wanted : spare * 3 / 4;
    is_snug_ = attempts >= kEasyAttempts && effort_.random.below(4) != 0;
    const auto reach =
        std::ranges::upper_bound(pool, pool[wanted + spare - 1].length, {}, &Word::length);
    if (!attempt(static_cast<std::size_t>(reach - pool.begin()), is_snug_ && spare == 0)) continue;
    std::ranges::sort(words_, {}, [](const PlacedWord& placed) { return placed.word->entry; });
    return {};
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
  for (const PlacedWord& placed : words_) add_codes(blueprint_.symbols_of(*placed.word), codes_);
  filling_.draw_filler(effort_.random);
  filling_.compose();
  return mend_until_sound() && (blueprint_.lettering().is_simple() || is_sound_as_text());
}

/// Returns how many letters, of words or of the message, found no room.
std::size_t Generator::place_lifted() {
  sheet_.clear(effort_.random);
  effort_.spend(static_cast<std::size_t>(shape_.size()) + 40 * words_.size());
  for (std::uint32_t index = 0; index < words_.size(); ++index) {
    const PlacedWord& placed = words_[index];
    if (!placed.is_lifted) sheet_.put(blueprint_.symbols_of(*placed.word), placed.stroke, index);
  }
  std::size_t homeless = 0;
  for (std::uint32_t index = 0, failures = 0; index < words_.size(); ++index) {
    constexpr std::uint32_t kHopeless = 16;
    PlacedWord& placed = words_[index];
    if (!placed.is_lifted) continue;
    const Symbols symbols = blueprint_.symbols_of(*placed.word);
    std::optional<Stroke> found;
    if (failures < kHopeless && !effort_.is_spent()) {
      found =
          is_snug_ ? sheet_.find_snug_place(symbols, effort_) : sheet_.find_place(symbols, effort_);
    }
    if (found) {
      placed = {placed.word, *found, false};
      sheet_.put(symbols, *found, index);
    } else {
      homeless += symbols.size();
      ++failures;
    }
  }
  const std::size_t free =
      blueprint_.recipe().rows * blueprint_.recipe().cols - sheet_.cells_used();
  return homeless + blueprint_.message().size() - std::min(free, blueprint_.message().size());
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

/// All matches, in an order that no strategy affects.
std::span<const Match> Generator::search(const WordSet& words) {
  constexpr std::size_t kMostMatches = std::size_t{1} << 23;
  const Puzzle puzzle(filling_.board(), words, kAllDirections);
  matches_.start(shape_, words.size(), {.limit = kMostMatches});
  strategy_->prepare(puzzle);
  strategy_->search(puzzle, matches_);
  if (matches_.over_limit()) {
    effort_.steps_left = -1;
    return {};
  }
  matches_.finish(false);
  effort_.spend(4 * static_cast<std::size_t>(shape_.size()) + 40 * matches_.listed().size() + 200);
  return matches_.listed();
}

std::pair<Square, Square> Generator::ends_of(const PlacedWord& placed) const {
  const Square start =
      shape_.square(static_cast<std::uint32_t>(placed.stroke.start)).moved(kSouthEast);
  return {start, start.moved(placed.stroke.direction, static_cast<int>(placed.word->length) - 1)};
}

bool Generator::is_planned(const Match& match) const {
  const Stroke planned = words_[match.word()].stroke;
  const auto ends = [&](Stroke stroke) {
    const Cell end = stroke.start + shape_.step(stroke.direction) * (match.length - Cell{1});
    return std::pair(std::min(stroke.start, end), std::max(stroke.start, end));
  };
  return ends(planned) == ends(stroke_of(match));
}

/// Solves the puzzle, spoils each match that should not be there, and solves again.
bool Generator::mend_until_sound() {
  const WordSet& avoided = blueprint_.avoided_codes();
  std::vector<Taboo> taboos;
  for (std::size_t round = 0; round < kRounds && !effort_.is_spent(); ++round) {
    if (round == kBlindRounds) {
      effort_.spend(50 * codes_.letter_count());
      taboos.push_back({codes_, codes_.indexed(automaton_)});
      taboos.push_back({avoided, avoided.indexed(automaton_)});
    }
    bool has_changed = false;
    for (const Match& match : search(codes_)) {
      if (is_planned(match) || effort_.is_spent() ||
          !filling_.holds(blueprint_.symbols_of(*words_[match.word()].word), stroke_of(match)))
        continue;
      if (!mend(match, taboos, true)) return false;
      has_changed = true;
    }
    for (const Match& match : avoided.size() > 0 ? search(avoided) : std::span<const Match>()) {
      if (sheet_.is_inside_one_word(stroke_of(match), match.length) || effort_.is_spent() ||
          !filling_.holds(blueprint_.symbols_of(blueprint_.avoided()[match.word()]),
                          stroke_of(match)))
        continue;
      if (mend(match, taboos, round < kFussyRounds && !is_snug_)) has_changed = true;
    }
    if (!has_changed) return !effort_.is_spent();
    if (std::ranges::any_of(words_, &PlacedWord::is_lifted)) {
      if (place_lifted() > 0) return false;
      filling_.compose();
    }
  }
  return false;
}

/// Redraws one of a match's filler cells, or else lifts a word off it. Returns whether it could.
bool Generator::mend(const Match& match, std::span<const Taboo> taboos, bool may_lift) {
  const std::size_t first = effort_.random.below(match.length);
  const auto cell_at = [&](std::size_t index) {
    return match.start() +
           static_cast<Cell>((first + index) % match.length) * shape_.step(match.direction());
  };
  for (std::size_t index = 0; index < match.length; ++index) {
    if (!filling_.is_filler(cell_at(index))) continue;
    filling_.redraw(cell_at(index), taboos, effort_);
    return true;
  }
  for (std::size_t index = 0; may_lift && index < match.length; ++index) {
    if (sheet_.at(cell_at(index)) == kNoSymbol) continue;
    words_[sheet_.owner_of(cell_at(index))].is_lifted = true;
    return true;
  }
  return false;
}

/// Cells that join their neighbours could spell a word that is cut into other cells.
bool Generator::is_sound_as_text() const {
  std::vector<Buffer> texts;
  Request request = {.grid = {},
                     .words = {},
                     .has_words = true,
                     .answers = {},
                     .options = {.folding = {}, .count = true}};
  for (Symbol symbol = 1; symbol <= blueprint_.lettering().size(); ++symbol)
    texts.emplace_back(blueprint_.lettering().shown(symbol));
  for (int row = 0; row < shape_.rows; ++row) {
    request.grid.add_cell_row([&](auto& cells) {
      for (int col = 0; col < shape_.cols; ++col)
        cells.push_back(texts[filling_.at(shape_.cell({row, col})) - 1].view());
    });
  }
  request.has_answers = true;
  for (const PlacedWord& placed : words_) {
    request.words.push_back(texts.emplace_back(blueprint_.spelling_of(*placed.word)).view());
    const auto [start, end] = ends_of(placed);
    request.answers.push_back({request.words.back(), start, end});
  }
  Solver solver;
  return !solver.solve(request) && solver.matches().missing() + solver.matches().repeated() == 0 &&
         std::ranges::count(solver.verdicts(), false) == 0;
}

Problem Generator::explain_failure() const {
  const Recipe& recipe = blueprint_.recipe();
  const auto [inner, outer] = picker_.last_clash();
  if (furthest_ == Stage::kPicking && inner != nullptr) {
    return bad_field(
        "found no {} words that can each be in a grid only once: {} lies inside {}, forwards or "
        "backwards; add words or lower --word-count",
        recipe.word_count, text::quoted(blueprint_.spelling_of(*inner)),
        text::quoted(blueprint_.spelling_of(*outer)));
  }
  if (furthest_ != Stage::kMending) {
    return bad_field("found no way to fit {}{} into {}x{}; raise --size or lower --word-count",
                     counted(recipe.word_count, "word"),
                     recipe.message.empty() ? "" : " and the message", recipe.rows, recipe.cols);
  }
  return bad_field(
      "found no filler from the list's {} that spells no word again{}{}; use longer words, more "
      "letters or a smaller grid",
      counted(blueprint_.filler_alphabet(), "letter"),
      recipe.avoided.empty() ? "" : " and none to avoid",
      recipe.message.empty() ? "" : ", with this message");
}

}  // namespace puzzlemill::wordsearch::generator
