#include "cli/command.hpp"
#include "cli/console.hpp"
#include "wordsearch/strategy.hpp"

namespace puzzlemill::cli {
namespace {

int run(const Arguments& /*arguments*/) {
  constexpr std::size_t kColumn = 15;
  std::string lines;
  for (const wordsearch::StrategyKind& kind : wordsearch::strategies()) {
    std::string name = concat(kind.name, ' ');
    name.resize(std::max(name.size(), kColumn), ' ');
    lines += concat(name, kind.summary, '\n');
  }
  print(lines);
  return kSucceeded;
}

}  // namespace

Command strategies_command() {
  return {"strategies", "List the search strategies", "", 0, 0, {}, "  puzzlemill strategies", run};
}

}  // namespace puzzlemill::cli
