#include "timing/stored_puzzle.hpp"

#include "wordsearch/search/solver.hpp"

namespace puzzlemill::timing {
namespace {

using wordsearch::WordSet;

std::shared_ptr<const WordSet> keep(const WordSet& words) {
  if (words.is_shared()) return {std::shared_ptr<void>(), &words};
  auto copy = std::make_shared<WordSet>();
  for (wordsearch::WordIndex word = 0; word < words.size(); ++word)
    copy->add(wordsearch::as_text(words[word]));
  return copy;
}

}  // namespace

StoredPuzzle::StoredPuzzle(std::uint64_t input_line, const wordsearch::Request& request,
                           const wordsearch::EncodedPuzzle& encoded)
    : line(input_line),
      board(*encoded.board),
      words(keep(*encoded.words)),
      directions(request.options.directions),
      wanted(wanted_for(request)) {
  wanted.missing_words = false;  // Listing those is no part of a search.
}

std::size_t StoredPuzzle::bytes() const {
  constexpr std::size_t kOverhead = 2048;
  return kOverhead + static_cast<std::size_t>(board.shape().size()) +
         (words->is_shared() ? 0 : 4 * words->letter_count());
}

}  // namespace puzzlemill::timing
