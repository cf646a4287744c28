#include "formats/statistics.hpp"

#include <algorithm>
#include <numeric>

#include "hangman/player.hpp"
#include "jobs/kinds.hpp"
#include "text/characters.hpp"

namespace puzzlemill::formats {
namespace {

/// A row and a bar for each count from the first to the last that is not 0.
template <class LabelOf>
std::string histogram(std::string_view title, std::span<const std::uint64_t> counts,
                      LabelOf label_of) {
  constexpr std::uint64_t kLongestBar = 30;
  const std::uint64_t most = std::ranges::max(counts);
  if (most == 0) return "";
  while (counts.back() == 0) counts = counts.first(counts.size() - 1);
  std::size_t at = 0;
  while (counts[at] == 0) ++at;
  std::string rows = fmt::format("{}\n", title);
  for (; at < counts.size(); ++at) {
    const std::string bar((counts[at] * kLongestBar + most - 1) / most, '#');
    const std::string row =
        fmt::format("  {:30}{:<{}} {}", label_of(at), counts[at], std::to_string(most).size(), bar);
    rows.append(text::trim_end(row)) += '\n';
  }
  return rows;
}

std::string histograms(const jobs::MeasureTally& tally) {
  return histogram("matches by direction", tally.matches_by_direction,
                   [](std::size_t at) { return wordsearch::kDirectionNames[at]; }) +
         histogram("words by length", tally.words_by_length,
                   [&](std::size_t at) {
                     const bool is_last = at + 1 == tally.words_by_length.size();
                     return fmt::format("{}{}", at + 1, is_last ? " or more" : "");
                   }) +
         histogram("puzzles by cover", tally.puzzles_by_cover, [](std::size_t at) {
           return fmt::format("{}% to {}%", 10 * at, at == 9 ? 100 : 10 * at + 9);
         });
}

}  // namespace

std::string corpus_statistics(const jobs::Tally& tally, std::span<const std::string> splits) {
  std::size_t width = 5;
  for (const std::string& name : splits) width = std::max(width, text::display_width(name));
  std::string table;
  const auto row = [&](std::string_view name, const auto&... cells) {
    table.append(name).append(width - text::display_width(name), ' ');
    table += fmt::format(" {:>11} {:>14} {:>13} {:>16}\n", cells...);
  };
  const auto add = [&](std::string_view name, const story::TextTally& texts) {
    const story::Vocabulary& words = texts.vocabulary;
    row(name, texts.stories, texts.bytes, texts.words,
        fmt::format("{}{}", words.is_exact() ? "" : "about ", words.size()));
  };
  row(splits.empty() ? "" : "split", "stories", "bytes", "words", "different words");
  for (std::size_t at = 0; at < splits.size(); ++at)
    at < tally.texts.size() ? add(splits[at], tally.texts[at]) : add(splits[at], {});
  add("all", tally.all_texts());
  return table;
}

std::string statistics(jobs::Tally& tally, double seconds) {
  std::string table;
  const auto row = [&](std::string_view label, const auto& value) {
    table += fmt::format("{:32}{}\n", label, value);
  };
  const auto share = [&](std::string_view label, std::uint64_t count) {
    if (count > 0) row(fmt::format("  {}", label), count);
  };
  row("jobs", tally.jobs);
  for (std::size_t kind = 0; kind < jobs::kinds().size(); ++kind)
    share(jobs::kinds()[kind].name, tally.by_kind[kind]);
  row("failed", tally.failed);
  for (std::size_t code = 0; code < kCodeNames.size(); ++code)
    share(kCodeNames[code], tally.by_code[code]);
  if (tally.only_checked == 0 &&
      (tally.graded == 0 || tally.by_kind[jobs::kind_named("wordsearch")] > 0)) {
    row("puzzles with a missing word", tally.puzzles_with_missing);
    row("puzzles with a repeated word", tally.puzzles_with_repeated);
  }
  if (tally.answers > 0) {
    row("puzzles with a wrong answer", tally.puzzles_with_wrong_answer);
    row("wrong answers", fmt::format("{} of {}", tally.wrong_answers, tally.answers));
  }
  if (tally.graded > 0) {
    row("mean score", fmt::format("{:.6f}", static_cast<double>(tally.sum_of_scores) /
                                                static_cast<double>(tally.graded * Share::kWhole)));
    row("responses without a claim", tally.graded_without_claims);
    row("claims", std::reduce(tally.claims_by_verdict.begin(), tally.claims_by_verdict.end()));
    for (std::size_t verdict = 0; verdict < wordsearch::kVerdictNames.size(); ++verdict)
      row(fmt::format("  {}", wordsearch::kVerdictNames[verdict]),
          tally.claims_by_verdict[verdict]);
  }
  if (tally.puzzles_mended > 0) {
    row("puzzles mended", tally.puzzles_mended);
    row("cells changed", tally.cells_changed);
  }
  if (tally.measures) {
    row("duplicate puzzles", tally.measures->count_duplicates());
    table += histograms(*tally.measures);
  }
  for (std::size_t style = 0; style < hangman::kStyleNames.size(); ++style) {
    const std::uint64_t games = tally.games_by_player[style];
    if (games == 0) continue;
    const std::uint64_t wins = tally.wins_by_player[style];
    row(fmt::format("games won by {}", hangman::kStyleNames[style]),
        fmt::format("{:.2f}% ({} of {})",
                    100.0 * static_cast<double>(wins) / static_cast<double>(games), wins, games));
  }
  row("seconds", fmt::format("{:.3f}", seconds));
  row("jobs a second", fmt::format("{:.0f}", static_cast<double>(tally.jobs) / seconds));
  return table;
}

}  // namespace puzzlemill::formats
