#include "formats/statistics.hpp"

#include "hangman/player.hpp"
#include "jobs/kinds.hpp"

namespace puzzlemill::formats {

std::string statistics(const jobs::Tally& tally, double seconds) {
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
  if (tally.only_checked == 0) {
    row("puzzles with a missing word", tally.puzzles_with_missing);
    row("puzzles with a repeated word", tally.puzzles_with_repeated);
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
