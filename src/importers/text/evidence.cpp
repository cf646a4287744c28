#include "importers/text/evidence.hpp"

#include <algorithm>
#include <set>

#include "importers/text/copies.hpp"
#include "text/fold.hpp"

namespace puzzlemill::importers {
namespace {

/// How far from a grid its words are looked for, and how many given ones.
constexpr std::size_t kReach = 60;
constexpr std::size_t kMostGiven = 200;

}  // namespace

Evidence::Evidence(Lines lines, std::span<const PaddedText> given, WordFinder& finder,
                   Course course)
    : lines_(lines), finder_(finder), course_(course), by_line_(lines.size()) {
  for (const PaddedText word : given.first(std::min(given.size(), kMostGiven))) add_word(word);
  given_ = {0, static_cast<std::uint32_t>(words_.size())};
}

void Evidence::add_word(std::string_view text) {
  if (text.size() > 1) words_.push_back({text, finder_.letters_of(text)});
}

Evidence::Range Evidence::words_on(std::size_t line) {
  Range& range = by_line_[line];
  if (range.first == Range().first) {
    range.first = static_cast<std::uint32_t>(words_.size());
    for (const Token& token : spaced_tokens(lines_[line])) add_word(token.text);
    range.count = static_cast<std::uint32_t>(words_.size()) - range.first;
  }
  return range;
}

std::size_t Evidence::words_hidden_in(const Block& block) {
  finder_.look_at(block.rows, course_);
  Views candidates;
  const auto consider = [&](Range range) {
    for (const Word& word : std::span(words_).subspan(range.first, range.count)) {
      if (finder_.may_hold(word.letters)) candidates.push_back(word.text);
    }
  };
  for (std::size_t line = block.first - std::min(block.first, kReach); line < block.first; ++line)
    consider(words_on(line));
  for (std::size_t line = block.end; line < std::min(block.end + kReach, lines_.size()); ++line)
    consider(words_on(line));
  consider(given_);

  std::set<std::string> hidden;
  for (const std::string_view word : finder_.found_among(candidates))
    hidden.insert(text::folded(word));
  std::erase_if(hidden, [](const std::string& letters) { return letters.size() < 3; });
  for (std::size_t line = block.first; line < block.end && !hidden.empty(); ++line) {
    for (const Token& token : spaced_tokens(lines_[line])) hidden.erase(text::folded(token.text));
  }
  return hidden.size();
}

void Evidence::expect(std::vector<const Block*> blocks) {
  expected_ = std::move(blocks);
  std::ranges::sort(expected_, {}, &Block::first);
}

bool Evidence::is_list_for(const Block& block, const Block& grid) {
  if (const auto known = is_list_.find({grid.first, &block}); known != is_list_.end())
    return known->second;
  // A search costs as much as the grid has cells, so a large grid answers for many blocks at once.
  const std::size_t reach = grid.area() / 8;
  const std::span<const Block*> near(
      std::ranges::lower_bound(expected_, block.first - std::min(block.first, reach), {},
                               &Block::first),
      std::ranges::upper_bound(expected_, block.first + reach, {}, &Block::first));
  const auto is_hidden = [&](const CellRow& row) { return finder_.finds(row.letters()); };
  finder_.look_at(grid.rows, course_);
  return finder_.settle([&] {
    for (const Block* other : near) {
      is_list_[{grid.first, other}] =
          !other->overlaps(grid) && other->rows != grid.rows &&
          (grid.rows.size() <= 3 || !is_marked_copy(*other, grid)) &&
          2 * std::ranges::count_if(other->rows, is_hidden) >= std::ssize(other->rows);
    }
    return is_list_[{grid.first, &block}];
  });
}

}  // namespace puzzlemill::importers
