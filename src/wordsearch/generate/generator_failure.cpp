// The part of Generator that says why there is no puzzle.

#include "text/printable.hpp"
#include "wordsearch/generate/generator.hpp"

namespace puzzlemill::wordsearch::generator {

Problem Generator::explain_failure() const {
  const Recipe& recipe = recipe_.given();
  const auto named = [&](std::uint32_t entry) { return text::quoted(recipe_.spelling_of(entry)); };
  const auto [inner, outer] = picker_.last_clash();
  if (furthest_ == Stage::kPicking && inner != nullptr) {
    return bad_field(
        "found no {} words that can each be in a grid only once: {} lies inside {}, forwards or "
        "backwards; add words or lower --word-count",
        recipe.word_count, named(inner->entry), named(outer->entry));
  }
  if (furthest_ == Stage::kPickingDecoys) {
    return bad_field(
        "no word can have a decoy: without its last letter, each is under 2 letters long, or still "
        "spells a word of the list or one to avoid");
  }
  if (recipe.exact_message) {
    return bad_field(
        "found no words that cover all of {}x{} but the message; add words, above all short ones, "
        "or make the message longer or the size smaller",
        frame_.rows, frame_.cols);
  }
  const auto pool = recipe_.pool();
  const std::size_t count = recipe.is_a_list ? recipe.pool.size() : recipe.word_count;
  if (furthest_ != Stage::kMending) {
    return bad_field("found no way to fit {}{}{} into {}x{}; {}",
                     counted(count + recipe.secret_words.size(), "word"),
                     recipe.decoys == 0 ? "" : " with " + counted(recipe.decoys, "decoy"),
                     recipe.message.empty() ? "" : " and the message", frame_.rows, frame_.cols,
                     !recipe.is_a_list        ? "raise --size or lower --word-count"
                     : recipe_.chooses_size() ? "allow more directions, or take another shape"
                                              : "make the size larger, or leave it out");
  }
  // In a crowded grid the words spell each other again, and in a roomy one the filler does.
  const bool is_crowded = 4 * count * pool[pool.size() / 2].length > recipe_.area().cell_count();
  const bool avoids = !recipe.avoided.empty() || recipe.avoided_in_all;
  return bad_field(
      "found no filler from {} that spells no word again{}{}{}; use longer words, more letters or "
      "a {} {}size",
      counted(recipe_.filler().letters().size(), "letter"), avoids ? " and none to avoid" : "",
      recipe.message.empty() ? "" : ", with this message",
      last_repeated_ ? fmt::format(" ({} kept coming back)", named(*last_repeated_)) : "",
      is_crowded ? "larger" : "smaller", recipe.is_a_list ? "" : "--");
}

}  // namespace puzzlemill::wordsearch::generator
