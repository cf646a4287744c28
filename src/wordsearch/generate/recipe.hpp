#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordsearch/generate/outline.hpp"
#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::wordsearch::generator {

enum class Level : std::uint8_t { kEasy, kMedium, kHard };
inline constexpr std::array<std::string_view, 3> kLevelNames = {"easy", "medium", "hard"};

/// A drawn word is compared with all the others, and a refusal should come in seconds.
inline constexpr std::size_t kMostWords = 20'000;
/// Of a grid for a whole list or an exact message, for the same reason.
inline constexpr std::size_t kMostFittedCells = 1'000'000;

using Texts = std::vector<std::string>;

/// What the user asks for. All text is UTF-8.
struct Recipe {
  /// Whether each word of the pool is to be in the puzzle.
  [[nodiscard]] bool takes_every_word() const { return is_a_list && !exact_message; }

  /// Whether the pool is a user's list for this one puzzle, and not one to draw from.
  bool is_a_list = false;
  Texts pool = {};
  std::size_t word_count = 20;  ///< To draw from the pool.
  Texts secret_words = {};
  std::size_t decoys = 0;
  std::string message = {};
  bool exact_message = false;  ///< If so, words are drawn until they leave only the message.

  std::optional<Extent> size = {};
  std::shared_ptr<const Outline> outline = {};
  Level level = Level::kHard;
  std::optional<DirectionSet> directions = {};

  std::string language = {};
  std::string alphabet = {};
  bool lower_case = false;
  bool ignore_accents = false;

  bool avoids_rude_words = false;
  std::shared_ptr<const Texts> avoided_in_all = {};  ///< Many recipes share these.
  Texts avoided = {};

  // These only go into the job.
  std::optional<std::string> title = {};
  Texts clues = {};  ///< None, or one for each word of the pool.
};

}  // namespace puzzlemill::wordsearch::generator
