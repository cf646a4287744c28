// The part of CompiledRecipe that chooses a size, and sees whether the words can fit it.

#include <algorithm>
#include <bit>
#include <set>

#include "text/printable.hpp"
#include "wordsearch/generate/compiled_recipe.hpp"

namespace puzzlemill::wordsearch::generator {
namespace {

constexpr int kUsualSide = 15;
constexpr int kLeastSide = 8;
constexpr int kMostSide = 1000;
static_assert(std::size_t{kMostSide} * kMostSide == kMostFittedCells);

}  // namespace

bool CompiledRecipe::chooses_size() const {
  return recipe_->is_a_list && !recipe_->size &&
         !(recipe_->outline && recipe_->outline->own_size());
}

std::size_t CompiledRecipe::letters_to_place() const {
  std::size_t letters = 0;
  for (const Word& word : pool_) letters += word.length;
  const std::size_t in_decoys = recipe_->decoys * letters / pool_.size();
  for (const Word& word : secret_words_) letters += word.length;
  return letters + in_decoys;
}

/// The longer side is given, and the other follows the outline.
Extent CompiledRecipe::size_of_side(int side) const {
  const Extent whole = recipe_->outline ? recipe_->outline->proportions() : Extent{1, 1};
  const int longer = std::max(whole.rows, whole.cols);
  const auto scaled = [&](std::int64_t part) {
    return std::max(1, static_cast<int>((part * side + longer / 2) / longer));
  };
  return {scaled(whole.rows), scaled(whole.cols)};
}

void CompiledRecipe::choose_size() {
  const Outline* const outline = recipe_->outline.get();
  if (!chooses_size()) {
    const auto own = outline != nullptr ? outline->own_size() : std::nullopt;
    return area_.set(recipe_->size.value_or(own.value_or(size_of_side(kUsualSide))), outline);
  }
  // Words look best on a little over half of the cells. To leave nothing but a message, it takes
  // more of them than there is room for. Thousands of words spell each other unless they lie apart.
  const bool is_exact = recipe_->exact_message;
  const std::size_t cells =
      message_.size() + (is_exact ? std::min(letters_to_place() / 2, 170 + 2 * message_.size())
                                  : letters_to_place() * (9 + pool_.size() / 1500) / 5);
  std::size_t longest = pool_[is_exact ? pool_.size() / 2 : pool_.size() - 1].length;
  for (const Word& word : secret_words_) longest = std::max<std::size_t>(longest, word.length);
  side_ = std::max(is_exact ? 1 : kLeastSide,
                   static_cast<int>(std::min<std::size_t>(longest, kMostSide)));
  while (side_ < kMostSide && static_cast<std::size_t>(side_) * side_ < cells) ++side_;
  for (;; side_ = std::min(side_ + 1 + side_ / 32, kMostSide)) {
    area_.set(size_of_side(side_), outline);
    if (side_ == kMostSide ||
        (area_.cell_count() >= cells && area_.longest_line(directions_) >= longest))
      return;
  }
}

void CompiledRecipe::try_next_size() {
  // A smaller grid is easier to cover, and a larger one easier to lay words in.
  const int side = recipe_->exact_message ? side_ - 1 : std::min(side_ + 1 + side_ / 12, kMostSide);
  area_.set(size_of_side(std::max(side, 1)), recipe_->outline.get());
  if (side > 0 && area_.cell_count() > message_.size()) return void(side_ = side);
  area_.set(size_of_side(side_), recipe_->outline.get());
}

/// Their entries. A listed word within one would be in the grid twice, for no reason that shows.
std::vector<std::uint32_t> CompiledRecipe::secret_words_with_others(
    std::span<const Word> listed) const {
  std::vector<std::uint32_t> entries;
  std::set<std::vector<Symbol>> earlier;
  for (const Word& secret : secret_words_) {
    const Symbols symbols = symbols_[secret];
    const auto is_inside = [&](const Word& word) {
      return (word.symbol_set & ~secret.symbol_set) == 0 && lies_inside(symbols_[word], symbols);
    };
    const bool is_new = earlier
                            .insert(std::min(std::vector(symbols.begin(), symbols.end()),
                                             std::vector(symbols.rbegin(), symbols.rend())))
                            .second;
    if (!is_new || std::ranges::any_of(listed, is_inside)) entries.push_back(secret.entry);
  }
  return entries;
}

/// Names every word that has to be in the puzzle and cannot.
Problem CompiledRecipe::check_words() {
  const auto named = [&](std::uint32_t entry) { return text::quoted(spelling_of(entry)); };
  const std::size_t longest = area_.longest_line(directions_);
  std::vector<std::pair<std::uint32_t, std::uint32_t>> overlong;  // Entries and their lengths.
  const auto listed = recipe_->takes_every_word() ? pool() : std::span<const Word>();
  for (const std::span<const Word> words : {listed, secret_words()}) {
    for (const Word& word : words) {
      if (word.length > longest) overlong.emplace_back(word.entry, word.length);
    }
  }
  std::ranges::sort(overlong);
  const auto words_overlong = std::ssize(overlong);
  for (const Twin& twin : twins_) {
    const auto end = overlong.begin() + words_overlong;
    const auto word = std::lower_bound(overlong.begin(), end, std::pair(twin.entry_of_word, 0U));
    if (word != end && word->first == twin.entry_of_word)
      overlong.push_back({twin.entry, word->second});
  }

  Texts faults;
  if (!overlong.empty()) {
    const auto with_length = [&](auto word) {
      return fmt::format("{} has {}", named(word.first), word.second);
    };
    faults.push_back(fmt::format("a line of this {}x{} grid holds at most {}, but {}",
                                 area_.frame().rows, area_.frame().cols, counted(longest, "letter"),
                                 join(overlong, ", ", with_length)));
  }
  if (!entries_without_letters_.empty())
    faults.push_back("there is no letter in " + join(entries_without_letters_, ", ", named));
  if (const auto entries = secret_words_with_others(listed); !entries.empty()) {
    faults.push_back(
        "a secret word may not be another word or hold a listed one, forwards or backwards: " +
        join(entries, ", ", named));
  }
  return faults.empty() ? Problem() : bad_field("{}", join(faults, "; "));
}

Problem CompiledRecipe::drop_overlong() {
  if (recipe_->takes_every_word()) return {};
  const std::size_t wanted = recipe_->exact_message ? 1 : recipe_->word_count;
  if (pool_.size() < wanted) {
    return bad_field("the list has only {}, and --word-count is {}",
                     counted(pool_.size(), "different word"), wanted);
  }
  const std::size_t longest = area_.longest_line(directions_);
  const auto overlong = std::ranges::upper_bound(pool_, longest, {}, &Word::length);
  const auto fitting = static_cast<std::size_t>(overlong - pool_.begin());
  if (fitting < wanted) {
    return bad_field(
        "{}the grid is long enough for only {} of the words: {} has {} letters, and a line at most "
        "{}",
        recipe_->exact_message ? "" : fmt::format("--word-count is {}, but ", wanted), fitting,
        text::quoted(spelling_of(overlong->entry)), overlong->length, longest);
  }
  pool_.resize(fitting);
  return {};
}

Problem CompiledRecipe::check_room() const {
  const std::size_t cells = area_.cell_count();
  if (message_.size() >= cells) {
    return bad_field("the message has {}, which leaves none of the {} cells for words",
                     counted(message_.size(), "letter"), cells);
  }
  const std::size_t room = cells - message_.size();
  const bool draws = !recipe_->is_a_list && !recipe_->exact_message;
  std::size_t letters = 0;
  for (const Word& word : pool().first(draws ? recipe_->word_count : pool_.size()))
    letters += word.length;
  if (recipe_->exact_message) {
    if (letters >= room) return {};
    return bad_field(
        "the words that fit have {}, and the message leaves {} to cover; add words, or make the "
        "size smaller",
        counted(letters, "letter"), counted(room, "cell"));
  }
  // A cell holds at most one word on each axis.
  const auto axes = static_cast<std::size_t>(std::popcount((directions_ | directions_ >> 4) & 0xF));
  if (letters <= axes * room) return {};
  if (!draws) {
    return bad_field("the {} have {} letters, too many for {}; make the size larger",
                     counted(pool_.size(), "word"), letters, counted(room, "cell"));
  }
  return bad_field(
      "even the {} shortest words have {} letters, too many for {}; raise --size or lower "
      "--word-count",
      recipe_->word_count, letters, counted(room, "cell"));
}

}  // namespace puzzlemill::wordsearch::generator
