#include "wordsearch/encode/long_cells.hpp"

#include <utility>

#include "text/utf8.hpp"

namespace puzzlemill::wordsearch {

Symbol LongCells::add(std::string_view folded) {
  const auto number = static_cast<Symbol>(size());
  const Symbol cell = number < kLowLongCells ? number + 1 : number - kLowLongCells + kFirstHigh;
  const bool is_indexed = size() < kMostIndexed;
  if (is_indexed) {
    const auto [known, is_new] = by_text_.emplace(folded, cell);
    if (!is_new) return known->second;
  }
  const auto start = static_cast<std::uint32_t>(letters_.size());
  text::for_each_code_point(folded, [&](char32_t letter) { letters_.push_back(letter); });
  const Symbol first = letters_[start];
  const Symbol second = letters_[start + 1];
  entries_.push_back({{first, second},
                      start,
                      static_cast<std::uint32_t>(letters_.size()) - start,
                      is_indexed ? std::exchange(chains_[chain_of(first, second)], cell) : kHole});
  return cell;
}

}  // namespace puzzlemill::wordsearch
