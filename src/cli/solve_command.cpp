#include <unistd.h>

#include <algorithm>

#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "cli/puzzle_file.hpp"
#include "jobs/answerer.hpp"
#include "json/write.hpp"
#include "pipeline/pipeline.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"
#include "wordsearch/json.hpp"
#include "wordsearch/picture.hpp"

namespace puzzlemill::cli {
namespace {

namespace layout = wordsearch::layout;

struct Task {
  [[nodiscard]] bool draws() const { return format == "svg" || format == "html"; }

  std::string format;
  std::vector<std::string> files;
  layout::Hints hints;
  jobs::Settings settings;
  std::vector<std::vector<wordsearch::Picture>> pictures;  ///< For each file, filled by its worker.
  bool fails_fast = false;
};

/// Reads and answers one file at a time.
class FileWorker final : public pipeline::Worker {
 public:
  explicit FileWorker(Task& task) : task_(task), settings_(task.settings) {
    if (task.format == "text" || task.format == "ndjson") return;

    settings_.on_solved = [this](const auto& request, const auto& solved) {
      convert(request, solved);
    };
  }

  void work(const pipeline::Items& items, std::size_t index, Buffer& out,
            jobs::Tally& tally) override {
    file_ = items.first + index;
    out_ = &out;
    const std::string name = io::input_name(task_.files[file_]);
    const std::string id = text::is_valid_utf8(name) ? name : text::printable(name);
    const jobs::Origin origin = {name, task_.files.size() > 1, id};
    Buffer& results = settings_.on_solved ? unused_ : out;
    for (const layout::Found& found : read_puzzle_file(task_.files[file_], task_.hints)) {
      job_.clear();
      job_.append(found.job);
      answerer_.answer(job_.view(), found.problem, found.line, origin, results, tally);
      unused_.clear();
      if (task_.fails_fast && tally.failed > 0) return;
    }
  }

 private:
  void convert(const wordsearch::Request& request, const wordsearch::Solver& solved) {
    if (task_.draws())
      return task_.pictures[file_].push_back(wordsearch::draw(answerer_.title(), solved));
    out_->append(R"({"id":)");
    answerer_.write_id(*out_);
    wordsearch::write_job(request, solved.written(), *out_);
    answerer_.write_kept(*out_);
    out_->append("}\n");
  }

  Task& task_;
  jobs::Settings settings_;
  jobs::Answerer answerer_{settings_};
  std::size_t file_ = 0;
  Buffer job_;
  Buffer* out_ = nullptr;
  Buffer unused_;
};

layout::Hints read_hints(const Arguments& arguments) {
  layout::Hints hints;
  for (const std::string& word : arguments.all("--word")) {
    if (!text::is_valid_utf8(word)) throw UsageError("{} is not UTF-8", text::quoted(word));
    for (const std::string_view part : split(word, ',')) {
      if (!text::trim(part).empty() || word.empty()) hints.words.emplace_back(text::trim(part));
    }
  }
  if (arguments.has("--words")) {
    hints.word_file = read_text(arguments.text("--words"));
    if (layout::given_words(hints).empty() &&
        hints.word_file->find_first_of("0123456789") == std::string::npos) {
      throw UsageError("found no words in {}", text::quoted(arguments.text("--words")));
    }
  }
  hints.wrap = arguments.has("--wrap");
  if (arguments.has("--grid-lines")) {
    const std::string range = arguments.text("--grid-lines");
    const auto ends = split(range, '-');
    const std::size_t first = parse_whole_number(ends.front()).value_or(0);
    const std::size_t last = parse_whole_number(ends.back()).value_or(0);
    if (ends.size() > 2 || first == 0 || last < first) {
      throw UsageError("--grid-lines takes FIRST-LAST, such as 3-17, not {}", text::quoted(range));
    }
    hints.grid_lines = {first, last};
  }
  return hints;
}

int run(const Arguments& arguments) {
  std::vector<std::string> paths = arguments.operands;
  if (paths.empty() && isatty(STDIN_FILENO) != 0)
    throw UsageError("solve needs a FILE, a folder, or - for standard input");
  if (paths.empty()) paths.emplace_back("-");
  Task task = {arguments.choice("--format", {"text", "ndjson", "jobs", "svg", "html"}),
               list_files(paths),
               read_hints(arguments),
               read_settings(arguments),
               {}};
  task.pictures.resize(task.files.size());
  if (task.format == "text") task.settings.format = jobs::Format::kText;
  task.hints.has_dictionary = task.settings.dictionary != nullptr;
  if (task.format == "jobs" && !task.settings.dictionary) {
    // A grid without words is still worth converting.
    task.settings.dictionary = std::make_shared<wordsearch::Dictionary>("", 1);
  }
  task.hints.needs_words = !task.settings.dictionary;

  Output output(arguments, task.files, [](auto) {
    return "solve cannot resume; for long work, convert with --format jobs and use run --resume";
  });
  task.fails_fast = output.plan().fails_fast;
  task.settings.colour = output.wants_colour();
  pipeline::NumberFeed feed(0, task.files.size());
  output.run(feed, [&] { return std::make_unique<FileWorker>(task); });
  if (task.draws()) {
    std::vector<wordsearch::Picture> all;
    for (auto& some : task.pictures) std::ranges::move(some, std::back_inserter(all));
    // Workers may have gone past a failure that ended the run.
    all.resize(std::min<std::size_t>(all.size(), output.tally().jobs - output.tally().failed));
    output.sink().write(task.format == "svg" ? wordsearch::svg_document(all)
                                             : wordsearch::html_document(all));
  }
  return output.finish();
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      "Solve word searches in text, CSV or JSON files",
      "FILE...",
      0,
      kAnyNumber,
      all_of(
          {{{"--word", 'w', "WORD",
             "Look for this, or these between commas, and not for the file's own words", true},
            {"--words", 0, "FILE", "Look for the words in this file"},
            {"--grid-lines", 0, "FIRST-LAST", "The lines that hold the grid, if that is in doubt"},
            {"--format", 0, "text|ndjson|jobs|svg|html",
             "For people (default), results, jobs for run, a picture, or pages to print"}},
           output_options(),
           search_options(),
           result_options()}),
      "  puzzlemill solve puzzle.txt\n"
      "  puzzlemill solve grid.csv --words list.txt --format svg -o solved.svg\n"
      "  puzzlemill solve grid.txt -w codegolf\n"
      "  puzzlemill solve puzzles/ --format ndjson --stats",
      run};
}

}  // namespace puzzlemill::cli
