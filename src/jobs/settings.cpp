#include "jobs/settings.hpp"

#include "story/grammar/program_cache.hpp"

namespace puzzlemill::jobs {

std::shared_ptr<story::grammar::ProgramCache> make_program_cache() {
  return std::make_shared<story::grammar::ProgramCache>();
}

void Settings::use_dictionary(std::string lines, std::optional<std::size_t> min_length) {
  dictionary = std::make_shared<wordsearch::Dictionary>(
      lines, min_length.value_or(wordsearch::Dictionary::kDefaultMinLength));
  own_lexicon = std::make_shared<Lazy<hangman::Lexicon>>(
      [lines = std::move(lines)] { return std::make_unique<hangman::Lexicon>(lines); });
}

const hangman::Lexicon& Settings::lexicon() const {
  return own_lexicon ? **own_lexicon : hangman::Lexicon::embedded();
}

}  // namespace puzzlemill::jobs
