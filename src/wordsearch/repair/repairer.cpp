#include "wordsearch/repair/repairer.hpp"

#include <algorithm>

#include "text/printable.hpp"

namespace puzzlemill::wordsearch::repair {
namespace {

constexpr std::int64_t kLeastSteps = 50'000'000;
constexpr std::int64_t kStepsForACellOrLetter = 400;
constexpr std::size_t kMostRounds = 40;
constexpr std::size_t kAttemptsAtAny = 32;
constexpr std::size_t kAttemptsAtFewer = 8;

template <class... Values>
Problem unmendable(fmt::format_string<Values...> cause, Values&&... values) {
  return {Code::kFlawed, "cannot be mended: {}",
          fmt::format(cause, std::forward<Values>(values)...)};
}

bool has_the_same_spelling(PaddedText word, const Answer& answer) { return word == answer.word; }

}  // namespace

/// A short cut for most puzzles. No word lies within another if no two share a cell along one axis.
bool Repairer::is_plainly_sound(const Request& request, const Solution& solution) {
  if (solution.missing + solution.repeated > 0) return false;
  if (request.has_answers &&
      (std::ranges::count(solution.verdicts, 0) > 0 ||
       !std::ranges::equal(request.words, request.answers, has_the_same_spelling)))
    return false;
  axes_.assign(static_cast<std::size_t>(solution.shape.size()), 0);
  const bool is_thin = std::min(solution.shape.rows, solution.shape.cols) < 3;
  unsigned shared = 0;
  for (const Match& match : solution.matches) {
    // Such a match lies along several axes.
    if (match.length == 1 || (request.options.wrap && is_thin)) return false;
    const auto axis = static_cast<std::uint8_t>(1 << match.direction() % kAxes.size());
    solution.for_each_cell(match, [&shared, axis, axes = axes_.data()](Cell cell) {
      shared |= axes[cell] & axis;
      axes[cell] |= axis;
    });
    if (shared != 0) return false;
  }
  return true;
}

void Repairer::read_words(const Request& request, std::span<const PaddedText> secret_words) {
  std::vector<PaddedText>& spellings = request_.words = request.words;
  for (const Answer& answer : request.answers) spellings.push_back(answer.word);
  const std::size_t first_secret = spellings.size();
  for (const PaddedText& word : secret_words) {
    if (folder_.fold_words({&word, 1}, folded_)) spellings.push_back(word);
  }
  folder_.fold_words(spellings, folded_);
  letters_.start_over(spellings.size());
  words_.clear();
  answered_words_.clear();
  for (WordIndex entry = 0; entry < spellings.size(); ++entry) {
    const bool is_listed = entry < request.words.size();
    const WordIndex word = letters_.add(folded_[entry]);
    if (word == words_.size()) words_.push_back({spellings[entry], is_listed});
    if (!is_listed && entry < first_secret) answered_words_.push_back(word);
  }
  spellings.resize(words_.size());
  std::ranges::transform(words_, spellings.begin(), &Word::spelling);
  request_.has_words = true;
  request_.options = request.options;
  request_.options.count = request_.options.leftover = request_.options.measures = false;
}

Problem Repairer::search() {
  constexpr std::size_t kStepsForAMatchedCell = 8;
  grid_.give_to(request_.grid);
  if (auto problem = solver_.solve(request_, {}, solution_)) return problem;
  std::size_t steps = 4 * (grid_.cells().size() + folded_.all().size());
  for (const Match& match : solution_.matches) steps += kStepsForAMatchedCell * match.length;
  if (!effort_.spend(steps)) return too_large("the puzzle has too many matches to mend");
  matches_.read(solution_);
  return {};
}

std::string Repairer::named(std::span<const WordIndex> words) const {
  std::vector<WordIndex> in_order(words.begin(), words.end());
  std::ranges::sort(in_order);
  std::vector<std::string_view> spellings(words.size());
  std::ranges::transform(in_order, spellings.begin(),
                         [&](WordIndex word) { return words_[word].spelling; });
  return text::quoted_few(spellings);
}

Problem Repairer::failure(const Findings& findings) const {
  std::vector<std::string> causes;
  const auto add = [&](std::string_view cause, std::span<const WordIndex> words) {
    if (!words.empty()) causes.push_back(fmt::format("{} {}", cause, named(words)));
  };
  add(message_.exists() ? "beside the other words and the message, there is no room for"
                        : "there is no room for",
      findings.without_room);
  add("words that must stay spell a second", findings.unbreakable);
  add("the grid is not in the script of", findings.foreign);
  add("answers gives two places for", findings.keyed_twice);
  return unmendable("{}", join(causes, "; "));
}

/// Starts from a draft that has been searched, and leaves it sound unless it fails.
Problem Repairer::attempt(bool& may_be_bettered) {
  std::vector<WordIndex> mended;
  for (std::size_t round = 0; round < kMostRounds; ++round) {
    const Findings& findings = mender_.mend(round);
    if (effort_.steps_left < 0) {
      for (const auto* words : {&findings.mended, &findings.without_room, &findings.unbreakable})
        mended.insert(mended.end(), words->begin(), words->end());
      break;
    }
    if (findings.is_stuck()) return failure(findings);
    if (findings.mended.empty()) {
      if (round == 0 || message_.is_intact(grid_, matches_)) return {};
      return unmendable("once {} is mended, the leftover does not spell the message",
                        named(mended));
    }
    // After the first round, the flaws are matches that new cells spelled.
    may_be_bettered = round > 0 || findings.may_share_a_cause;
    mended = findings.mended;
    if (search()) break;
  }
  std::ranges::sort(mended);
  mended.erase(std::ranges::unique(mended).begin(), mended.end());
  return unmendable("no way was found in time to have each of these once: {}", named(mended));
}

Problem Repairer::repair(const Request& request, const Solution& solution, const Secrets& secrets,
                         Repair& repair) {
  repair = {};
  if (is_plainly_sound(request, solution)) return {};
  folder_.begin(request.options.folding);
  read_words(request, secrets.words);
  grid_.read(request.grid, folder_);
  effort_ = {kLeastSteps +
             kStepsForACellOrLetter * (std::ssize(grid_.cells()) + std::ssize(folded_.all()))};
  if (auto problem = search()) return problem;
  const Key key = {request, answered_words_, solution.verdicts.first(request.answers.size())};
  if (auto problem = key.inform(words_, solution_, effort_)) return problem;
  message_.find(secrets.message, request.options, grid_, matches_);
  mender_.begin(request.options, words_, letters_);

  Problem first_failure;
  for (std::size_t tried = 0; tried < (repair.grid ? kAttemptsAtFewer : kAttemptsAtAny); ++tried) {
    if (tried > 0) {
      effort_.random.emplace(tried);
      grid_.undo_changes();
      if (search()) break;
    }
    message_.begin_attempt(tried);
    bool may_be_bettered = false;
    Problem problem = attempt(may_be_bettered);
    std::vector<Change> changes = grid_.changes();
    if (!problem && (repair.grid == nullptr || changes.size() < repair.changes.size()))
      repair = {std::move(changes), &grid_, key.update(words_, matches_)};
    if (!problem && (repair.changes.size() <= 1 || (tried == 0 && !may_be_bettered))) break;
    if (tried == 0) first_failure = std::move(problem);
  }
  if (repair.grid == nullptr) return first_failure;
  grid_.undo_changes();
  for (const Change& change : repair.changes) grid_.set(change.cell, change.to);
  return {};
}

}  // namespace puzzlemill::wordsearch::repair
