#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "wordsearch/grade/clue.hpp"
#include "wordsearch/model/options.hpp"

namespace puzzlemill::wordsearch::grade {

/// Its places are numbered as the response had them.
struct Claim {
  Name name;
  Square start;
  Square end;  ///< It means nothing if there is a direction.
  std::optional<Direction> direction = {};
  // Its part of the maker's cells, if it has more than its ends.
  std::uint32_t first_cell = 0;
  std::uint32_t cell_count = 0;
};

/// It stops at a few hundred, so that many claims of a long word take linear time.
std::size_t count_letters(PaddedText word);

/// Makes claims of all that a response says about one word. Each other reading that it offers is a
/// further claim, so only the first can be right.
class ClaimMaker {
 public:
  void begin(const Extent& grid, const Options& options);
  void add(const Name& name, std::span<const Clue> clues);

  std::vector<Claim> claims;
  std::vector<Square> cells;

 private:
  struct Place {
    Square at;
    Role role;
  };
  struct Heading {
    std::size_t after;  ///< So many places.
    std::uint8_t word;
    bool is_weak;
  };

  /// Four bits for each word: its place in kHeadingWords, from 1.
  using Phrase = std::uint32_t;

  std::optional<Direction> direction_of(Phrase phrase);
  std::optional<Direction> direction_in_words(std::span<const Heading> headings);
  void collect(std::span<const Clue> clues);
  void add_reading(bool is_one_of_several);
  void add_lone_place(bool is_one_of_several);
  void add_two_places();
  bool add_steps();
  bool add_path();
  bool add_line();
  void drop_repeats();
  bool add_starts_with_directions();
  bool add_directions(Square start, std::span<const Heading> headings);
  void add_cells(std::span<const Place> path);
  void add_ends(Square start, Square end);
  [[nodiscard]] bool are_neighbours(Square a, Square b) const;
  [[nodiscard]] bool come_in_pairs() const;

  std::optional<Extent> wrapping_;  ///< The grid, if its lines wrap.
  bool may_bend_ = false;
  // About the word in hand.
  const Name* name_ = nullptr;
  std::size_t first_claim_ = 0;
  std::vector<Place> places_;
  std::vector<Place> rows_;
  std::vector<Place> columns_;
  std::vector<Place> distinct_;
  std::vector<Heading> headings_;
  /// Reading a phrase takes longer than all the rest of its claim.
  std::array<std::pair<Phrase, std::optional<Direction>>, 256> known_phrases_{};
};

}  // namespace puzzlemill::wordsearch::grade
