#include "importers/given_words.hpp"

#include "importers/lists/phrases.hpp"

namespace puzzlemill::importers {

GivenWords::GivenWords(WordList list, Strings typed)
    : list_(std::move(list)), typed_(std::move(typed)) {
  WordFinder without_grid;
  keep(split_phrases(list_.entries, list_.is_one_row, without_grid), without_grid_, texts_);
  questions_ = without_grid.questions();
}

void GivenWords::keep(const Strings& listed, std::vector<PaddedText>& words,
                      TextStore& store) const {
  words.clear();
  for (const std::string& word : listed) words.push_back(store.keep(word));
  for (const std::string& word : typed_) words.push_back(store.keep(word));
}

void GivenWords::give_to(wordsearch::Request& request, WordFinder& finder, TextStore& store) const {
  request.has_words = true;
  if (!questions_.empty()) finder.look_at(request.grid, course_of(request.options));
  if (questions_.empty() || finder.found_among(questions_).empty()) {
    request.words = without_grid_;
    return;
  }
  keep(finder.settle([&] { return split_phrases(list_.entries, list_.is_one_row, finder); }),
       request.words, store);
}

}  // namespace puzzlemill::importers
