#include "cli/command.hpp"
#include "cli/console.hpp"
#include "engine/settings.hpp"

namespace puzzlemill::cli {
namespace {

int run_strategies(const Arguments& /*arguments*/) {
  std::string lines;
  for (const engine::StrategyKind& kind : engine::strategies())
    lines += fmt::format("{:14} {}\n", kind.name, kind.summary);
  print(lines);
  return kSucceeded;
}

}  // namespace

Command strategies_command() {
  return {"strategies",  "List the search strategies", "", 0, 0, {}, "  puzzlemill strategies",
          run_strategies};
}

}  // namespace puzzlemill::cli
