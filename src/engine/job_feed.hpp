#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/input.hpp"
#include "formats/json/job_splitter.hpp"
#include "formats/rows.hpp"
#include "importers/puzzle.hpp"
#include "importers/puzzle_file.hpp"
#include "jobs/job.hpp"
#include "pipeline/pipeline.hpp"

namespace puzzlemill::engine {

/// Some jobs of one input, which a JobLoader has yet to read.
struct JobItems : pipeline::Items {
  enum class Form : std::uint8_t {
    kJson,      ///< In `batch`.
    kBareGrid,  ///< In `batch`: one JSON array of rows.
    kText,      ///< In `text`. How many puzzles it has is not known until it is imported.
    kPuzzles,   ///< In `puzzles`.
    kRows,      ///< In `rows`, from `first_row`.
  };

  [[nodiscard]] std::size_t size() const override {
    return form == Form::kRows ? rows->bytes() / rows->size() * count
                               : batch.text.size() + text.size();
  }
  [[nodiscard]] std::size_t memory() const override {
    constexpr std::size_t kUsualPuzzle = 2048;
    return batch.text.capacity() + text.capacity() + kUsualPuzzle * puzzles.capacity();
  }

  /// Appends a JSON job or a row as it came, but on one line. A job that was too long to hold is
  /// empty.
  void append_line_of(std::size_t index, std::string& lines) const;

  Form form = Form::kJson;
  jobs::Origin origin;
  bool is_named_by_file = false;  ///< If so, a job without an id gets its file's name.
  json::Batch batch;
  /// For each record that stands for a puzzle which could not be found, why. It may be empty.
  std::vector<Problem> refusals;
  std::string text;
  importers::Markup markup = importers::Markup::kNone;
  std::vector<importers::Puzzle> puzzles;
  std::shared_ptr<const formats::Rows> rows;
  std::size_t first_row = 0;
};

/// The jobs of some inputs, one input after another.
class JobFeed final : public pipeline::Feed {
 public:
  explicit JobFeed(std::span<const Input> inputs);

  [[nodiscard]] std::unique_ptr<pipeline::Items> make_items() const override {
    return std::make_unique<JobItems>();
  }
  bool next(pipeline::Items& items, std::size_t most) override;
  void stop() override { stop_ = true; }

 private:
  void open(const Input& input);
  bool take(JobItems& items, std::size_t most);
  bool take_or_refuse(const Input& input, JobItems& items, std::size_t most);

  std::span<const Input> inputs_;
  bool has_several_;
  std::uint64_t given_ = 0;
  std::atomic<bool> stop_ = false;
  // Bytes as stored, for the share that is done.
  std::optional<std::uint64_t> total_ = 0;
  std::uint64_t of_earlier_inputs_ = 0;
  std::uint64_t of_this_input_ = 0;

  // The input in hand has one of these until it is used up.
  bool is_open_ = false;
  std::optional<json::JobSplitter> splitter_;
  std::optional<importers::PuzzleFile> whole_file_;
};

}  // namespace puzzlemill::engine
