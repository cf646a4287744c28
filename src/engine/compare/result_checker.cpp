#include "engine/compare/result_checker.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "formats/json/write_fields.hpp"
#include "jobs/kinds/word_search.hpp"
#include "text/printable.hpp"

namespace puzzlemill::engine {
namespace {

using Place = std::array<std::int64_t, 2>;

struct ListedMatch {
  [[nodiscard]] std::string description() const {
    return fmt::format("from [{},{}] to [{},{}] ({})", start[0], start[1], end[0], end[1],
                       wordsearch::kDirectionNames[direction]);
  }

  Place start;
  wordsearch::Direction direction;
  Place end;
};

std::string quoted_json(json::Value value) {
  Buffer text;
  json::append_value(value, text);
  return text::quoted(text.view());
}

std::optional<Place> place_in(std::optional<json::Value> value) {
  if (!value || !value->is_array() || value->array().size() != 2) return std::nullopt;
  auto item = value->array().begin();
  const auto row = (*item).whole_number();
  ++item;
  const auto col = (*item).whole_number();
  return row && col ? std::optional(Place{*row, *col}) : std::nullopt;
}

/// A match needs its `end` or its `dir`, and what it has must be right.
bool is_claimed_by(const ListedMatch& match, json::Value claim) {
  const auto end = claim.member("end");
  const auto dir = claim.member("dir");
  return (end || dir) && (!end || place_in(end) == match.end) &&
         (!dir ||
          (dir->is_string() && wordsearch::direction_named(dir->string()) == match.direction));
}

std::string fault_in_matches(const jobs::WordSearchHandler& ours, const wordsearch::Entry& entry,
                             json::Array claims) {
  const auto base = static_cast<std::int64_t>(ours.request.options.base);
  const auto place_of = [&](wordsearch::Square at) { return Place{at.row + base, at.col + base}; };
  std::vector<ListedMatch> matches;
  for (const wordsearch::Match& match : ours.result.matches_of(entry)) {
    matches.push_back({place_of(ours.result.start_of(match)), match.direction(),
                       place_of(ours.result.end_of(match))});
  }
  std::vector<bool> is_claimed(matches.size());
  for (const json::Value claim : claims) {
    const Place start = place_in(claim.member("start")).value_or(Place{-1, -1});
    auto at = static_cast<std::size_t>(
        std::ranges::lower_bound(matches, start, {}, &ListedMatch::start) - matches.begin());
    const auto is_candidate = [&] { return at < matches.size() && matches[at].start == start; };
    while (is_candidate() && (is_claimed[at] || !is_claimed_by(matches[at], claim))) ++at;
    if (!is_candidate()) {
      return fmt::format("has the match {}, which is wrong or a repeat; {}", quoted_json(claim),
                         matches.empty()
                             ? "there is none"
                             : fmt::format("counting from {}, the first right one is {}", base,
                                           matches[0].description()));
    }
    is_claimed[at] = true;
  }
  const auto lost = std::find(is_claimed.begin(), is_claimed.end(), false);
  if (lost == is_claimed.end()) return "";
  return "lacks the match " + matches[lost - is_claimed.begin()].description();
}

std::string fault_in_entry(const jobs::WordSearchHandler& ours, const wordsearch::Entry& entry,
                           json::Value theirs) {
  const auto claims = theirs.member("matches");
  const bool has_claims = claims && claims->is_array();
  if (!ours.result.is_counted)
    return has_claims ? fault_in_matches(ours, entry, claims->array()) : "has no array `matches`";
  const auto count = theirs.member("count");
  if (!count && !has_claims) return "has no `count`";
  const auto number = count ? count->whole_number() : std::ssize(claims->array());
  if (number == static_cast<std::int64_t>(entry.count)) return "";
  return fmt::format("has the count {}, not {}",
                     number ? std::to_string(*number) : quoted_json(*count), entry.count);
}

std::string fault_in_words(const jobs::WordSearchHandler& ours, json::Array entries) {
  const wordsearch::Solution& solution = ours.result;
  struct Wanted {
    const wordsearch::Entry* entry;
    bool is_seen;
  };
  std::unordered_map<std::string_view, Wanted> wanted;
  for (const wordsearch::Entry& entry : solution.entries)
    wanted.try_emplace(solution.spellings[entry.word], &entry, false);
  const wordsearch::Entry nothing = {};
  for (const json::Value theirs : entries) {
    const auto word = theirs.member("word");
    if (!word || !word->is_string())
      return fmt::format("the entry {} has no `word`", quoted_json(theirs));
    const auto known = wanted.find(word->string());
    if (known == wanted.end() && ours.request.has_words)
      return fmt::format("the job has no word that is spelled {}", text::quoted(word->string()));
    if (known != wanted.end()) known->second.is_seen = true;
    const std::string fault =
        fault_in_entry(ours, known != wanted.end() ? *known->second.entry : nothing, theirs);
    if (!fault.empty()) return fmt::format("{} {}", text::quoted(word->string()), fault);
  }
  for (const wordsearch::Entry& entry : solution.entries) {
    const std::string_view word = solution.spellings[entry.word];
    if (entry.count > 0 && !wanted.at(word).is_seen)
      return fmt::format("it has no entry for {}, which is in the grid", text::quoted(word));
  }
  return "";
}

/// The jobs of a set have had the flags applied already.
Settings without_flags(Settings settings) {
  settings.defaults.clear();
  settings.fields = {};
  return settings;
}

}  // namespace

ResultChecker::ResultChecker(Settings settings) : settings_(without_flags(std::move(settings))) {}

ResultChecker::Verdict ResultChecker::check(const PuzzleSet& set, std::size_t count,
                                            std::string_view results) {
  Verdict verdict;
  for_each_line(results, [&](std::string_view result) {
    if (result.find_first_not_of(" \t") == kNowhere) return;
    ++verdict.results;
    if (!verdict.fault.empty()) return;
    verdict.fault = verdict.right == count
                        ? fmt::format("it goes on with {}", text::quoted(result))
                        : fault_in(set.job_lines(verdict.right, verdict.right + 1), result);
    if (verdict.fault.empty()) ++verdict.right;
  });
  return verdict;
}

std::string ResultChecker::fault_in(std::string_view job, std::string_view result) {
  json::Value theirs;
  if (parser_.parse(result, theirs) || !theirs.is_object())
    return fmt::format("{} is not a JSON object on one line; print all else to standard error",
                       text::quoted(result));
  const jobs::Job& loaded = loader_.load(job, json::Flaw::kNone);
  auto* ours = dynamic_cast<jobs::WordSearchHandler*>(loaded.handler);
  if (loaded.problem || ours == nullptr || ours->solve({}))
    throw std::logic_error("a job that was solved once could not be solved again");
  const auto error = theirs.member("error");
  if (error && !(error->is_string() && error->string().empty()))
    return "it reports the error " + quoted_json(*error);
  const auto id = theirs.member("id");
  const auto own_id = loader_.reader().root().member("id");
  if (id && own_id && json::text_of(*id) != json::text_of(*own_id))
    return fmt::format("its `id` is {}, not {}", quoted_json(*id), quoted_json(*own_id));
  const auto words = theirs.member("words");
  if (!words || !words->is_array()) return "it has no array `words`";
  if (std::string fault = fault_in_words(*ours, words->array()); !fault.empty()) return fault;
  for (const auto& [name, right] :
       {std::pair("missing", ours->result.missing), {"repeated", ours->result.repeated}}) {
    const auto given = theirs.member(name);
    if (given && given->whole_number() != static_cast<std::int64_t>(right))
      return fmt::format("its `{}` is {}, not {}", name, quoted_json(*given), right);
  }
  return "";
}

}  // namespace puzzlemill::engine
