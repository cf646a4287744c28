// The part of Generator that solves a filled grid and mends what it finds.

#include <algorithm>

#include "wordsearch/generate/generator.hpp"

namespace puzzlemill::wordsearch::generator {
namespace {

constexpr std::size_t kRounds = 200;
/// Blind redraws are cheap and nearly always do. Later rounds look before they draw.
constexpr std::size_t kBlindRounds = 6;
/// So long, words are also moved when together they spell one to avoid. With the rude words, that
/// goes on for half of all the steps.
constexpr std::size_t kFussyRounds = 24;

}  // namespace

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
  forbidden_.clear();
  // Nearly every grid has a rude word at first, and a look round a cell costs less than a search.
  if (given.avoids_rude_words) forbidden_.push_back({avoided, avoided.indexed(automaton_)});
  may_spell_avoided_ = true;
  for (std::size_t round = 0; round < kRounds && !effort_.is_spent(); ++round) {
    if (round == kBlindRounds && !given.exact_message) {
      effort_.spend(50 * codes_.letter_count());
      forbidden_.push_back({codes_, codes_.indexed(automaton_)});
      if (!given.avoids_rude_words) forbidden_.push_back({avoided, avoided.indexed(automaton_)});
    }
    bool has_changed = lift_words_amid_message();
    for (const Occurrence& match : search(codes_)) {
      const Word& word = words_[match.word].word;
      if (is_planned(match) || effort_.is_spent() ||
          !grid_.holds(recipe_.symbols_of(word), start_of(match)))
        continue;
      last_repeated_ = word.entry;
      if (!mend(match, true)) return false;
      has_changed = true;
    }
    const bool is_fussy = (round < kFussyRounds && !is_snug_) ||
                          (given.avoids_rude_words && effort_.steps_left > half_of_steps_);
    has_changed = mend_avoided_words(is_fussy) || has_changed;
    if (!has_changed) {
      if (effort_.is_spent()) return false;
      hand_over(puzzle);
      if (!needs_solving_as_text()) return true;
      const auto strays = checker_.find_strays(puzzle, given.takes_every_word());
      if (!strays || strays->empty() || given.language.empty()) return strays && strays->empty();
      effort_.spend(100 * static_cast<std::size_t>(frame_.size()));
      for (const Occurrence& match : *strays) {
        if (!mend(match, true)) return false;
      }
    }
    if (std::ranges::any_of(words_, &PlacedWord::is_lifted)) {
      if (!place_lifted()) return false;
      grid_.compose();
      may_spell_avoided_ = true;
    }
  }
  return false;
}

/// Returns whether it changed anything.
bool Generator::mend_avoided_words(bool may_lift) {
  const AvoidedWords& avoided = recipe_.avoided();
  if (avoided.codes().size() == 0 || !may_spell_avoided_) return false;
  may_spell_avoided_ = !recipe_.given().avoids_rude_words;
  bool has_changed = false;
  for (const Occurrence& match : search(avoided.codes())) {
    if (placement_.is_inside_one_word(start_of(match), match.length) || effort_.is_spent() ||
        !grid_.holds(avoided[match.word], start_of(match)))
      continue;
    if (mend(match, may_lift || has_a_decoys_cell(match))) has_changed = true;
  }
  return has_changed;
}

/// Redraws one of a match's filler cells, or else lifts a word off it. Returns whether it could.
bool Generator::mend(const Occurrence& match, bool may_lift) {
  const std::size_t first = effort_.random.below(match.length);
  const auto cell_at = [&](std::size_t index) {
    return frame_.cell(match.start) +
           static_cast<Cell>((first + index) % match.length) * frame_.step(match.direction);
  };
  for (std::size_t index = 0; index < match.length; ++index) {
    if (!grid_.is_filler(cell_at(index))) continue;
    if (!grid_.redraw(cell_at(index), forbidden_, effort_)) may_spell_avoided_ = true;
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

}  // namespace puzzlemill::wordsearch::generator
