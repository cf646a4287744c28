#include "cli/command.hpp"
#include "cli/console.hpp"
#include "wordsearch/strategy.hpp"

namespace puzzlemill::cli {
namespace {

int run(const Arguments& /*arguments*/) {
  std::string lines;
  for (const wordsearch::StrategyKind& kind : wordsearch::strategies())
    lines += fmt::format("{:14} {}\n", kind.name, kind.summary);
  print(lines);
  return kSucceeded;
}

}  // namespace

Command strategies_command() {
  return {"strategies", "List the search strategies", "", 0, 0, {}, "  puzzlemill strategies", run};
}

}  // namespace puzzlemill::cli
