#include "engine/print.hpp"

#include <algorithm>

#include "engine/job_worker.hpp"
#include "formats/json/result_writer.hpp"
#include "jobs/kinds/word_search.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::engine {
namespace {

constexpr jobs::Needs kPrintNeeds = {.word_search = {.cells = true, .places = true},
                                     .captions = true};

class PrintedJobs final : public formats::Writer {
 public:
  explicit PrintedJobs(print::Printer& printer) : printer_(printer) {}

  /// One that failed. It still has its number.
  void add(const jobs::Job& /*job*/) override { add(print::Printed{.has_failed = true}); }
  void add(print::Printed printed) { held_bytes += jobs_.emplace_back(std::move(printed)).bytes(); }

  void before_writing() override {
    for (const print::Printed& printed : std::exchange(jobs_, {})) printer_.add(printed);
    held_bytes = 0;
  }

 private:
  print::Printer& printer_;
  std::vector<print::Printed> jobs_;
};

Problem missing_letter(char32_t letter) {
  Buffer spelled;
  text::append_code_point(letter, spelled);
  return bad_field(
      "no installed font has {} (U+{:04X}); install one that does, such as Noto's for its script",
      text::quoted(spelled.view()), std::uint32_t{letter});
}

class PrintWorker final : public JobWorker {
 public:
  PrintWorker(const Settings& settings, const PrintOptions& options, const print::Printer& printer)
      : JobWorker(settings, kPrintNeeds, {}),
        options_(options),
        printer_(printer),
        painter_(drawing::make_painter(options.font)) {}

 private:
  void answer(jobs::Job& job, const JobItems& /*items*/, std::size_t /*index*/,
              formats::Writer& writer, Tally& tally) override {
    if (job.problem) name_earlier_error(job);
    compute_uncounted(job, kPrintNeeds, tally);
    print::Printed printed;
    if (!job.problem) job.problem = draw(job, printed);
    job.problem ? writer.add(job) : static_cast<PrintedJobs&>(writer).add(std::move(printed));
  }

  /// In a pipe from `make`, a list that failed there has no grid.
  void name_earlier_error(jobs::Job& job) const {
    const auto error = loader().members() ? loader().members()->member("error") : std::nullopt;
    if (error && error->is_string() && !error->string().empty())
      job.problem = bad_field("there is no puzzle here, only an earlier error: {}",
                              text::printable(error->string()));
  }

  Problem draw(const jobs::Job& job, print::Printed& printed) {
    if (options_.folder) {
      Buffer result;
      results_.write(job, result);
      printed.result = result.view();
    }
    std::size_t secret_count = 0;
    if (auto* puzzle = dynamic_cast<jobs::WordSearchHandler*>(job.handler)) {
      if (auto problem = check(*puzzle, *job.captions)) return problem;
      if (auto problem = add_secret_words(*puzzle, *job.captions, secret_count)) return problem;
    }
    if (auto problem = drawing::subject_of(job, secret_count, subject_)) return problem;
    drawing::keep_only_answers(job, subject_);
    painter_->use_language(subject_.language);
    Problem problem = printer_.draw(subject_, *painter_, printed);
    const auto letter = painter_->take_missing_letter();
    return letter ? missing_letter(*letter) : std::move(problem);
  }

  [[nodiscard]] Problem check(const jobs::WordSearchHandler& puzzle,
                              const jobs::Captions& captions) const {
    constexpr std::size_t kMostCells = 1'000'000;
    const wordsearch::Shape& grid = puzzle.result.shape;
    if (static_cast<std::size_t>(grid.rows) * grid.cols > kMostCells)
      return too_large("a grid to print may have at most {} cells", kMostCells);
    if (options_.list != drawing::ListKind::kClues) return {};
    const std::size_t words = puzzle.result.entries.size();
    if (captions.clues.size() == words && puzzle.request.has_words) return {};
    return bad_field("--list clues needs a clue for each word, and the job has {} and {}",
                     counted(words, "word"), counted(captions.clues.size(), "clue"));
  }

  /// Solves the puzzle again, so that its key has them too.
  static Problem add_secret_words(jobs::WordSearchHandler& puzzle, const jobs::Captions& captions,
                                  std::size_t& count) {
    if (captions.secret_words.empty() || !puzzle.request.has_words) return {};
    count = captions.secret_words.size();
    std::ranges::copy(captions.secret_words, std::back_inserter(puzzle.request.words));
    return puzzle.solve(kPrintNeeds.word_search);
  }

  const PrintOptions& options_;
  const print::Printer& printer_;
  std::unique_ptr<drawing::Painter> painter_;
  json::ResultWriter results_;
  drawing::Subject subject_;
};

}  // namespace

void print_jobs(std::span<const Input> inputs, const Settings& settings,
                const PrintOptions& options, const Target& target, const Notify& notify) {
  const auto printer = options.format == PrintOptions::kPdf
                           ? print::open_book(options, target.sink)
                           : print::open_pictures(options, target.sink);
  std::string notice;
  Plan plan = target.plan;
  plan.chunks.most_items = 16;  // Each takes milliseconds.
  JobFeed feed(inputs);
  pipeline::run(
      feed,
      {.make_worker = [&] { return std::make_unique<PrintWorker>(settings, options, *printer); },
       .make_part = [&] { return std::make_unique<PrintedJobs>(*printer); },
       .finish = [&] { notice = printer->finish(); }},
      target.sink, plan, target.tally);
  if (!notice.empty()) notify(notice);
  if (target.tally.failed == target.tally.jobs)
    notify("there was nothing to print; a list of words must first go through make");
  if (target.tally.puzzles_with_missing > 0 && !settings.failing_flaws[jobs::kMissing]) {
    notify(fmt::format("a listed word is not in the grid of {}; --fail-on missing leaves those out",
                       counted(target.tally.puzzles_with_missing, "puzzle")));
  }
}

}  // namespace puzzlemill::engine
