#include "importers/given_words.hpp"

#include <algorithm>

#include "importers/text/word_list.hpp"

namespace puzzlemill::importers {

GivenWords::GivenWords(std::string file, Strings typed)
    : file_(std::move(file)), typed_(std::move(typed)), lines_(lines_of(file_)) {
  WordFinder without_grid;
  paragraphs_ = read_paragraphs(lines_, without_grid, true);
  layout_questions_ = without_grid.questions();
  keep(entries_of(paragraphs_, without_grid), without_grid_, texts_);
  questions_ = without_grid.questions();
}

void GivenWords::keep(const Strings& listed, std::vector<PaddedText>& words,
                      TextStore& store) const {
  words.clear();
  for (const std::string& word : listed) words.push_back(store.keep(word));
  for (const std::string& word : typed_) words.push_back(store.keep(word));
}

void GivenWords::give_to(wordsearch::Request& request, WordFinder& finder, TextStore& store) const {
  const auto finds_any = [&](const Strings& words) {
    return finder.settle([&] {
      return std::ranges::any_of(words, [&](const auto& word) { return finder.finds(word); });
    });
  };
  request.has_words = true;
  if (!questions_.empty()) finder.look_at(request.grid, request.options.wrap);
  if (questions_.empty() || !finds_any(questions_)) {
    request.words = without_grid_;
  } else if (!finds_any(layout_questions_)) {
    keep(entries_of(paragraphs_, finder), request.words, store);
  } else {
    keep(entries_of(read_paragraphs(lines_, finder, true), finder), request.words, store);
  }
}

}  // namespace puzzlemill::importers
