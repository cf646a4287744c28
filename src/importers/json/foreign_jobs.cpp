#include "importers/json/foreign_jobs.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>

#include "formats/json/read_answers.hpp"
#include "formats/json/read_wordsearch.hpp"
#include "formats/json/write.hpp"
#include "formats/json/write_fields.hpp"
#include "importers/json/sites.hpp"
#include "importers/json/word_lists.hpp"
#include "importers/lines/vocabulary.hpp"
#include "text/fold.hpp"
#include "text/printable.hpp"

namespace puzzlemill::importers {
namespace {

using json::Member;
using json::Value;

std::optional<Value> own_words_in(Value object) {
  return member_among(object, {"words", "word_list", "wordlist", "wordstosearchfor"});
}

std::optional<Value> first_item_of(Value value) {
  return value.is_array() && value.array().size() > 0 ? std::optional(*value.array().begin())
                                                      : std::nullopt;
}

/// The list that best fits a grid, among the members of the objects that hold it.
class ListChooser {
 public:
  ListChooser(const Site& site, bool guesses, Course course, WordFinder& finder)
      : guesses_(guesses), finder_(finder) {
    const auto says_bent = [](const auto& holder) {
      const auto bent = holder.object.member("bent");
      return bent && bent->boolean().value_or(false);
    };
    finder.look_at(*site.rows,
                   std::ranges::any_of(site.holders, says_bent) ? Course::kBent : course);
    for (const Site::Holder& holder : site.holders) {
      if (best_ < kByName) consider_members(holder.object, holder.inner, true);
    }
  }

  /// None if there is no list, or a job's own that it cannot read.
  std::optional<Strings> words() && { return best_ == kNo ? std::nullopt : std::move(words_); }

 private:
  enum Rank : std::uint8_t { kNo, kByFinding, kAsKey, kByName, kByOwnName };

  void consider_members(Value object, std::string_view inner, bool looks_deeper) {
    object.for_each_member([&](const Member& member) {
      if (member.name == inner) return;
      consider(member);
      if (looks_deeper && member.value.is_object() && !names_words(member.name))
        consider_members(member.value, "", false);
    });
  }

  bool read(const Member& member, Strings& words) {
    if (!member.value.is_string()) return add_words_of(member.value, words);
    // In a table, "word 1" and "word 2" have one each.
    if (names_words(member.name) && !numbers_in(member.name).empty())
      return words.emplace_back(member.value.string()), true;
    std::vector<PaddedText> listed;
    const bool is_read = !json::read_words(member, inner_, listed);
    words.assign(listed.begin(), listed.end());
    return is_read;
  }

  void consider(const Member& member) {
    const std::string name = ascii_lower_case(member.name);
    const bool is_own =
        name == "words" || name == "word_list" || name == "wordlist" || name == "wordstosearchfor";
    if (!is_own && (!guesses_ || names_an_aside(member.name) ||
                    (names_a_grid(member.name) && !names_words(member.name))))
      return;
    Strings words;
    const bool is_read = read(member, words);
    if (is_own && (is_read || best_ < kByName)) {
      words_ = is_read ? std::optional(std::move(words)) : std::nullopt;
      best_ = kByOwnName;
      return;
    }
    if (!is_read || words.empty()) return;
    const Rank rank = rank_of(member, words);
    if (rank == kNo || rank < best_) return;
    if (rank > best_) words_.emplace(), listed_.clear();
    best_ = rank;
    // Lists that rank alike, such as "across" and "down", are parts of one.
    for (const std::string& word : words) {
      if (!listed_.contains(text::folded(word))) words_->push_back(word);
    }
    for (const std::string& word : words) listed_.insert(text::folded(word));
  }

  Rank rank_of(const Member& member, const Strings& words) {
    const bool are_letters =
        std::ranges::all_of(words, [](auto& word) { return has_letter(word); });
    // One "word" may be a prompt.
    const bool is_single = member.value.is_string() && ascii_lower_case(member.name) == "word";
    if (names_words(member.name) && !names_answers(member.name) && are_letters)
      return is_single ? kByFinding : kByName;
    if (best_ > kAsKey || (member.value.is_string() && words.size() < 2)) return kNo;
    const auto is_telling = [](std::string_view word) { return word.size() > 2; };
    const auto found =
        static_cast<std::size_t>(std::ranges::count_if(finder_.found_among(words), is_telling));
    if (names_answers(member.name) ||
        mentions(member.name, {"target", "entries", "hidden", "list", "place"}))
      return found > 0 || (are_letters && member.value.is_array() && !names_answers(member.name))
                 ? kAsKey
                 : kNo;
    return found > 0 && 4 * found >= words.size() ? kByFinding : kNo;
  }

