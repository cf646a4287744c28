#include <array>

#include "engine/job_loader.hpp"
#include "fuzz/support.hpp"

namespace puzzlemill::fuzz {

/// Any bytes, under any name, give jobs or a reason.
void try_input(std::string_view input) {
  constexpr std::array kNames = {"a.txt", "a.md", "a.html", "a.csv", "a.json"};
  engine::Input file =
      engine::Input::bytes(kNames[input.size() % kNames.size()], std::string(input));
  file.is_puzzle_file = true;
  file.on_windows_1252 = [] {};
  // Archives have a fuzzer of their own.
  if (input.find_first_of("\x1F\x28\x50") == 0) return;
  static const engine::Settings kSettings;
  engine::JobFeed feed({&file, 1});
  engine::JobLoader loader(kSettings);
  for (engine::JobItems items; feed.next(items, 8);) {
    loader.import(items);
    require(items.count > 0);
    for (std::size_t index = 0; index < items.count; ++index) {
      jobs::Job& job = loader.load(items, index);
      jobs::Tally tally;
      compute(job, {}, tally);
      require(tally.jobs == 1);
    }
  }
}

}  // namespace puzzlemill::fuzz
