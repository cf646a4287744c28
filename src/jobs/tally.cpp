#include "jobs/tally.hpp"

#include <algorithm>
#include <functional>

namespace puzzlemill::jobs {
namespace {

template <class Counts>
void add_each(Counts& counts, const Counts& more) {
  std::ranges::transform(counts, more, counts.begin(), std::plus());
}

}  // namespace

void MeasureTally::add(const wordsearch::Measures& measures) {
  add_each(matches_by_direction, measures.by_direction);
  add_each(words_by_length, measures.by_length);
  const std::uint64_t tenths = 10 * measures.covered / std::max<std::uint64_t>(measures.cells, 1);
  ++puzzles_by_cover[std::min<std::uint64_t>(tenths, 9)];
  fingerprints.push_back(measures.fingerprint);
}

void MeasureTally::add(const MeasureTally& later) {
  add_each(matches_by_direction, later.matches_by_direction);
  add_each(words_by_length, later.words_by_length);
  add_each(puzzles_by_cover, later.puzzles_by_cover);
  fingerprints.insert(fingerprints.end(), later.fingerprints.begin(), later.fingerprints.end());
}

std::uint64_t MeasureTally::count_duplicates() {
  std::ranges::sort(fingerprints);
  std::uint64_t duplicates = 0;
  for (std::size_t at = 1; at < fingerprints.size(); ++at)
    duplicates += fingerprints[at] == fingerprints[at - 1] ? 1 : 0;
  return duplicates;
}

void Tally::count_verdicts(std::span<const std::uint8_t> verdicts) {
  const auto wrong = static_cast<std::uint64_t>(std::ranges::count(verdicts, 0));
  answers += verdicts.size();
  wrong_answers += wrong;
  puzzles_with_wrong_answer += wrong > 0 ? 1 : 0;
}

void Tally::count_grade(const wordsearch::Grade& grade) {
  ++graded;
  graded_without_claims += grade.claims.empty() ? 1 : 0;
  sum_of_scores += grade.score.millionths;
  for (const wordsearch::GradedClaim& claim : grade.claims)
    ++claims_by_verdict[static_cast<std::size_t>(claim.verdict)];
}

story::TextTally Tally::all_texts() const {
  story::TextTally all;
  for (const story::TextTally& split : texts) all.add(split);
  return all;
}

void Tally::add(const Tally& later) {
  jobs += later.jobs;
  failed += later.failed;
  input_digest += later.input_digest;
  only_checked += later.only_checked;
  add_each(by_kind, later.by_kind);
  add_each(by_code, later.by_code);
  add_each(games_by_player, later.games_by_player);
  add_each(wins_by_player, later.wins_by_player);
  puzzles_with_missing += later.puzzles_with_missing;
  puzzles_with_repeated += later.puzzles_with_repeated;
  puzzles_with_wrong_answer += later.puzzles_with_wrong_answer;
  answers += later.answers;
  wrong_answers += later.wrong_answers;
  if (later.measures) (measures ? *measures : measures.emplace()).add(*later.measures);
  graded += later.graded;
  graded_without_response += later.graded_without_response;
  graded_without_claims += later.graded_without_claims;
  sum_of_scores += later.sum_of_scores;
  add_each(claims_by_verdict, later.claims_by_verdict);
  puzzles_mended += later.puzzles_mended;
  cells_changed += later.cells_changed;
  if (texts.size() < later.texts.size()) texts.resize(later.texts.size());
  for (std::size_t split = 0; split < later.texts.size(); ++split)
    texts[split].add(later.texts[split]);
  for (const std::string& failure : later.first_failures) {
    if (first_failures.size() < kFailuresKept) first_failures.push_back(failure);
  }
}

}  // namespace puzzlemill::jobs
