#pragma once

#include <cstddef>
#include <string_view>

#include "engine/job_feed.hpp"
#include "engine/settings.hpp"
#include "formats/json/job_reader.hpp"
#include "formats/json/member_finder.hpp"
#include "importers/json/foreign_jobs.hpp"
#include "importers/text/puzzles.hpp"
#include "jobs/handlers.hpp"

namespace puzzlemill::engine {

/// The first of a job's three steps: it turns an item of any form into a typed request. Each thread
/// has its own, and a job lasts until its next call.
class JobLoader {
 public:
  /// The settings must outlive it. Without a need for results, a puzzle may lack words.
  explicit JobLoader(const Settings& settings, const jobs::Needs& needs = {});

  /// Finds the puzzles in text, and in JSON of other shapes, which gives the items their true
  /// count.
  void import(JobItems& items);

  jobs::Job& load(const JobItems& items, std::size_t index);
  /// One JSON job, which must lie in a Buffer.
  jobs::Job& load(std::string_view text, json::Flaw flaw);

  /// One of some rows, which is the job of that number, from 1.
  jobs::Job& load(const formats::Rows& rows, std::size_t row, std::uint64_t number);

  /// The last one, as far as it was read.
  [[nodiscard]] const jobs::Job& job() const { return job_; }

  /// All that the last job had, if it was an object.
  [[nodiscard]] std::optional<json::Value> members() const {
    return is_an_object_ ? std::optional(reader_.root()) : std::nullopt;
  }

  /// It has read the last job, if that was JSON.
  [[nodiscard]] const json::JobReader& reader() const { return reader_; }

  /// Whether some job left it holding much more memory than ordinary jobs need.
  [[nodiscard]] bool is_bloated() const;

 private:
  void import_json(JobItems& items);
  void begin(const jobs::Origin& origin, std::uint64_t line);
  void note_size(std::size_t bytes);
  void read_json(std::string_view text, json::Flaw flaw);
  void read_bare_grid(std::string_view text);
  void refuse(const Problem& problem);
  void read_puzzle(const importers::Puzzle& puzzle);
  void keep_only_grid(PaddedText grid);
  std::string_view read_despite_response(std::string_view text);
  void check_kept_names();
  void add_file_name_and_given_words(const JobItems& items);

  const Settings& settings_;
  jobs::Handlers handlers_;
  json::JobReader reader_;
  std::size_t word_search_;  ///< Its place among the kinds.
  wordsearch::Request& word_search_request_;
  importers::Hints hints_;
  importers::WordFinder finder_;
  importers::ForeignJobs foreign_jobs_;

  jobs::Job job_;
  json::MemberFinder kept_;
  /// By kind: the result's fields that have a kept field's name.
  std::vector<std::vector<const jobs::ResultField*>> clashes_;
  const Buffer grid_name_{"grid"};
  TextStore texts_;
  json::ValueStore values_;
  Buffer kept_grid_;
  Buffer salvaged_;
  std::size_t largest_job_ = 0;
  bool is_an_object_ = false;
  bool is_bloated_ = false;
};

}  // namespace puzzlemill::engine
