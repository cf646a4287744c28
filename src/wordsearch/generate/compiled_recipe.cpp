#include "wordsearch/generate/compiled_recipe.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "base/random.hpp"
#include "wordsearch/generate/alphabets.hpp"

namespace puzzlemill::wordsearch::generator {
namespace {

DirectionSet directions_of(Level level, bool runs_leftwards) {
  if (level == Level::kHard) return kAllDirections;
  const DirectionSet easy = only(kSouth) | only(runs_leftwards ? kWest : kEast);
  const DirectionSet diagonals =
      runs_leftwards ? only(kSouthWest) | only(kNorthWest) : only(kSouthEast) | only(kNorthEast);
  return level == Level::kEasy ? easy : easy | diagonals;
}

/// The same for a word and its reverse.
std::uint64_t twin_key(Symbols word) {
  std::uint64_t forwards = 0;
  std::uint64_t backwards = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    forwards = (forwards + word[at]) * kGoldenStep;
    backwards = (backwards + word[word.size() - 1 - at]) * kGoldenStep;
  }
  return std::min(forwards, backwards);
}

}  // namespace

Problem CompiledRecipe::compile(const Recipe& recipe) {
  recipe_ = &recipe;
  if (auto problem = check_options()) return problem;
  begin_symbols();
  if (recipe.takes_every_word()) {
    spell_list();
  } else {
    pool_ = symbols_.add_different(recipe.pool, symbol_table_);
    std::ranges::stable_sort(pool_, {}, &Word::length);
  }
  spell_secret_words();
  if (pool_.empty() && recipe.is_a_list) return bad_field("no word of the list has a letter");
  const Writing writing = writing_of(recipe.pool, recipe.language);
  directions_ = recipe.directions.value_or(directions_of(recipe.level, writing.runs_leftwards));
  if (auto problem = choose_filler(writing.alphabet)) return problem;
  symbol_table_.spell(recipe.message, message_);
  if (message_.empty() && !recipe.message.empty()) return bad_field("the message has no letters");
  if (!recipe.avoids_rude_words) {
    SymbolTable wider = symbol_table_;
    avoided_.emplace(recipe, wider, symbol_table_.size());
  }
  choose_size();
  if (auto problem = check_words()) return problem;
  if (auto problem = drop_overlong()) return problem;
  return check_room();
}

Problem CompiledRecipe::check_options() const {
  const Recipe& recipe = *recipe_;
  if (recipe.secret_words.size() + (recipe.takes_every_word() ? recipe.pool.size() : 0) >
      kMostWords)
    return too_large("a puzzle may have at most {} words", kMostWords);
  if (!recipe.clues.empty() && recipe.clues.size() != recipe.pool.size()) {
    return bad_field("the list has {} but {}", counted(recipe.pool.size(), "word"),
                     counted(recipe.clues.size(), "clue"));
  }
  const auto size = recipe.size || !recipe.outline ? recipe.size : recipe.outline->own_size();
  if ((recipe.is_a_list || recipe.exact_message) && size &&
      static_cast<std::size_t>(size->rows) * size->cols > kMostFittedCells)
    return too_large("such a puzzle may have at most {} cells", kMostFittedCells);
  if (!recipe.exact_message) return {};
  if (recipe.message.empty()) return bad_field("an exact message needs a message");
  if (recipe.decoys > 0 || !recipe.secret_words.empty())
    return bad_field("decoys and secret words would be left over beside an exact message");
  return {};
}

/// The rude words get the first symbols, so that they need not be spelled again for the next list.
void CompiledRecipe::begin_symbols() {
  const CellStyle style = {text::Language(recipe_->language), recipe_->ignore_accents,
                           recipe_->lower_case};
  if (!recipe_->avoids_rude_words) {
    symbol_table_ = SymbolTable(style);
    avoided_symbols_ = 0;
  } else if (!avoided_ || !avoided_->serves(*recipe_) || style != symbol_table_.style()) {
    symbol_table_ = SymbolTable(style);
    avoided_.emplace(*recipe_, symbol_table_, std::numeric_limits<Symbol>::max());
    avoided_symbols_ = symbol_table_.size();
  }
  symbol_table_.rewind_to(avoided_symbols_);
  symbols_.clear();
  twins_.clear();
  entries_without_letters_.clear();
  message_.clear();
}

void CompiledRecipe::spell_list() {
  keyed_words_.clear();
  for (std::uint32_t entry = 0; entry < recipe_->pool.size(); ++entry) {
    const Word word = symbols_.add(recipe_->pool[entry], entry, symbol_table_);
    word.length == 0 ? entries_without_letters_.push_back(entry)
                     : keyed_words_.push_back({twin_key(symbols_[word]), word});
  }
  std::ranges::sort(keyed_words_, {}, [](const auto& keyed) {
    return std::tuple(keyed.second.length, keyed.first, keyed.second.entry);
  });
  pool_.clear();
  std::uint64_t last_key = 0;
  for (const auto& [key, word] : keyed_words_) {
    const Symbols last = pool_.empty() ? Symbols() : symbols_[pool_.back()];
    if (std::exchange(last_key, key) == key && last.size() == word.length &&
        lies_inside(symbols_[word], last)) {
      twins_.push_back({word.entry, pool_.back().entry, !std::ranges::equal(symbols_[word], last)});
    } else {
      pool_.push_back(word);
    }
  }
  std::ranges::sort(twins_, {}, &Twin::entry);
}

void CompiledRecipe::spell_secret_words() {
  secret_words_.clear();
  auto entry = static_cast<std::uint32_t>(recipe_->pool.size());
  for (const std::string& text : recipe_->secret_words) {
    const Word word = symbols_.add(text, entry++, symbol_table_);
    word.length == 0 ? entries_without_letters_.push_back(word.entry)
                     : secret_words_.push_back(word);
  }
}

Problem CompiledRecipe::choose_filler(std::string_view usual_alphabet) {
  const Recipe& recipe = *recipe_;
  alphabet_.clear();
  if (!recipe.alphabet.empty()) {
    symbol_table_.spell(with_ranges_spelled(recipe.alphabet), alphabet_);
    if (alphabet_.empty()) return bad_field("the alphabet has no letters");
    filler_.imitate(alphabet_);
  } else if ((recipe.is_a_list || !recipe.language.empty()) && !pool_.empty()) {
    symbol_table_.spell(usual_alphabet, alphabet_);
    filler_.blend(symbols_.all(), alphabet_);
  } else {
    filler_.imitate(symbols_.all());
  }
  if (!recipe.takes_every_word()) return {};
  for (auto word = pool_.begin(); word != pool_.end() && word->length == 1; ++word)
    filler_.leave_out(symbols_[*word][0]);
  if (!filler_.sample().empty()) return {};
  return bad_field("each letter of the filler is a word of the list; give another alphabet");
}

}  // namespace puzzlemill::wordsearch::generator
