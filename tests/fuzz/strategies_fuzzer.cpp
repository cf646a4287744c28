#include <array>
#include "fuzz/support.hpp"

namespace puzzlemill::fuzz {

/// Four bytes choose the width, the options and the height. The rest are cells, used round and
/// round, and words.
void try_input(std::string_view input) {
  constexpr auto kCells = std::to_array<std::string_view>({"S", "B", "s", "ß", "S", "я", "Ï", "."});
  if (input.size() < 6) return;
  const auto byte = [&](std::size_t at) -> std::size_t {
    return static_cast<std::uint8_t>(input[at]);
  };
  const std::size_t cols = 1 + byte(0) % 70;
  const std::size_t rows = 1 + byte(1) % 20;
  std::string job = R"({"grid":[")";
  for (std::size_t cell = 0; cell < rows * cols; ++cell) {
    job += concat(cell > 0 && cell % cols == 0 ? R"(",")" : "",
                  kCells[byte(4 + cell % (input.size() - 4)) % kCells.size()]);
  }
  job += R"("],"words":["S)";
  for (std::size_t at = 4; at < input.size(); ++at)
    job += concat(byte(at) > 200 ? R"(",")" : "", kCells[byte(at) / 8 % (kCells.size() - 1)]);
  job += "\"]}";

  engine::Settings settings;
  settings.defaults = {{"directions", byte(2) == 0 ? wordsearch::kAllDirections : byte(2)},
                       {"count", byte(3) & 1},
                       {"leftover", byte(3) & 2},
                       {"case_sensitive", byte(3) & 4},
                       {"wrap", byte(3) & 16}};
  if ((byte(3) & 8) != 0) settings.max_matches = byte(3);
  const std::string wanted = answer(job, settings);
  for (const wordsearch::StrategyKind& kind : wordsearch::strategies().subspan(1)) {
    settings.make_strategy = kind.make;
    require(answer(job, settings) == wanted);
  }
}

}  // namespace puzzlemill::fuzz
