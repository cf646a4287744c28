#include "engine/compare/puzzle_sets.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/usage_error.hpp"
#include "engine/job_loader.hpp"
#include "engine/run.hpp"
#include "formats/json/write.hpp"
#include "formats/json/write_fields.hpp"
#include "jobs/kinds/word_search.hpp"
#include "text/printable.hpp"

namespace puzzlemill::engine {
namespace {

timing::Label label_of_group(std::optional<json::Value> value) {
  if (!value) return {"group", "null", ""};
  const std::string text = json::text_of(*value);
  Buffer quoted;
  json::append_string(text, quoted);
  return {"group", value->is_string() ? std::string(quoted.view()) : text, text};
}

class Collector {
 public:
  Collector(const Settings& settings, const CollectOptions& options)
      : options_(options), loader_(settings), encoder_(settings.dictionary.get()) {}

  Collection collect(const Input& input) {
    constexpr std::size_t kMostBytes = std::size_t{256} << 20;
    JobFeed feed({&input, 1});
    for (JobItems items; all_.is_whole && feed.next(items, 1);) {
      loader_.import(items);
      for (std::size_t index = 0; all_.is_whole && index < items.count; ++index) {
        all_.is_whole = bytes_ <= kMostBytes;
        if (!all_.is_whole) break;
        jobs::Job& job = loader_.load(items, index);
        auto* handler = dynamic_cast<jobs::WordSearchHandler*>(job.handler);
        if (!job.problem && handler != nullptr) add(job, *handler);
        job.count_in(all_.tally);
      }
    }
    if (!options_.group_field.empty()) order_groups();
    return std::move(all_);
  }

 private:
  void add(jobs::Job& job, jobs::WordSearchHandler& handler) {
    wordsearch::Request& request = handler.request;
    timing::StoredPuzzle stored;
    // Checking also cuts the rows as their language does.
    job.problem = handler.check();
    if (!job.problem) job.problem = encoder_.encode(request, stored.encoded);
    if (job.problem || !stored.encoded.fits_a_board || request.options.bent) return;
    const auto cells = std::uint64_t{1} * stored.encoded.shape().rows * stored.encoded.shape().cols;
    if (options_.is_for_programs) return add_as_text(job, handler, cells);
    stored.line = job.line;
    stored.wanted = wanted_for(request);
    stored.wanted.missing_words = false;  // Listing those is no part of a search.
    bytes_ += stored.bytes();
    set_of_job(cells).puzzles.push_back(std::move(stored));
  }

  void add_as_text(jobs::Job& job, jobs::WordSearchHandler& handler, std::uint64_t cells) {
    wordsearch::Request& request = handler.request;
    request.has_answers = request.options.leftover = request.options.measures = false;
    job.problem = handler.solve({});
    if (job.problem) return;
    PuzzleSet& set = set_of_job(cells);
    for (const wordsearch::Entry& entry : handler.result.entries) set.matches += entry.count;
    writer_->bytes.clear();
    writer_->add(job);
    bytes_ += writer_->bytes.size();
    set.jobs.append(writer_->bytes.view());
    set.job_ends.push_back(set.jobs.size());
    set.lines.push_back(job.line);
  }

  /// Counts the job in hand in its set.
  PuzzleSet& set_of_job(std::uint64_t cells) {
    PuzzleSet& set = set_of_group();
    set.cells += cells;
    ++all_.size;
    return set;
  }

  PuzzleSet& set_of_group() {
    if (options_.group_field.empty())
      return all_.sets.empty() ? all_.sets.emplace_back() : all_.sets[0];
    timing::Label label = label_of_group(group_value());
    const auto known = std::ranges::find(
        all_.sets, label.text, [](const PuzzleSet& set) -> auto& { return set.labels[0].text; });
    if (known != all_.sets.end()) return *known;
    if (all_.sets.size() == kMostCases) {
      throw UsageError("--by {} makes more than {} groups", text::quoted(options_.group_field),
                       kMostCases);
    }
    all_.sets.emplace_back().labels = {std::move(label)};
    return all_.sets.back();
  }

  std::optional<json::Value> group_value() {
    const std::optional<json::Value> job = loader_.members();
    if (!job) return std::nullopt;
    if (first_names_.empty())
      job->for_each_member([&](const json::Member& one) { first_names_.emplace_back(one.name); });
    const auto whole = job->member(options_.group_field);
    return whole ? whole : job->follow(path_);
  }

  /// Numbers go by their size, and then come the others as they were met.
  void order_groups() {
    if (all_.sets.size() == 1 && all_.sets[0].labels[0].json == "null") {
      const std::vector<std::string_view> names(first_names_.begin(), first_names_.end());
      throw UsageError("--by: no word search has a field {}; the first has {}",
                       text::quoted(options_.group_field), text::quoted_few(names));
    }
    std::ranges::stable_sort(all_.sets, {}, [](const PuzzleSet& set) {
      const std::string& json = set.labels[0].json;
      return std::pair(json.find_first_of("-0123456789") != 0, std::strtod(json.c_str(), nullptr));
    });
  }

  const CollectOptions& options_;
  JobLoader loader_;
  wordsearch::Encoder encoder_;
  std::vector<std::string> path_ = steps_of(options_.group_field);
  std::vector<std::string> first_names_;
  io::StringSink unused_;
  std::unique_ptr<formats::Document> document_ = format_named("jobs").open({unused_});
  std::unique_ptr<formats::Writer> writer_ = document_->make_writer();
  Collection all_;
  std::size_t bytes_ = 0;
};

}  // namespace

Collection collect_puzzles(const Input& input, const Settings& settings,
                           const CollectOptions& options) {
  return Collector(settings, options).collect(input);
}

}  // namespace puzzlemill::engine
