#include "engine/arguments/story.hpp"

#include <algorithm>
#include <filesystem>

#include "base/usage_error.hpp"
#include "engine/arguments/jobs.hpp"
#include "io/error.hpp"
#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::engine {
namespace {

using text::Arguments;

/// What --theme or --grammar gives: a file, or a text in its place.
struct Document {
  void check(const Problem& problem) const {
    if (!problem) return;
    const std::string cause =
        (problem.code() == Code::kTooLarge ? "too_large: " : "") + problem.cause();
    if (path.empty()) throw std::runtime_error(fmt::format("{}: {}", flag, cause));
    throw io::Error(io::input_name(path), cause);
  }

  std::string_view flag;
  std::string text;
  std::string path = {};
};

Document read_document(const Arguments& arguments, std::string_view flag, const Notify& notify) {
  const auto content = arguments.contents.find(flag);
  if (content != arguments.contents.end()) return {flag, content->second};
  if (!arguments.has(flag)) return {flag, "{}"};
  return {flag, read_text(arguments.text(flag), notify), arguments.text(flag)};
}

Document find_grammar(const Arguments& arguments, const Notify& notify) {
  constexpr std::string_view kFlag = "--grammar";
  const std::string name = arguments.text(kFlag);
  const std::vector<std::string_view> names = built_in_grammar_names();
  std::error_code unused;
  if (std::ranges::count(names, name) > 0) {
    if (std::filesystem::is_regular_file(name, unused))
      notify(fmt::format("{0} is the built-in grammar; ./{0} is the file", name));
    return {kFlag, name};
  }
  if (!arguments.contents.contains(kFlag) && name != "-" && name.find_first_of("./") == name.npos &&
      !std::filesystem::exists(name, unused)) {
    throw UsageError("--grammar takes a file or one of {}, not {}{}", join(names, ", "),
                     text::quoted(name), suggestion(name, names));
  }
  return read_document(arguments, kFlag, notify);
}

std::string rules_after(const Arguments& arguments, std::string_view flag) {
  std::string typed = arguments.text(flag);
  if (arguments.has(flag) &&
      (!text::is_valid_utf8(typed) || typed.find_first_not_of(", ") == typed.npos))
    throw UsageError("{} takes the name of a rule, not {}", flag, text::quoted(typed));
  return typed;
}

bool is_on(const Arguments& arguments, std::string_view flag) {
  return arguments.has(flag) && arguments.text(flag) != "false";
}

Document load(const Arguments& arguments, const Notify& notify, Stories& stories) {
  const bool has_grammar = arguments.has("--grammar");
  for (const char* flag : {"--theme", "--refusals", "--distinct", "--agree"}) {
    if (has_grammar && is_on(arguments, flag))
      throw UsageError("{} is for the classic stories, and does not go with --grammar", flag);
  }
  for (const char* flag : {"--rule", "--label", "--lenient"}) {
    if (!has_grammar && is_on(arguments, flag)) throw UsageError("{} needs --grammar", flag);
  }
  if (!has_grammar) {
    Document theme = read_document(arguments, "--theme", notify);
    theme.check(stories.load(theme.text, read_settings(arguments, notify)));
    if (arguments.has("--hold-out")) stories.hold_out(arguments.text("--hold-out"));
    return theme;
  }
  Document grammar = find_grammar(arguments, notify);
  const std::string rule = rules_after(arguments, "--rule");
  grammar.check(stories.read_grammar(
      grammar.text, !grammar.path.empty(),
      {rule.empty() ? story::grammar::kOrigin : rule, is_on(arguments, "--lenient"),
       rules_after(arguments, "--label"), rules_after(arguments, "--hold-out")}));
  for (const std::string& notice : stories.notices())
    notify(grammar.path.empty() ? notice
                                : fmt::format("{}: {}", text::printable(grammar.path), notice));
  return grammar;
}

}  // namespace

std::unique_ptr<Corpus> read_corpus(const Arguments& arguments, const Notify& notify) {
  const Series series = read_series(arguments);
  CorpusOptions options = {.seed = series.seed,
                           .has_labels = arguments.has("--label"),
                           .counts_words = arguments.has("--stats")};
  options.wishes = {.start = series.start,
                    .bytes = arguments.number("--max-bytes", 0, INT64_MAX),
                    // No two classic stories are alike anyway.
                    .is_unique = arguments.has("--unique") && arguments.has("--grammar")};
  if (arguments.has("--number") || !options.wishes.bytes) options.wishes.count = series.count;
  if (arguments.has("--hold-out") && !arguments.has("--split"))
    throw UsageError("--hold-out needs --split");
  if (arguments.has("--split"))
    options.splits = Splits(arguments.text("--split"), arguments.has("--hold-out"));

  const auto stories = std::make_shared<Stories>();
  const Document document = load(arguments, notify, *stories);
  if (stories->has_grammar()) document.check(stories->compile());
  return std::make_unique<Corpus>(stories, std::move(options));
}

Possibilities read_possibilities(const Arguments& arguments, const Notify& notify) {
  Stories stories;
  Possibilities possibilities;
  const Document document = load(arguments, notify, stories);
  document.check(stories.count_possibilities(possibilities));
  return possibilities;
}

}  // namespace puzzlemill::engine
