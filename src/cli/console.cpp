#include "cli/console.hpp"

#include <iostream>

#include "cli/command.hpp"
#include "io/file_sink.hpp"

namespace puzzlemill::cli {

void say(std::string_view message) { std::cerr << fmt::format("puzzlemill: {}\n", message); }

void print(std::string_view text) { io::write_file("-", text); }

int report_failures(const engine::Tally& tally) {
  if (tally.failed == 0) return kSucceeded;
  for (const std::string& failure : tally.first_failures) std::cerr << failure << '\n';
  const bool all_shown = tally.failed == tally.first_failures.size();
  say(fmt::format(
      "{} of {} failed{}", tally.failed, counted(tally.jobs, "job"),
      all_shown ? "" : fmt::format("; those are the first {}", tally.first_failures.size())));
  return kSomeJobFailed;
}

}  // namespace puzzlemill::cli