  bool guesses_;
  WordFinder& finder_;
  json::InnerParser inner_;
  Rank best_ = kNo;
  std::optional<Strings> words_;
  std::unordered_set<std::string> listed_;
};

/// Other programs use some of a job's names for other things.
bool fits_a_job(const Member& member) {
  if (member.name == "id") return member.value.is_string() || member.value.whole_number();
  if (member.name == "count" || member.name == "measures" || member.name == "bent" ||
      member.name == "first_only")
    return member.value.boolean().has_value();
  if (member.name == "base") return member.value.whole_number().value_or(2) / 2 == 0;
  if (member.name == "answers") {
    wordsearch::Request request;
    json::InnerParser inner;
    return !json::read_answers(member, inner, request);
  }
  if (wordsearch::DirectionSet set = 0; member.name == "directions")
    return !json::read_directions(member, set);
  return ascii_lower_case(member.name) != "type";
}

/// Of two members with one name the last counts, so the inner ones come last.
std::string job_at(const Site& site, const std::optional<Strings>& words) {
  Buffer job(R"({"type":"wordsearch")");
  for (auto holder = site.holders.rbegin(); holder != site.holders.rend(); ++holder) {
    const bool is_innermost = holder + 1 == site.holders.rend();
    holder->object.for_each_member([&](const Member& member) {
      if ((member.name == holder->inner && !is_innermost) || !fits_a_job(member)) return;
      job.append(',');
      json::append_string(member.name, job);
      job.append(':');
      json::append_value(member.value, job);
    });
  }
  if (site.rows) {
    job.append(R"(,"grid":)");
    json::append_array(*site.rows, job, [&](const CellRow& row) { json::append_row(row, job); });
  }
  if (words) {
    job.append(R"(,"words":)");
    json::append_strings(*words, job);
  }
  job.append('}');
  return std::string(job.view());
}

/// Counts lines on from one place in a text to the next.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : rest_(text) {}

  /// A text with escapes is parsed into copies, whose places say nothing.
  std::size_t line_of(Value object) {
    const char* first = nullptr;
    object.for_each_key(
        [&](const Member& member) { first = first != nullptr ? first : member.name.data(); });
    if (std::less_equal()(rest_.data(), first) && std::less()(first, rest_.data() + rest_.size())) {
      const std::string_view passed(rest_.data(), first);
      line_ += static_cast<std::size_t>(std::ranges::count(passed, '\n'));
      rest_.remove_prefix(passed.size());
    }
    return line_;
  }

 private:
  std::string_view rest_;
  std::size_t line_ = 0;
};

}  // namespace

bool ForeignJobs::is_mapped(std::string_view name) const {
  return std::ranges::count(settings_.mappings, name, &json::FieldMapping::name) > 0;
}

bool ForeignJobs::is_a_job(Value root) const {
  if (!root.is_object()) return false;
  for (const json::FieldMapping& mapping : settings_.mappings) {
    if (mapping.name == "grid" && root.member(mapping.path[0])) return true;
  }
  const auto type = root.member("type");
  if (type && type->is_string() && type->string() != "wordsearch") return false;
  auto grid = member_among(root, {"grid"});
  // "puzzle" may as well be a title, or hold the rest.
  if (!grid) grid = member_among(root, {"puzzle", "board"});
  if (!grid || grid->is_object()) return false;
  const bool has_rows =
      grid->is_array() || (grid->is_string() && grid->string().find('\n') != PaddedText::npos);
  if (!has_rows && !root.member("grid")) return false;
  const auto row = first_item_of(*grid);
  if (row && first_item_of(*row).value_or(*row).is_object()) return false;
  const auto words = own_words_in(root);
  if (!words) return !guesses_words_ || is_mapped("words");
  const auto word = first_item_of(*words);
  return !word || word->is_string() || word->member("word").value_or(*word).is_string();
}

std::vector<ForeignJobs::Job> ForeignJobs::find_in(std::string_view text, Course course,
                                                   WordFinder& finder) {
  // What a large text takes must be free again when its job is parsed.
  constexpr std::size_t kLargeBytes = std::size_t{1} << 20;
  std::optional<json::Parser> own_parser;
  Value root;
  if ((text.size() > kLargeBytes ? own_parser.emplace() : parser_).parse(text, root) ||
      is_a_job(root))
    return {};
  std::vector<Job> jobs;
  LineCounter lines(text);
  for (const Site& site : find_sites(root)) {
    Job& job = jobs.emplace_back();
    if (site.holders.back().object != root) job.line = lines.line_of(site.holders.back().object);
    if (!site.rival.empty() && !is_mapped("grid")) {
      job.problem = bad_field("the grid could be {} or {}; choose with --field grid=NAME",
                              text::quoted(site.holders[0].inner), text::quoted(site.rival));
      continue;
    }
    const bool seeks_words = site.rows && !is_mapped("words") && settings_.ignored != "words";
    const auto words =
        seeks_words ? ListChooser(site, guesses_words_, course, finder).words() : std::nullopt;
    job.text = job_at(site, words);
  }
  return jobs;
}

}  // namespace puzzlemill::importers
