#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "hangman/lexicon.hpp"
#include "wordsearch/dictionary.hpp"
#include "wordsearch/request.hpp"
#include "wordsearch/strategy.hpp"

namespace puzzlemill::wordsearch {
class Solver;
}  // namespace puzzlemill::wordsearch

namespace puzzlemill::jobs {

enum class Format : std::uint8_t { kNdjson, kText };

/// Takes the field `name` from elsewhere in a job.
struct FieldMapping {
  std::string name;
  std::vector<std::string> path;
};

/// What a run's jobs have in common. All threads read one copy.
struct Settings {
  /// For word searches that list no words, and for hangman players.
  void use_dictionary(std::string lines, std::size_t min_length);
  [[nodiscard]] const hangman::Lexicon& lexicon() const;

  Format format = Format::kNdjson;
  bool colour = false;
  wordsearch::Options defaults;
  std::function<std::unique_ptr<wordsearch::Strategy>()> make_strategy =
      wordsearch::strategies()[0].make;
  std::shared_ptr<const wordsearch::Dictionary> dictionary;
  std::shared_ptr<const Lazy<hangman::Lexicon>> own_lexicon;
  std::function<std::uint64_t()> draw_seed = fresh_seed;  ///< For a story that has none.
  std::vector<FieldMapping> mappings;
  std::vector<std::string> kept_fields;

  /// If set, it is called for each word search that succeeds, on the thread that solved it.
  std::function<void(const wordsearch::Request&, const wordsearch::Solver&)> on_solved;
};

}  // namespace puzzlemill::jobs
