#include "wordsearch/grade/claim_maker.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <utility>

#include "base/bytes16.hpp"
#include "base/random.hpp"
#include "text/characters.hpp"
#include "text/utf8.hpp"
#include "wordsearch/model/direction_names.hpp"

namespace puzzlemill::wordsearch::grade {

std::size_t count_letters(PaddedText word) {
  if (word.size() <= count_while(letters_in(load<Bytes16>(word.data())))) return word.size();
  constexpr std::size_t kMostSigns = 256;
  std::size_t letters = 0;
  for (std::size_t signs = 0; !word.empty() && signs < kMostSigns; ++signs) {
    letters += text::is_ignored(text::category_of(text::first_code_point(word))) ? 0 : 1;
    word = word.slice(text::grapheme_size(word));
  }
  return letters;
}

void ClaimMaker::begin(const Extent& grid, const Options& options) {
  wrapping_ = options.wrap ? std::optional(grid) : std::nullopt;
  may_bend_ = options.bent;
  claims.clear();
  cells.clear();
}

void ClaimMaker::add(const Name& name, std::span<const Clue> clues) {
  name_ = &name;
  first_claim_ = claims.size();
  for (auto first = clues.begin(); first != clues.end();) {
    const auto end = std::ranges::find(first + 1, clues.end(), Clue::kOr, &Clue::kind);
    const bool has_other = claims.size() > first_claim_ ||
                           (end != clues.end() && end + 1 != clues.end() && end[1].is_coordinate());
    collect({first, end});
    add_reading(has_other);
    first = end;
  }
  drop_repeats();
}

/// To say a place again, or under a label such as "Span:", is no further claim.
void ClaimMaker::drop_repeats() {
  const auto is_the_same = [](const Claim& a, const Claim& b) {
    return a.start == b.start && a.end == b.end && a.direction == b.direction &&
           a.cell_count + b.cell_count == 0;
  };
  claims.erase(std::unique(claims.begin() + static_cast<std::ptrdiff_t>(first_claim_), claims.end(),
                           is_the_same),
               claims.end());
  if (!name_->may_be_a_label || first_claim_ == 0 || claims.size() != first_claim_ + 1) return;
  const Claim& before = claims[first_claim_ - 1];
  if (before.start == claims.back().start && (before.direction || before.end == claims.back().end))
    claims.pop_back();
}

/// Rows and columns may come apart, and one may go with several of the other: "row 1, columns 1-3".
void ClaimMaker::collect(std::span<const Clue> clues) {
  places_.clear();
  rows_.clear();
  columns_.clear();
  headings_.clear();
  const bool has_pairs = std::ranges::count(clues, Clue::kPlace, &Clue::kind) > 1;
  for (const Clue& clue : clues) {
    if (clue.is_a_heading()) {
      headings_.push_back({std::max(places_.size(), std::min(rows_.size(), columns_.size())),
                           clue.heading, clue.kind == Clue::kWeakHeading});
    } else if (has_pairs) {
      if (clue.kind == Clue::kPlace) places_.push_back({clue.at, clue.role});
    } else if (clue.is_coordinate()) {
      if (clue.kind != Clue::kColumn) rows_.push_back({clue.at, clue.role});
      if (clue.kind != Clue::kRow) columns_.push_back({clue.at, clue.role});
    }
  }
  for (std::vector<Place>* list : {&places_, &rows_, &columns_}) {
    if (list->size() == 2 && list->front().role == Role::kEnd && list->back().role == Role::kStart)
      std::swap(list->front(), list->back());
  }
  const auto [fewer, more] = std::minmax({rows_.size(), columns_.size()});
  // What has no partner came first, as in "in row 1, from row 1, column 1".
  const std::size_t count = fewer == 1 ? more : fewer;
  const auto item = [&](const std::vector<Place>& list, std::size_t at) {
    return list[list.size() == 1 ? 0 : list.size() - count + at];
  };
  for (std::size_t at = 0; at < count; ++at) {
    const Place row = item(rows_, at);
    const Place column = item(columns_, at);
    places_.push_back({{row.at.row, column.at.col}, (rows_.size() == more ? row : column).role});
  }
}

void ClaimMaker::add_reading(bool is_one_of_several) {
  if (places_.empty()) {
    // "East or south".
    if (claims.size() > first_claim_ && claims.back().direction)
      add_directions(claims.back().start, headings_);
    return;
  }
  if (std::ranges::count(places_, places_[0].at, &Place::at) == std::ssize(places_))
    return add_lone_place(is_one_of_several);
  if (places_.size() == 2) return add_two_places();
  const bool are_pairs = come_in_pairs();
  if ((!are_pairs && (add_path() || add_line())) || add_starts_with_directions()) return;
  // A stray place after a start and an end.
  if (places_.size() == 3 && places_[1].role == Role::kEnd && places_[2].role != Role::kEnd)
    places_.pop_back();
  if (places_.size() % 2 == 1 || (!are_pairs && places_.size() == count_letters(name_->text)))
    return add_cells(places_);
  for (std::size_t at = 0; at < places_.size(); at += 2)
    add_ends(places_[at].at, places_[at + 1].at);
}

/// It may have been said several times.
void ClaimMaker::add_lone_place(bool is_one_of_several) {
  const Square at = places_[0].at;
  if (name_->text.empty() || (places_.size() > 1 && add_starts_with_directions()) || add_steps() ||
      add_directions(at, headings_))
    return;
  const bool is_one_cell = name_->is_listed() && count_letters(name_->text) == 1;
  // "(0,0) to (0,0)" and "(-1,-1) to (-1,-1)" stand for no place.
  const bool is_its_own_end = places_.size() > 1 && places_.back().role == Role::kEnd && at.row > 0;
  if (is_one_cell || is_one_of_several || is_its_own_end) add_ends(at, at);
}

void ClaimMaker::add_two_places() {
  const Square start = places_[0].at;
  const Square end = places_[1].at;
  if (headings_.empty()) return add_ends(start, end);
  const auto towards = static_cast<Direction>(std::countr_zero(directions_towards(start, end)));
  // A range runs upwards whichever way its word does: "columns 3-7, backwards".
  const bool is_a_range =
      rows_.size() + columns_.size() == 3 && (towards == kEast || towards == kSouth);
  if (is_a_range) {
    const bool is_backwards = std::ranges::count(headings_, kBackwards, &Heading::word) > 0;
    if (is_backwards || direction_in_words(headings_) == opposite(towards))
      return add_ends(end, start);
  }
  // "(1,3) down (3,3), vertical" is one claim, and "(1,3) down, (2,1) right" is two.
  const auto own = std::ranges::equal_range(headings_, 1U, {}, &Heading::after);
  const bool leads_to_the_end =
      !own.empty() &&
      (own[0].word == towards || direction_in_words({own.begin(), own.end()}) == towards);
  if (leads_to_the_end || !add_starts_with_directions()) add_ends(start, end);
}

/// A bent word's start, and a direction for each further letter.
bool ClaimMaker::add_steps() {
  if (!may_bend_ || headings_.size() < 2 || headings_.size() + 1 != count_letters(name_->text) ||
      std::ranges::any_of(headings_,
                          [](const Heading& step) { return step.word >= kDirections.size(); }))
    return false;
  distinct_.assign(1, places_[0]);
  for (const Heading& step : headings_)
    distinct_.push_back({distinct_.back().at.moved(kDirections[step.word]), Role::kNone});
  add_cells(distinct_);
  return true;
}

/// Some cells of a line, and then its end: "(1,1), (1,2), ..., (1,7)".
bool ClaimMaker::add_line() {
  const DirectionSet way = directions_towards(places_[0].at, places_.back().at);
  const auto is_astray = [&](const Place& from, const Place& to) {
    const int down = std::abs(to.at.row - from.at.row);
    const int right = std::abs(to.at.col - from.at.col);
    return directions_towards(from.at, to.at) != way ||
           (down != right && std::min(down, right) > 0);
  };
  if (places_.back().role != Role::kEnd ||
      std::ranges::adjacent_find(places_, is_astray) != places_.end())
    return false;
  add_ends(places_[0].at, places_.back().at);
  return true;
}

bool ClaimMaker::come_in_pairs() const {
  for (std::size_t at = 0; at < places_.size(); ++at) {
    if ((places_[at].role == Role::kEnd) != (at % 2 == 1)) return false;
  }
  return places_.size() % 2 == 0;
}

bool ClaimMaker::are_neighbours(Square a, Square b) const {
  const auto is_near = [&](int distance, int side) {
    return std::abs(distance) <= 1 || (wrapping_ && std::abs(distance) == side - 1);
  };
  const Extent grid = wrapping_.value_or(Extent());
  return is_near(a.row - b.row, grid.rows) && is_near(a.col - b.col, grid.cols);
}

/// The longest run of neighbours is one claim, if all the other places only say its ends again.
bool ClaimMaker::add_path() {
  distinct_ = places_;
  distinct_.erase(std::ranges::unique(distinct_, {}, &Place::at).begin(), distinct_.end());
  std::span<const Place> path;
  for (std::size_t first = 0, end = 1; first < distinct_.size(); first = end++) {
    while (end < distinct_.size() && distinct_[end].at != distinct_[first].at &&
           are_neighbours(distinct_[end - 1].at, distinct_[end].at))
      ++end;
    if (end - first > path.size()) path = std::span(distinct_).subspan(first, end - first);
  }
  const std::size_t others = distinct_.size() - path.size();
  if (path.size() < 3) {
    // "Starts at (1,1) and runs from (1,1) to (1,3)".
    if (distinct_.size() == 2) add_ends(distinct_[0].at, distinct_[1].at);
    return distinct_.size() == 2;
  }
  bool may_be_the_end = others == 1;
  for (const Place& place : distinct_) {
    if (&place >= path.data() && &place <= &path.back()) continue;
    const bool is_the_end =
        place.at == path.back().at && (may_be_the_end || place.role == Role::kEnd);
    if (others > 4 || (place.at != path.front().at && !is_the_end)) return false;
    may_be_the_end = true;
  }
  add_cells(path);
  return true;
}

/// "(1,1) east, (2,1) south" is two claims.
bool ClaimMaker::add_starts_with_directions() {
  if (name_->text.empty() || std::ranges::count(places_, Role::kEnd, &Place::role) > 0)
    return false;
  std::size_t headed = 0;
  for (const Heading& heading : headings_) headed += heading.after == headed + 1 ? 1 : 0;
  if (headed < places_.size()) return false;
  for (std::size_t at = 0; at < places_.size(); ++at) {
    const auto own = std::ranges::equal_range(headings_, at + 1, {}, &Heading::after);
    if (!add_directions(places_[at].at, {own.begin(), own.end()}))
      add_ends(places_[at].at, places_[at].at);
  }
  return true;
}

std::optional<Direction> ClaimMaker::direction_of(Phrase phrase) {
  auto& [known, direction] = known_phrases_[phrase * kGoldenStep >> 56];
  if (std::exchange(known, phrase) == phrase) return direction;
  std::string words;
  for (; phrase != 0; phrase >>= 4) words.insert(0, kHeadingWords[phrase % 16 - 1]);
  return direction = direction_described(words);
}

/// All the words make one direction together.
std::optional<Direction> ClaimMaker::direction_in_words(std::span<const Heading> headings) {
  constexpr std::size_t kMostWords = 6;
  Phrase phrase = 0;
  std::size_t count = 0;
  for (const Heading& heading : headings) {
    if (!heading.is_weak && count++ < kMostWords) phrase = phrase << 4 | (heading.word + 1U);
  }
  // The last words may contradict the first, as in "right to left (backwards)".
  for (; phrase != 0; phrase >>= 4) {
    if (const auto direction = direction_of(phrase)) return direction;
  }
  return std::nullopt;
}

/// If no words give a direction, each arrow or letter is a claim.
bool ClaimMaker::add_directions(Square start, std::span<const Heading> headings) {
  const std::size_t before = claims.size();
  const auto add = [&](Direction direction) {
    add_ends(start, start);
    claims.back().direction = direction;
  };
  if (const auto direction = direction_in_words(headings)) {
    add(*direction);
    return true;
  }
  const bool has_one_after =
      std::ranges::any_of(headings, [](const Heading& one) { return one.after > 0; });
  for (const Heading& heading : headings) {
    // Before the place, a letter is more likely the word's first.
    if (heading.is_weak && (heading.after > 0 || (!has_one_after && headings.size() == 1)))
      add(kDirections[heading.word]);
  }
  return claims.size() > before;
}

void ClaimMaker::add_ends(Square start, Square end) {
  Claim& claim = claims.emplace_back();
  claim.name = *name_;
  claim.start = start;
  claim.end = end;
}

void ClaimMaker::add_cells(std::span<const Place> path) {
  add_ends(path.front().at, path.back().at);
  claims.back().first_cell = static_cast<std::uint32_t>(cells.size());
  claims.back().cell_count = static_cast<std::uint32_t>(path.size());
  for (const Place& place : path) cells.push_back(place.at);
}

}  // namespace puzzlemill::wordsearch::grade
