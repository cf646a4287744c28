#include "engine/repair.hpp"

#include <algorithm>

#include "engine/run.hpp"
#include "formats/json/repaired_job.hpp"
#include "formats/json/write_fields.hpp"
#include "formats/table_writer.hpp"
#include "jobs/kinds.hpp"
#include "jobs/kinds/word_search.hpp"

namespace puzzlemill::engine {
namespace {

using jobs::WordSearchHandler;
using GridForm = json::RepairedJobWriter::GridForm;

wordsearch::repair::Secrets secrets_in(const json::JobReader& reader) {
  wordsearch::repair::Secrets secrets;
  if (const auto message = reader.other_member("message"); message && message->is_string())
    secrets.message = message->string();
  if (const auto words = reader.other_member("secret_words"); words && words->is_array()) {
    for (const json::Value word : words->array()) {
      if (word.is_string()) secrets.words.push_back(word.string());
    }
  }
  return secrets;
}

class RepairWorker final : public JobWorker {
 public:
  RepairWorker(const Settings& settings, Records records, bool is_for_a_table)
      : JobWorker(settings, {}, records), is_for_a_table_(is_for_a_table), checker_(settings) {}

 private:
  void answer(jobs::Job& job, const JobItems& items, std::size_t index, formats::Writer& writer,
              Tally& tally) override {
    if (!job.problem) {
      const PaddedText text = text_of(items, index);
      job.kind == word_search_ ? void(job.problem = mend(job, text, writer.bytes, tally))
                               : writer.bytes.print(jobs_.on_one_line(text), '\n');
    }
    if (is_for_a_table_) return add_row(job, static_cast<formats::TableWriter&>(writer));
    if (job.problem) writer.add(job);
  }

  PaddedText text_of(const JobItems& items, std::size_t index) {
    if (items.form != JobItems::Form::kRows)
      return PaddedText::trust(items.batch.text_of(items.batch.records[index]));
    row_.clear();
    json::append_value(*loader().members(), row_);
    return row_.view();
  }

  /// Turns the line that was written into a row. A failed job's row has what the job had.
  void add_row(jobs::Job& job, formats::TableWriter& rows) {
    json::Value mended;
    if (!job.problem) job.problem = parser_.parse(rows.bytes.view(), mended);
    if (!job.problem) job.problem = rows.check(job, mended);
    rows.add(job, job.problem ? loader().members() : mended);
    rows.bytes.clear();
  }

  Problem mend(const jobs::Job& job, PaddedText text, Buffer& out, Tally& tally) {
    auto& puzzle = static_cast<WordSearchHandler&>(*job.handler);
    if (!puzzle.request.has_words) return bad_field("words is missing");
    if (puzzle.request.options.bent) return bad_field("repair cannot mend bent words");
    puzzle.request.options.first_only = false;  // It would hide the repeats.
    if (auto problem = puzzle.compute({.word_search = {.places = true}}, tally)) return problem;
    const json::JobReader& reader = loader().reader();
    if (const auto own = reader.other_member("changes"); own && !own->is_array())
      return bad_field("the job has a field changes of its own, which would be lost");
    if (auto problem = repairer_.repair(puzzle.request, puzzle.result, secrets_in(reader), repair_))
      return problem;
    const std::size_t before = out.size();
    for (const GridForm form : {GridForm::kAsGiven, GridForm::kRows}) {
      jobs_.write({text, loader().reader(), job, puzzle.request}, repair_, form, out);
      if (repair_.changes.empty() && repair_.key.empty()) return {};
      if (reads_back(out.view().substr(before))) {
        ++tally.puzzles_mended;
        tally.cells_changed += repair_.changes.size();
        return {};
      }
      out.truncate(before);
    }
    return Problem(Code::kFlawed, "cannot be mended: the job would not read back as it was mended");
  }

  /// Solves a job as `run` will, and holds it to the grid that was found sound.
  bool reads_back(std::string_view text) {
    jobs::Job& job = checker_.load(text, json::Flaw::kNone);
    Tally unused;
    compute_uncounted(job, {.word_search = {.cells = true}}, unused);
    if (job.problem) return false;
    const auto& puzzle = static_cast<const WordSearchHandler&>(*job.handler);
    const wordsearch::Solution& solution = puzzle.result;
    const wordsearch::repair::Draft& grid = *repair_.grid;
    if (solution.shape != grid.shape() || solution.missing > 0 ||
        (puzzle.request.has_answers && std::ranges::count(solution.verdicts, 0) > 0))
      return false;
    for (wordsearch::Square at; at.row < grid.shape().rows; ++at.row) {
      for (at.col = 0; at.col < grid.shape().cols; ++at.col) {
        const auto& [wanted, symbol] = grid[grid.shape().cell(at)];
        if (solution.cell(at) != (symbol == wordsearch::kHole ? PaddedText() : wanted))
          return false;
      }
    }
    return true;
  }

  bool is_for_a_table_;
  Buffer row_;
  json::Parser parser_;
  std::size_t word_search_ = jobs::kind_named(WordSearchHandler::kName);
  wordsearch::repair::Repairer repairer_;
  wordsearch::repair::Repair repair_;
  json::RepairedJobWriter jobs_;
  JobLoader checker_;
};

}  // namespace

std::unique_ptr<pipeline::Worker> make_repair_worker(const Settings& settings,
                                                     JobWorker::Records records,
                                                     bool is_for_a_table) {
  return std::make_unique<RepairWorker>(settings, records, is_for_a_table);
}

void repair(std::span<const Input> inputs, const Settings& settings, const Target& target) {
  const auto document = format_named("ndjson").open({target.sink});
  const JobWorker::Records records = {.rejects = target.plan.rejects != nullptr};
  JobFeed feed(inputs);
  pipeline::run(feed,
                {.make_worker = [&] { return make_repair_worker(settings, records, false); },
                 .make_part = [&] { return document->make_writer(); }},
                target.sink, target.plan, target.tally);
}

}  // namespace puzzlemill::engine
