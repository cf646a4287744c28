#include "wordsearch/encode/encoder.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "text/printable.hpp"
#include "wordsearch/encode/ascii.hpp"
#include "wordsearch/encode/symbol_coder.hpp"
#include "wordsearch/model/margins.hpp"

namespace puzzlemill::wordsearch {
namespace {

void copy_as_letters(const WordSet& ascii, SymbolWords& letters) {
  letters.clear();
  if (ascii.size() == 0) return;
  std::copy_n(ascii[0].data(), ascii.letter_count(), letters.room(ascii.letter_count()));
  for (WordIndex word = 0; word < ascii.size(); ++word) letters.end_word(ascii[word].size());
}

void encode_words(const SymbolWords& words, SymbolCoder& coder, WordSet& coded) {
  coder.encode(words.all(), coded.start_over(words.all().size()));
  coded.fill(words.size(), [&](std::size_t word, Letter* /*written*/) {
    return words[static_cast<WordIndex>(word)].size();
  });
}

Symmetry symmetry_of(Symbols cells, Symbols letters, const LongCells* long_cells) {
  if (cells.size() == 1) return kSingleLetter;
  for (std::size_t at = cells.size(); at-- > 0;) {
    if (!take_cell(cells[at], long_cells, letters)) return kAsymmetric;
  }
  return kPalindrome;
}

/// Codes that read alike both ways may stand for letters that do not.
void correct_palindromes(const SymbolWords& letters, WordSet& coded) {
  for (WordIndex word = 0; word < letters.size(); ++word) {
    if (coded.symmetry(word) == kPalindrome)
      coded.set_symmetry(word, symmetry_of(letters[word], letters[word], nullptr));
  }
}

void add_spellings(EncodedPuzzle& puzzle, SymbolCoder& coder) {
  const auto& [cells, words] = puzzle.spellings;
  if (words.empty()) return;
  WordSet& coded = puzzle.coded_words;
  const std::size_t first = coded.letter_count();
  coder.encode(cells.all(), reinterpret_cast<Letter*>(coded.letters().room(cells.all().size())));
  coded.letters().truncate(first + cells.all().size());
  puzzle.spelling_of.assign(coded.size(), EncodedPuzzle::kAsListed);
  for (WordIndex at = 0; at < cells.size(); ++at) {
    const bool is_first = at == 0 || words[at] != words[at - 1];
    const WordIndex searched = is_first ? words[at] : coded.size();
    coded.redefine(searched, first + cells.end_of(at) - cells[at].size(), cells[at].size(),
                   symmetry_of(cells[at], puzzle.letters[words[at]], puzzle.long_cells.get()));
    at_least(puzzle.spelling_of, coded.size())[searched] = at;
  }
}

}  // namespace

Problem Encoder::encode(const Request& request, EncodedPuzzle& puzzle) {
  if (!request.has_words && dictionary_ == nullptr)
    return bad_field("words is missing, and there is no --dictionary");
  if (auto problem = check(request, puzzle)) return problem;
  puzzle.fits_a_board = true;
  puzzle.shares_codes = puzzle.hides_long_cells = false;
  if (!request.has_words) {
    puzzle.dictionary = &dictionary_->compiled(request.options.folding);
    spellings_ = puzzle.dictionary->spellings();
    code_for_dictionary(puzzle);
  } else if (puzzle.has_letters || !puzzle.grid_is_ascii) {
    code_for_list(puzzle);
  }
  puzzle.word_count = static_cast<WordIndex>(spellings_.texts.size());
  if (puzzle.wraps && puzzle.fits_a_board)
    puzzle.fits_a_board = puzzle.repeated.repeat(puzzle.board, puzzle.searched_words().longest());
  return {};
}

Problem Encoder::check(const Request& request, EncodedPuzzle& puzzle) {
  if (request.options.bent && request.options.wrap) [[unlikely]] {
    return bad_field("bent words cannot wrap; leave out one of bent and wrap");
  }
  folder_.begin(request.options.folding);
  puzzle.directions = request.options.directions;
  puzzle.wraps = request.options.wrap;
  puzzle.dictionary = nullptr;
  is_split_ = false;
  // This comes first so that its stores have landed by the time a kernel's wider loads want them.
  puzzle.grid_is_ascii =
      encode_ascii_grid(request.grid, request.options.folding, puzzle.board, written_ascii_);
  if (request.has_words) {
    if (auto problem = read_words(request, puzzle)) return problem;
  }
  return puzzle.grid_is_ascii ? Problem() : read_grid(request, puzzle);
}

Problem Encoder::read_words(const Request& request, EncodedPuzzle& puzzle) {
  const std::span<const PaddedText> words = request.words;
  spellings_ = {.texts = words};
  if (words.size() > limits::kWords) return too_large("more than {} words", limits::kWords);
  puzzle.has_letters =
      !encode_ascii_words(words, request.options.folding, puzzle.coded_words, spellings_.are_plain);
  if (!puzzle.has_letters) return {};
  if (folder_.fold_words(words, puzzle.letters)) {
    spellings_.are_plain = folder_.words_were_plain();
    return {};
  }
  const WordIndex empty = puzzle.letters.size();
  return bad_field("word {}, {}, has no letters", empty + 1, text::quoted(words[empty]));
}

Problem Encoder::read_grid(const Request& request, EncodedPuzzle& puzzle) {
  if (may_have_margins(request.grid) || !puzzle.symbols.fold_regular(request.grid, folder_)) {
    if (auto problem = written_.read(request.grid)) return problem;
    is_split_ = true;
    puzzle.symbols.fold(written_, folder_);
  }
  puzzle.board.reshape(puzzle.symbols.shape());
  if (puzzle.long_cells != folder_.long_cells()) puzzle.long_cells = folder_.long_cells();
  return {};
}

void Encoder::code_for_dictionary(EncodedPuzzle& puzzle) const {
  puzzle.fits_a_board = puzzle.dictionary->is_coded;
  if (puzzle.grid_is_ascii) return;
  const Alphabet& alphabet = puzzle.dictionary->alphabet;
  std::ranges::transform(puzzle.symbols.cells(), puzzle.board.cells(),
                         [&](Symbol symbol) { return alphabet.code_of(symbol); });
  puzzle.hides_long_cells = std::ranges::any_of(puzzle.symbols.cells(), is_long_cell);
}

void Encoder::code_for_list(EncodedPuzzle& puzzle) {
  SymbolCoder coder;
  if (puzzle.has_letters) encode_words(puzzle.letters, coder, puzzle.coded_words);
  // A code beyond ASCII is found nowhere in an ASCII grid, whatever it stands for.
  if (puzzle.grid_is_ascii) return;
  coder.encode(puzzle.symbols.cells(), puzzle.board.cells());
  if (puzzle.has_letters && coder.may_have_shared_codes())
    correct_palindromes(puzzle.letters, puzzle.coded_words);
  puzzle.spelling_of.clear();
  if (coder.met_low_long_cell() ||
      (coder.met_far_symbol() && std::ranges::any_of(puzzle.symbols.cells(), is_long_cell))) {
    if (!std::exchange(puzzle.has_letters, true))
      copy_as_letters(puzzle.coded_words, puzzle.letters);
    puzzle.fits_a_board = speller_.spell(puzzle.letters, puzzle.symbols.cells(), *puzzle.long_cells,
                                         puzzle.spellings);
    if (puzzle.fits_a_board) add_spellings(puzzle, coder);
  }
  puzzle.shares_codes = puzzle.has_letters && coder.may_have_shared_codes();
}

const Grid& Encoder::written(const Request& request) {
  // The grid was found sound already.
  if (!std::exchange(is_split_, true)) static_cast<void>(written_.read(request.grid));
  return written_;
}

Symbols Encoder::fold_word(PaddedText word) {
  return folder_.fold_words({&word, 1}, further_word_) ? further_word_[0] : Symbols();
}

}  // namespace puzzlemill::wordsearch
