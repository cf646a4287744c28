#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "engine/arguments/jobs.hpp"
#include "engine/run.hpp"
#include "text/printable.hpp"

namespace puzzlemill::cli {
namespace {

std::vector<engine::Input> inputs_of(const std::vector<std::string>& paths,
                                     const Arguments& arguments) {
  std::vector<engine::Input> inputs = job_files(paths);
  if (arguments.has("--shard")) return {engine::read_shard(arguments, paths)};
  return inputs;
}

/// The kind of output, if it is one that cannot be resumed.
std::string unresumable(const std::string& path, const engine::Format& format) {
  std::error_code unused;
  const auto status = std::filesystem::status(path, unused);
  if (io::descriptor_named(path)) return "standard output";
  if (exists(status) && !is_regular_file(status)) return "a pipe or a device";
  if (io::compression_for(path) != io::Compression::kNone) return "compressed output";
  return format.name == "ndjson" ? "" : fmt::format("--format {}", format.name);
}

engine::Tally resume(const std::string& path, engine::JobRun& run, Output& output) {
  engine::Resumption found = run.resume_after(path, output.sink(), output.plan());
  if (output.plan().fails_fast && found.kept.failed > 0 && !found.ends_at_first_failure) {
    throw UsageError("cannot resume with --fail-fast, since {} goes on after a failed job",
                     text::quoted(path));
  }
  if (output.plan().rejects != nullptr) found.rejects.copy_to(*output.plan().rejects);
  output.sink().cut_to(found.kept_bytes);
  output.sink().write(found.mended);
  if (found.kept.jobs > 0)
    say(fmt::format("resuming after {}", counted(found.kept.jobs, "result")));
  return found.kept;
}

int run_jobs(const Arguments& arguments) {
  const engine::Format& format = read_format(arguments, "ndjson");
  std::vector<std::string> paths = arguments.operands;
  if (paths.empty()) paths.emplace_back("-");
  const auto inputs = inputs_of(paths, arguments);
  const engine::Settings settings = read_settings(arguments);
  engine::check_format(format, settings);

  const std::string target = arguments.text("--output", "-");
  const std::string obstacle = unresumable(target, format);
  const std::string advice =
      obstacle.empty()
          ? "to go on, run the same command with --resume"
          : fmt::format("{} cannot be resumed; --resume needs NDJSON in a plain -o FILE", obstacle);
  if (arguments.has("--resume") && !obstacle.empty()) throw UsageError("{}", advice);
  Output output(arguments, paths, [&](auto) -> const std::string& { return advice; });
  if (paths[0] == "-" && isatty(STDIN_FILENO) != 0) {
    say(R"(reading jobs from the terminal; type one a line, such as {"word":"BOAT"}, or Ctrl-D to end)");
  }
  engine::JobRun run(inputs, settings);
  const engine::Tally kept =
      arguments.has("--resume") ? resume(target, run, output) : engine::Tally();
  if (obstacle.empty()) run.keep_checkpoints(output.sink(), kept);
  if (!output.plan().fails_fast || kept.failed == 0) run.write(format, output.target());
  return output.finish(kept);
}

Options run_options() {
  const Options long_runs = {
      {"--resume", 0, "", "Keep the results that -o FILE has, and answer the rest"},
      {"--shard", 0, "I/N", "Answer only the lines that start in part I of N, from 1"}};
  Options of_kinds = options_of_kind();
  std::ranges::find(of_kinds, "--ignore-accents", &Option::name)->help +=
      "; for hangman, give --type too";
  return all_of({titled(kInput, {{"--type", 0, "NAME", "The type of the jobs that have none", false,
                                  engine::type_names()}}),
                 output_options(),
                 {format_option("ndjson")},
                 titled(kChecking, {{"--strict", 0, "", "Fail a job that has an unknown field"}}),
                 rejects_option(),
                 reading_options(),
                 result_options(),
                 of_kinds,
                 titled(kRunning, long_runs)});
}

}  // namespace

Command run_command() {
  return {"run",
          "Answer JSON jobs, one result for each, in order",
          "[FILE...]",
          0,
          kAnyNumber,
          run_options(),
          "  puzzlemill run jobs.ndjson -o results.ndjson\n"
          R"(  echo '{"grid":["CAT","AXO","TOP"],"words":["cat"]}' | puzzlemill run --format text)"
          "\n  puzzlemill run bank.json.gz --field grid=data.cells --keep theme --stats\n"
          "  puzzlemill run grids.ndjson --dictionary /usr/share/dict/words --min-length 5",
          run_jobs};
}

}  // namespace puzzlemill::cli
