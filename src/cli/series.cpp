#include "cli/series.hpp"

#include "cli/console.hpp"
#include "engine/arguments/jobs.hpp"

namespace puzzlemill::cli {

Options series_options() {
  return titled(
      "How many, and which",
      {{"--number", 'n', "N", "How many to write (default 1)"},
       {"--seed", 0, "S", "The same seed always gives the same series (default: a fresh one)"},
       {"--start", 0, "K", "The index of the first, from 0"}});
}

Series::Series(const Arguments& arguments) : Series(engine::read_series(arguments), arguments) {}

Advice Series::advice() const {
  return [*this](std::optional<std::uint64_t> written) {
    const std::string rest =
        written ? fmt::format("{} -n {}", start + *written, count - *written) : "the next index";
    return fmt::format("for the rest, write to another file with --seed {} --start {}", seed, rest);
  };
}

void Series::announce() const {
  if (!is_seeded) say(fmt::format("drew --seed {}", seed));
}

}  // namespace puzzlemill::cli
