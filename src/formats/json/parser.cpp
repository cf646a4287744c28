#include "formats/json/parser.hpp"

#include <new>

#include "base/limits.hpp"
#include "formats/json/syntax.hpp"

namespace puzzlemill::json {

Parser::Parser() {
  // simdjson counts depth in its own way. This stops it early, and check_syntax() decides.
  constexpr std::size_t kUsualJob = 4096;
  if (quick_.allocate(kUsualJob, limits::kNesting) != simdjson::SUCCESS) throw std::bad_alloc();
}

Problem Parser::look_again(std::string_view text, Value& root) {
  Buffer tamed;
  if (auto problem = check_syntax(text, tamed)) return problem;
  simdjson::dom::element element;
  if (patient_.parse(tamed.data(), tamed.size(), false).get(element) != simdjson::SUCCESS) {
    return too_large("there is not enough memory to parse the job");
  }
  root = Value(element);
  return {};
}

}  // namespace puzzlemill::json
