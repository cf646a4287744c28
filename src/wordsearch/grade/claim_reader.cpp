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

}  // namespace

void ClaimReader::read(PaddedText response, ListedWords& words, const Extent& grid,
                       const Options& options) {
  scanner_.scan(final_answer(response, unescaped_), words, grid.cols,
                static_cast<int>(options.base));
  maker_.begin(options.wrap ? std::optional(grid) : std::nullopt);
  const Clues clues = scanner_.clues();
  for (std::size_t first = 0, end = 0; end < clues.size(); ++end) {
    if (clues[end].kind < Clue::kStop) continue;
    read_statement(clues.subspan(first, end - first));
    if (clues[end].kind == Clue::kBreak) end_word();
    first = end + 1;
  }
  end_word();
  // Beside claims that name their words, places amid prose only explain, as in "(1,1) is top left".
  const auto is_named = [](const Claim& claim) { return !claim.name.text.empty(); };
  if (std::ranges::any_of(maker_.claims, is_named))
    std::erase_if(maker_.claims,
                  [&](const Claim& claim) { return !is_named(claim) && claim.is_amid_prose; });
}

/// A name comes before its places or, as in "(1,1) to (1,3): CAT", after them.
void ClaimReader::read_statement(Clues clues) {
  const auto next_name = [&](auto from) {
    return std::ranges::find(from, clues.end(), Clue::kName, &Clue::kind);
  };
  const auto first_name = next_name(clues.begin());
  if (first_name == clues.end()) return add_unnamed(clues);
  const auto last_name =
      std::ranges::find(clues.rbegin(), clues.rend(), Clue::kName, &Clue::kind).base() - 1;
  const Clues before = {clues.begin(), first_name};
  bool names_follow = progress_of(before).has_place();
  if (names_follow) {
    const Progress after = progress_of({last_name, clues.end()});
    names_follow = !after.has_coordinate() || (first_name == last_name && !after.is_complete());
  }
  if (!names_follow) add_unnamed(before);
  auto first = clues.begin();
  for (auto name = first_name; name != clues.end();) {
    const auto next = next_name(name + 1);
    begin_word(scanner_.names()[name->name]);
    const auto end = names_follow && next != clues.end() ? name : next;
    add({names_follow ? first : name, end});
    first = end;
    name = next;
  }
  // The lines below are about a word only if it stood alone above them.
  if ((first_name != last_name && !progress_.has_coordinate()) ||
      (names_follow && progress_.is_complete()) ||
      (progress_.has_denial && !progress_.has_coordinate()))
    end_word();
}

void ClaimReader::add_unnamed(Clues clues) {
  if (clues.empty()) return;
  const Progress own = progress_of(clues);
  const bool is_a_further_cell = !own.is_complete() || !name_.text.empty();
  const bool is_a_title = name_.may_be_a_label && !progress_.has_coordinate();
  if (is_a_title || (progress_.is_complete() && (own.has_prose || !is_a_further_cell)) ||
      (name_.text.empty() && !progress_.has_coordinate()) ||
      (name_.text.empty() && own.is_complete()))
    end_word();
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
    if (clue.kind >= Clue::kPlace && clue.kind <= Clue::kOr) clues_.push_back(clue);
  }
}

void ClaimReader::end_word() {
  if (progress_.has_place()) maker_.add(name_, clues_, progress_.has_prose);
  name_ = {};
  clues_.clear();
  progress_ = {};
}

}  // namespace puzzlemill::wordsearch::grade
