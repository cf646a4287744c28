#include "engine/kept_results.hpp"

#include <algorithm>
#include <charconv>

#include "base/strings.hpp"
#include "jobs/kinds/word_search.hpp"
#include "wordsearch/model/margins.hpp"

namespace puzzlemill::engine {
namespace {

/// No text within a result can hold this, since its quotes are escaped.
constexpr std::string_view kErrorField = R"(,"error":")";

/// A failed result, cut after its id and kept fields, and after its code and place.
struct Failure {
  explicit Failure(std::string_view result) {
    const std::size_t field = std::min(result.size(), result.rfind(kErrorField));
    head = result.substr(0, field);
    const std::string_view error =
        result.substr(std::min(result.size(), field + kErrorField.size()));
    code = error.substr(0, error.find(':'));
    const std::size_t end = std::min(error.size(), error.find(": ", code.size() + 1));
    place = error.substr(code.size(), end - code.size());
    cause = error.substr(end);
  }

  /// The numbers and the quoted values, which come from the job and its options.
  [[nodiscard]] std::string facts() const {
    std::string kept;
    bool is_quoted = false;
    for (const char byte : cause) {
      if (byte == '\'') is_quoted = !is_quoted;
      if (is_quoted || is_digit(byte)) kept += byte;
    }
    return kept;
  }

  [[nodiscard]] bool says(std::string_view words) const { return cause.find(words) != kNowhere; }

  std::string_view head;
  std::string_view code;
  std::string_view place;
  std::string_view cause;
};

bool has_name_with_capitals(std::string_view job) {
  const std::string lower = ascii_lower_case(job);
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"grid", "puzzle", "board", "words", "word_list",
                                              "wordlist", "word", "type", "pattern"},
      [&](std::string_view name) {
        const std::size_t at = lower.find(fmt::format("\"{}\"", name));
        return at != kNowhere && job.substr(at + 1, name.size()) != name;
      });
}

bool is_a_refusal_of_release_1(const Failure& kept, std::string_view text, const jobs::Job& job) {
  const auto* puzzle = dynamic_cast<const jobs::WordSearchHandler*>(job.handler);
  if (kept.code == name_of(Code::kRaggedGrid)) {
    return puzzle != nullptr && !job.problem &&
           (!puzzle->request.options.language.empty() ||
            wordsearch::may_have_margins(puzzle->request.grid) || text.find(":\"[") != kNowhere ||
            text.find(": \"[") != kNowhere);
  }
  if (kept.says("id must be") && kept.says("a fraction")) return text.find(".0") != kNowhere;
  if (kept.says("needs a word, and a start") || kept.says("answers must be an array"))
    return puzzle != nullptr && text.find("\"answers\"") != kNowhere;
  if (kept.says("must be an array, not"))
    return puzzle != nullptr && (kept.says("word") || kept.says("Word"));
  return (kept.says("is missing") || kept.says("the job has no")) && has_name_with_capitals(text);
}

}  // namespace

std::uint64_t recorded_seed(std::string_view result) {
  constexpr std::string_view kBefore = R"(,"type":"story","seed":)";
  std::uint64_t seed = 0;
  if (const std::size_t at = result.find(kBefore); at != kNowhere)
    std::from_chars(result.data() + at + kBefore.size(), result.data() + result.size(), seed);
  return seed;
}

bool has_failed(std::string_view result) { return !result.ends_with(R"(,"error":""})"); }

bool accept_older_failure(std::string_view kept, std::string_view fresh, std::string_view job_text,
                          jobs::Job& job) {
  const Failure old(kept);
  const auto* code = std::ranges::find(kCodeNames, old.code);
  if (code == kCodeNames.end() || old.cause.size() < 4 || !kept.starts_with(R"({"id":)") ||
      !kept.ends_with("\"}"))
    return false;
  const Failure now(fresh);
  if (job.problem && old.head == now.head && old.code == now.code && old.place == now.place &&
      old.facts() == now.facts())
    return true;
  if (!old.place.ends_with(fmt::format(" {}", job.line)) ||
      !is_a_refusal_of_release_1(old, job_text, job))
    return false;
  job.problem = Problem(static_cast<Code>(code - kCodeNames.begin()), "{}",
                        old.cause.substr(2, old.cause.size() - 4));
  return true;
}

}  // namespace puzzlemill::engine
