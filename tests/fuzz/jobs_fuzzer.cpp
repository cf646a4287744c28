#include "engine/repair.hpp"
#include "fuzz/support.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::fuzz {

/// Any bytes get one line of JSON, and output in the other formats that keeps their text as text.
void try_input(std::string_view input) {
  static const engine::Settings settings = [] {
    engine::Settings some;
    some.use_dictionary("cat\ncow\nCats\nstraße\nлес\n", 3);
    some.keep_field("theme");
    some.keep_field("first=words.0");
    return some;
  }();
  const std::string result = answer(input, settings);
  require(is_json(result) && text::is_valid_utf8(result) && result.find('\n') == result.size() - 1);
  require(answer(input, settings, "text").find('\x1B') == std::string::npos);
  require(answer(input, settings, "html").find("<script") == std::string::npos);
  const std::string converted = answer(input, settings, "jobs");
  require(converted.empty() || is_json(converted));

  const engine::Input jobs = engine::Input::bytes("jobs", std::string(input));
  io::StringSink repaired;
  engine::Tally tally;
  engine::repair({&jobs, 1}, {}, {repaired, tally});
  for (const std::string_view job : split(repaired.text, '\n'))
    require(job.empty() || is_json(job));
}

}  // namespace puzzlemill::fuzz
