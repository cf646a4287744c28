#include "wordsearch/audit/measurer.hpp"

#include <algorithm>

#include "text/utf8.hpp"
#include "wordsearch/audit/fingerprint.hpp"
#include "wordsearch/audit/nested_words.hpp"
#include "wordsearch/search/coverage.hpp"

namespace puzzlemill::wordsearch {
namespace {

constexpr std::uint32_t kSeveral = ~std::uint32_t{0};

}  // namespace

Symbols Measurer::letters_of(const EncodedPuzzle& puzzle, WordIndex word) {
  if (puzzle.dictionary == nullptr && puzzle.has_letters) return puzzle.letters[word];
  const bool is_ascii = puzzle.dictionary == nullptr;
  const Letters bytes = is_ascii ? puzzle.coded_words[word] : puzzle.dictionary->folded[word];
  Symbol* const first = at_least(scratch_, bytes.size() + kSymbolSlack);
  if (is_ascii && bytes.size() <= kSymbolSlack) {
    // A fixed size needs no loop.
    std::ranges::copy(load<std::array<Letter, kSymbolSlack>>(bytes.data()), first);
    return {first, bytes.size()};
  }
  Symbol* last = first;
  text::for_each_code_point(as_text(bytes), [&](char32_t letter) { *last++ = letter; });
  return {first, last};
}

void Measurer::read_words(const EncodedPuzzle& puzzle, const Solution& solution) {
  words_.start_over(solution.entries.size());
  matches_.clear();
  for (const Entry& entry : solution.entries) {
    if (words_.add(letters_of(puzzle, entry.word)) == matches_.size())
      matches_.push_back(solution.matches.subspan(entry.first_match, entry.count));
  }
}

void Measurer::mark_owners(const Solution& solution) {
  for (std::uint32_t word = 1; word <= matches_.size(); ++word) {
    for (const Match& match : matches_[word - 1]) {
      solution.for_each_cell(match, [word, owners = owners_.data()](Cell cell) {
        const std::uint32_t owner = owners[cell];
        owners[cell] = word | -std::uint32_t{((owner != 0) & (owner != word)) != 0};
      });
    }
  }
}

/// For long matches that overlap. Two words differ in some bit of their numbers, so a cell has
/// several if for some bit both halves of the list cover it. A Coverage takes linear time.
void Measurer::mark_owners_by_bits(const Solution& solution) {
  std::array<Coverage, 2> halves;
  for (int bit = 0; bit == 0 || (matches_.size() - 1) >> bit != 0; ++bit) {
    for (Coverage& half : halves) half.restart(solution.shape);
    for (std::size_t word = 0; word < matches_.size(); ++word) {
      for (const Match& match : matches_[word]) halves[word >> bit & 1].add(match);
    }
    for (Coverage& half : halves) half.finish();
    for (std::size_t cell = 0; cell < owners_.size(); ++cell) {
      const std::uint32_t count = halves[0].cells()[cell] + halves[1].cells()[cell];
      owners_[cell] |= count == 2 ? kSeveral : count;
    }
  }
}

Problem Measurer::measure(const EncodedPuzzle& puzzle, const Solution& solution,
                          Measures& measures) {
  grid_.read(puzzle);
  read_words(puzzle, solution);
  measures = {.rows = static_cast<std::uint64_t>(solution.shape.rows),
              .columns = static_cast<std::uint64_t>(solution.shape.cols),
              .duplicates = solution.entries.size() - words_.size(),
              .nested = count_nested(words_),
              .fingerprint = fingerprint_of(grid_, words_, scratch_)};
  measures.cells = measures.rows * measures.columns - grid_.holes();
  std::uint64_t marks = 0;
  for (WordIndex word = 0; word < words_.size(); ++word) {
    ++measures.by_length[std::min(words_[word].size(), measures.by_length.size()) - 1];
    for (const Match& match : matches_[word]) {
      ++measures.by_direction[match.direction()];
      marks += match.length;
    }
  }

  constexpr std::uint64_t kMostMarksForACell = 64;
  owners_.assign(static_cast<std::size_t>(solution.shape.size()), 0);
  const bool has_few_marks = marks <= kMostMarksForACell * owners_.size();
  has_few_marks || solution.is_bent ? mark_owners(solution) : mark_owners_by_bits(solution);
  // A phrase's spaces may lie on holes.
  for (Cell cell = 0; solution.is_respelled && cell < solution.shape.size(); ++cell) {
    if (puzzle.symbol_at(cell) == kHole) owners_[cell] = 0;
  }
  std::uint32_t covered = 0;
  std::uint32_t crossings = 0;
  for (const std::uint32_t owner : owners_) {
    covered += owner != 0 ? 1 : 0;
    crossings += owner == kSeveral ? 1 : 0;
  }
  measures.covered = covered;
  measures.crossings = crossings;
  return false_starts_.count({puzzle, solution, grid_, words_, matches_}, measures.false_starts);
}

}  // namespace puzzlemill::wordsearch
