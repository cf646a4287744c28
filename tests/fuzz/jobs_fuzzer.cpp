#include "fuzz/support.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::fuzz {

/// Any bytes get one line of JSON, or text that is safe on a terminal.
void try_input(std::string_view input) {
  static jobs::Settings settings = [] {
    jobs::Settings some;
    some.use_dictionary("cat\ncow\nCats\nstraße\nлес\n", 3);
    some.kept_fields = {"theme"};
    return some;
  }();
  settings.format = jobs::Format::kNdjson;
  const std::string result = answer(input, settings);
  require(is_json(result) && text::is_valid_utf8(result) && result.find('\n') == result.size() - 1);
  settings.format = jobs::Format::kText;
  require(answer(input, settings).find('\x1B') == std::string::npos);
}

}  // namespace puzzlemill::fuzz
