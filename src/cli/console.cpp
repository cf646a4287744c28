#include "cli/console.hpp"

#include <iostream>

#include "cli/command.hpp"
#include "hangman/player.hpp"
#include "io/decode.hpp"
#include "io/file_sink.hpp"
#include "jobs/kind.hpp"
#include "text/printable.hpp"

namespace puzzlemill::cli {

void say(std::string_view message) { std::cerr << fmt::format("puzzlemill: {}\n", message); }

void print(std::string_view text) { io::write_file("-", text); }

void note_assumed_encoding(const std::string& path, const io::TextFile& file) {
  if (!file.assumed_windows_1252) return;
  say(fmt::format("{} is not UTF-8; read it as Windows-1252",
                  text::printable(io::input_name(path))));
}

std::string read_text(const std::string& path) {
  io::TextFile file = io::read_text_file(path);
  note_assumed_encoding(path, file);
  return std::move(file.text);
}

int report_failures(const jobs::Tally& tally) {
  if (tally.failed == 0) return kSucceeded;
  for (const std::string& failure : tally.first_failures) std::cerr << failure << '\n';
  const bool all_shown = tally.failed == tally.first_failures.size();
  say(fmt::format(
      "{} of {} failed{}", tally.failed, counted(tally.jobs, "job"),
      all_shown ? "" : fmt::format("; those are the first {}", tally.first_failures.size())));
  return kSomeJobFailed;
}

void report_statistics(const jobs::Tally& tally, double seconds) {
  const auto row = [](std::string_view label, const auto& value) {
    std::cerr << fmt::format("{:32}{}\n", label, value);
  };
  row("jobs", tally.jobs);
  for (std::size_t kind = 0; kind < jobs::kinds().size(); ++kind) {
    if (tally.by_kind[kind] > 0)
      row(fmt::format("  {}", jobs::kinds()[kind].name), tally.by_kind[kind]);
  }
  row("failed", tally.failed);
  for (std::size_t code = 0; code < kCodeNames.size(); ++code) {
    if (tally.by_code[code] > 0) row(fmt::format("  {}", kCodeNames[code]), tally.by_code[code]);
  }
  row("puzzles with a missing word", tally.puzzles_with_missing);
  row("puzzles with a repeated word", tally.puzzles_with_repeated);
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
}

}  // namespace puzzlemill::cli
