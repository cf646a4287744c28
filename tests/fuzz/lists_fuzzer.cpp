#include <array>

#include "engine/make.hpp"
#include "fuzz/support.hpp"
#include "importers/list_file.hpp"

namespace puzzlemill::fuzz {

/// Any bytes give reasons, or puzzles whose keys are right.
void try_input(std::string_view input) {
  constexpr std::array kNames = {"a.txt", "a.csv"};
  const importers::ListFile file = {.name = kNames[input.size() % kNames.size()],
                                    .notify = [](std::string_view) {}};
  const engine::Input lists = {file.name, [&](const std::atomic<bool>&) {
                                 return importers::open_lists(io::open_bytes(std::string(input)),
                                                              file);
                               }};
  // Archives have a fuzzer of their own.
  if (input.find_first_of("\x1F\x28\x50\x42\x41\xFD\xFE\xFF") == 0) return;
  io::StringSink made;
  jobs::Tally tally;
  engine::make_puzzles({&lists, 1}, {}, {made, tally});
  static const engine::Settings kSettings;
  for_each_line(made.text, [](std::string_view job) {
    require(is_json(job));
    if (!job.ends_with("]}]}")) return;
    const std::string result = answer(job, kSettings);
    const std::size_t verdicts = result.rfind(R"("verdicts":[true)");
    require(verdicts != kNowhere && result.find("false", verdicts) == kNowhere);
  });
}

}  // namespace puzzlemill::fuzz
