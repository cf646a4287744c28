#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "importers/text/block.hpp"
#include "importers/word_finder.hpp"

namespace puzzlemill::importers {

/// What searching says about the blocks of one file: whether each hides words, or is hidden itself.
class Evidence {
 public:
  /// `given` are words known to be sought. All three must outlive it.
  Evidence(Lines lines, std::span<const PaddedText> given, WordFinder& finder, Course course);

  /// How many different words nearby, or given, are hidden in a block. One that stands there on its
  /// own shows nothing.
  std::size_t words_hidden_in(const Block& block);

  /// Says which blocks is_list_for() will be asked about. They must stay where they are.
  void expect(std::vector<const Block*> blocks);
  /// Whether at least half of a block's rows are words that are hidden in a grid.
  bool is_list_for(const Block& block, const Block& grid);

 private:
  struct Word {
    std::string_view text;
    WordFinder::LetterSet letters;
  };
  /// In words_.
  struct Range {
    std::uint32_t first = UINT32_MAX;
    std::uint32_t count = 0;
  };

  void add_word(std::string_view text);
  Range words_on(std::size_t line);

  Lines lines_;
  WordFinder& finder_;
  Course course_;
  std::vector<Word> words_;
  Range given_;
  std::vector<Range> by_line_;  ///< Filled as lines are needed.

  std::vector<const Block*> expected_;  ///< By first line.
  /// By a grid's first line, and a block.
  std::map<std::pair<std::size_t, const Block*>, bool> is_list_;
};

}  // namespace puzzlemill::importers
