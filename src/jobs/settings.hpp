#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/limits.hpp"
#include "base/random.hpp"
#include "hangman/lexicon.hpp"
#include "jobs/field.hpp"
#include "jobs/flaws.hpp"
#include "wordsearch/encode/dictionary.hpp"
#include "wordsearch/search/strategy.hpp"

namespace puzzlemill::story::grammar {
class ProgramCache;
}  // namespace puzzlemill::story::grammar

namespace puzzlemill::jobs {

std::shared_ptr<story::grammar::ProgramCache> make_program_cache();

/// What a run's jobs have in common, whatever their format. All threads read one copy.
struct Settings {
  /// For word searches that list no words, and for hangman players.
  void use_dictionary(std::string lines, std::optional<std::size_t> min_length = {});
  [[nodiscard]] const hangman::Lexicon& lexicon() const;

  /// By an option's name. A job's own field beats it.
  std::map<std::string, OptionValue, std::less<>> defaults;
  std::string named_kind;  ///< Of jobs without a type, if the user gave one.
  std::size_t max_matches = limits::kDefaultMatches;
  Flaws failing_flaws;
  /// Whether tallies sum up the measures of word searches, which takes memory for each.
  bool tallies_measures = false;
  std::function<std::unique_ptr<wordsearch::Strategy>()> make_strategy =
      wordsearch::strategies()[0].make;
  std::shared_ptr<const wordsearch::Dictionary> dictionary;
  std::shared_ptr<const Lazy<hangman::Lexicon>> own_lexicon;
  std::shared_ptr<story::grammar::ProgramCache> grammars = make_program_cache();
  std::function<std::uint64_t()> draw_seed = fresh_seed;  ///< For a story that has none.
};

}  // namespace puzzlemill::jobs
