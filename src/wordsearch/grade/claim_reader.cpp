#include "wordsearch/grade/claim_reader.hpp"

#include <algorithm>

#include "wordsearch/grade/final_answer.hpp"

namespace puzzlemill::wordsearch::grade {
namespace {

Progress progress_of(std::span<const Clue> clues) {
  Progress progress;
  for (const Clue& clue : clues) progress.add(clue);
  return progress;
}

bool is_a_name(const Clue& clue) { return clue.kind == Clue::kName; }

}  // namespace

void ClaimReader::read(PaddedText response, ListedWords& words, const Extent& grid,
                       const Options& options) {
  scanner_.scan(final_answer(response, unescaped_), words, grid.cols,
                static_cast<int>(options.base));
  maker_.begin(grid, options);
  section_ = {};
  const Clues clues = scanner_.clues();
  for (std::size_t first = 0, end = 0; end < clues.size(); ++end) {
    if (!clues[end].ends_a_statement()) continue;
    if (end > first) read_statement(clues.subspan(first, end - first));
    if (clues[end].kind == Clue::kBreak) end_word();
    first = end + 1;
  }
  end_word();
  // Where a response names its words, other places only explain, as in "(1,1) is top left".
  const auto is_surely_named = [](const Claim& claim) {
    return !claim.name.text.empty() && !claim.name.may_be_a_label;
  };
  if (std::ranges::any_of(maker_.claims, is_surely_named))
    std::erase_if(maker_.claims, [](const Claim& claim) { return claim.name.text.empty(); });
}

/// A name comes before its places or, as in "(1,1) to (1,3): CAT", after them.
void ClaimReader::read_statement(Clues clues) {
  const auto first_name = std::ranges::find_if(clues, is_a_name);
  if (first_name == clues.end()) return read_unnamed(clues);
  const auto last_name = std::find_if(clues.rbegin(), clues.rend(), is_a_name).base() - 1;
  const bool has_one_name = first_name == last_name;
  if (!has_one_name && read_respectively(clues)) return;
  const Clues before = {clues.begin(), first_name};
  const Progress own = progress_of(before);
  bool names_follow = own.has_coordinate();
  if (names_follow) {
    const Progress after = progress_of({last_name, clues.end()});
    names_follow = has_one_name ? !after.is_complete() : own.has_place() && !after.has_coordinate();
    // "Reading on from (1,1) gives CAT", below that word's claim.
    if (names_follow && has_one_name && own.has_prose && progress_.is_complete() &&
        name_.is_listed() && scanner_.names()[first_name->name].word == name_.word)
      return;
  }
  if (!names_follow && !progress_.is_complete()) read_unnamed(before);
  auto first = clues.begin();
  for (auto name = first_name; name != clues.end();) {
    const auto next = std::find_if(name + 1, clues.end(), is_a_name);
    begin_word(scanner_.names()[name->name]);
    const auto end = names_follow && next != clues.end() ? name : next;
    add({names_follow ? first : name, end});
    first = end;
    name = next;
  }
  // The lines below are about a word only if it stood alone above them.
  const bool heads_nothing = !progress_.has_coordinate() && (!has_one_name || progress_.has_denial);
  if (heads_nothing || (names_follow && progress_.is_complete())) end_word();
}

/// "CAT and TOP are at (1,1)-(1,3) and (1,3)-(3,3)".
bool ClaimReader::read_respectively(Clues clues) {
  const auto first_place = std::ranges::find(clues, Clue::kPlace, &Clue::kind);
  const Clues names = {clues.begin(), first_place};
  const Clues places = {first_place, clues.end()};
  const auto is_another_thing = [](const Clue& clue) {
    return clue.kind == Clue::kOr || clue.kind == Clue::kDenial;
  };
  if (std::ranges::any_of(places, is_a_name) || std::ranges::any_of(clues, is_another_thing) ||
      std::ranges::count(places, Clue::kPlace, &Clue::kind) !=
          2 * std::ranges::count_if(names, is_a_name))
    return false;
  auto place = places.begin();
  for (const Clue& name : names) {
    if (!is_a_name(name)) continue;
    end_word();
    begin_word(scanner_.names()[name.name]);
    for (; !progress_.is_complete(); ++place) {
      if (place->kind == Clue::kPlace) add({place, 1});
    }
  }
  end_word();
  return true;
}

/// They belong to the word above, unless that is done with.
void ClaimReader::read_unnamed(Clues clues) {
  if (clues.empty()) return;
  const Progress own = progress_of(clues);
  // A direction alone, such as "Across:", heads the words below it, if one came before them all.
  const bool has_no_claim_yet =
      maker_.claims.empty() && !name_.is_listed() && !progress_.has_coordinate();
  if (own.has_heading && !own.has_coordinate() && !own.has_prose &&
      (has_no_claim_yet || !section_.empty())) {
    end_word();
    section_ = clues;
    return;
  }
  const bool was_a_title = name_.may_be_a_label && !progress_.has_coordinate();
  const bool is_new = name_.text.empty() && (own.is_complete() || !progress_.has_coordinate());
  const bool is_about_something_else =
      progress_.is_complete() && own.has_prose && clues[0].kind != Clue::kOr;
  if (was_a_title || is_new || is_about_something_else) end_word();
  add(clues);
  if (own.has_denial && !progress_.has_coordinate()) end_word();
}

void ClaimReader::begin_word(const Name& name) {
  if (!name.is_listed() || name.word != name_.word || progress_.is_complete()) end_word();
  name_ = name;
}

void ClaimReader::add(Clues clues) {
  for (const Clue& clue : clues) {
    progress_.add(clue);
    if (clue.is_coordinate() || clue.is_a_heading() || clue.kind == Clue::kOr)
      clues_.push_back(clue);
  }
}

void ClaimReader::end_word() {
  constexpr std::size_t kLongestSection = 16;
  if (progress_.has_place()) {
    if (!progress_.is_complete() && section_.size() <= kLongestSection) add(section_);
    maker_.add(name_, clues_);
  }
  name_ = {};
  clues_.clear();
  progress_ = {};
}

}  // namespace puzzlemill::wordsearch::grade
