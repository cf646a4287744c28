#pragma once

#include <array>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "base/text_store.hpp"
#include "text/language.hpp"
#include "wordsearch/audit/distinct_words.hpp"
#include "wordsearch/model/options.hpp"
#include "wordsearch/repair/draft.hpp"

namespace puzzlemill::wordsearch::repair {

/// Writes new cells as a grid writes its own: in its script and its case, and with its long cells.
class Lettering {
 public:
  explicit Lettering(CellFolder& folder) : folder_(folder) {}

  /// What it gives out lasts until the next call of this.
  void read(const Draft& grid, const Options& options, const DistinctWords& words);

  /// Unless the word has letters, and the grid has none in the script of any.
  [[nodiscard]] bool can_write(std::string_view word) const;
  /// With `spaces`, a phrase has a second, in which a hole stands for each space.
  [[nodiscard]] std::vector<std::vector<Content>> spellings_of(std::string_view word, bool spaces);

  /// What may go into a cell to break a match: the grid's letters that are in no word or, if it has
  /// none, all its letters.
  [[nodiscard]] std::span<const Content> filler() const { return filler_; }
  /// The next letter of the grid's script that is in neither it nor a word, or a hole if none is.
  Content unused_letter();

 private:
  [[nodiscard]] const Content* find(Symbol symbol) const;
  [[nodiscard]] bool is_in_a_word(Symbol symbol) const;
  [[nodiscard]] std::string in_grids_case(std::string_view text) const;
  [[nodiscard]] std::string plainest(std::string_view text) const;
  [[nodiscard]] std::string written_for(std::string_view letter) const;
  [[nodiscard]] std::vector<std::string_view> cut(std::string_view text) const;
  std::vector<Content> spell(std::string_view word, bool spaces);
  void join_into_long_cells(std::vector<Content>& cells);
  Content keep(std::string_view text);

  CellFolder& folder_;
  text::Language language_;
  bool is_lower_case_ = false;
  TextStore texts_;

  // The grid's cells, each symbol once. ASCII is spared the hashing.
  std::vector<Content> own_;
  std::array<std::uint32_t, 128> ascii_places_{};  ///< In `own_`, from 1.
  std::unordered_map<Symbol, std::uint32_t> other_places_;
  std::unordered_set<std::string_view> other_texts_;

  std::vector<int> scripts_;

  std::array<bool, 128> ascii_in_words_{};
  std::unordered_set<Symbol> others_in_words_;
  std::vector<Content> filler_;
};

}  // namespace puzzlemill::wordsearch::repair
