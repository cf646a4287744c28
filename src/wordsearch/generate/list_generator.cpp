#include "wordsearch/generate/list_generator.hpp"

#include <algorithm>
#include <bit>

namespace puzzlemill::wordsearch::generator {
namespace {

/// A refusal comes within about half a second. Another size is tried much sooner.
constexpr Patience kForOneSize = {120'000'000, 2000};
constexpr Patience kForEachSize = {4'000'000, 1000};
constexpr Patience kForEachExactSize = {30'000'000, 1000};
constexpr int kSizes = 6;

std::uint64_t hash_of(const Puzzle& puzzle) {
  std::uint64_t hash = 0;
  for (const Symbol symbol : puzzle.symbols) hash = mix(hash + symbol + kGoldenStep);
  return hash;
}

}  // namespace

Problem ListGenerator::begin(const Recipe& recipe, std::uint64_t seed, std::uint64_t number) {
  seed_ = seed;
  number_ = number;
  copy_ = 0;
  has_run_out_ = false;
  may_repeat_.reset();
  if (!grids_.empty()) grids_ = {};
  if (auto problem = recipe_.compile(recipe)) return problem;
  generator_.begin();
  if (!recipe_.chooses_size()) return make(0, 0, kForOneSize);
  for (int sizes = 1;; ++sizes) {
    Problem problem = make(0, 0, recipe.exact_message ? kForEachExactSize : kForEachSize);
    if (!problem || sizes == kSizes) return problem;
    recipe_.try_next_size();
    generator_.begin();
  }
}

Problem ListGenerator::make(std::uint64_t copy, std::uint64_t tries, Patience patience) {
  return generator_.make(seed_ ^ mix(mix(copy) + tries), number_, puzzle_, patience);
}

Problem ListGenerator::make_copy(std::uint64_t copy) {
  if (copy == 0) return {};
  if (!may_repeat_) may_repeat_ = may_repeat();
  if (!*may_repeat_) return make(copy, 0, {});
  // Each copy must then know all those before it, even if other threads write them.
  if (grids_.empty()) grids_.insert(hash_of(puzzle_));
  Problem problem;
  while (copy_ < copy) problem = make_next_different();
  return problem;
}

Problem ListGenerator::make_next_different() {
  constexpr std::uint64_t kTries = 200;
  ++copy_;
  for (std::uint64_t tries = 0; !has_run_out_ && tries < kTries; ++tries) {
    if (make(copy_, tries, {})) break;
    if (grids_.insert(hash_of(puzzle_)).second) return {};
  }
  has_run_out_ = true;
  return bad_field("found only {}; make the size larger, or ask for fewer copies",
                   counted(grids_.size(), "different puzzle"));
}

/// Whether the filler has too few bits of chance to tell any number of copies apart.
bool ListGenerator::may_repeat() const {
  constexpr std::size_t kEnoughBits = 96;
  std::size_t taken = recipe_.message().size();
  for (const auto words : {recipe_.pool(), recipe_.secret_words()}) {
    for (const Word& word : words) taken += word.length;
  }
  taken += recipe_.given().decoys * recipe_.pool().back().length;
  const std::size_t cells = recipe_.area().cell_count();
  const Symbols sample = recipe_.filler().sample();
  std::vector<std::size_t> counts(recipe_.symbol_table().size() + 1);
  for (const Symbol letter : sample) ++counts[letter];
  const auto bits_a_cell =
      static_cast<std::size_t>(std::bit_width(sample.size() / std::ranges::max(counts)) - 1);
  return recipe_.given().exact_message || taken >= cells ||
         (cells - taken) * bits_a_cell < kEnoughBits;
}

}  // namespace puzzlemill::wordsearch::generator
