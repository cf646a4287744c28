#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wordsearch/generate/arrangement.hpp"
#include "wordsearch/generate/checker.hpp"
#include "wordsearch/generate/decoys.hpp"
#include "wordsearch/generate/filled_grid.hpp"
#include "wordsearch/generate/word_picker.hpp"

namespace puzzlemill::wordsearch::generator {

/// How long to try, in steps for any puzzle and for each of its cells.
struct Patience {
  std::int64_t steps = 800'000'000;
  std::int64_t steps_a_cell = 100;
};

/// Makes puzzles in which each word is exactly once. Each thread has its own.
///
/// A seeded puzzle is the sum of every draw and threshold in this folder, so none may ever change.
class Generator {
 public:
  explicit Generator(const CompiledRecipe& recipe) : recipe_(recipe) {}

  /// Comes before make(), and again whenever a list's recipe has changed.
  void begin();
  Problem make(std::uint64_t seed, std::uint64_t index, Puzzle& puzzle, Patience patience = {});

 private:
  /// How far the attempts at a puzzle have come.
  enum class Stage : std::uint8_t { kPicking, kPickingDecoys, kPlacing, kMending };

  bool attempt(std::size_t reach, bool is_last_resort, Puzzle& puzzle);
  bool choose_words(std::size_t reach);
  void encode_words();
  bool place_lifted();
  bool mend_until_sound(Puzzle& puzzle);
  std::span<const Occurrence> search(const WordSet& words);
  [[nodiscard]] WordStart start_of(const Occurrence& match) const {
    return {frame_.cell(match.start), match.direction};
  }
  [[nodiscard]] bool is_planned(const Occurrence& match) const;
  bool mend_avoided_words(bool may_lift);
  bool mend(const Occurrence& match, bool may_lift);
  [[nodiscard]] bool has_a_decoys_cell(const Occurrence& match) const;
  bool lift_words_amid_message();
  [[nodiscard]] bool needs_solving_as_text() const;
  void hand_over(Puzzle& puzzle);
  [[nodiscard]] Problem explain_failure() const;

  const CompiledRecipe& recipe_;
  Frame frame_;
  Effort effort_ = {Random(0), 0};
  std::int64_t half_of_steps_ = 0;
  Stage furthest_ = Stage::kPicking;
  std::optional<std::uint32_t> last_repeated_;  ///< An entry.
  bool is_snug_ = false;
  WordPicker picker_{recipe_};
  DecoyPicker decoys_;
  Arrangement arrangement_{recipe_, effort_};
  /// Those that are searched for, and then the decoys.
  std::vector<PlacedWord>& words_ = arrangement_.words;
  const Placement& placement_ = arrangement_.placement();
  FilledGrid grid_{recipe_, placement_};
  WordSet codes_;
  Automaton automaton_;
  std::vector<ForbiddenWords> forbidden_;  ///< To a cell that is drawn again.
  bool may_spell_avoided_ = true;
  Checker checker_;
};

}  // namespace puzzlemill::wordsearch::generator
