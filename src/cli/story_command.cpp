#include "cli/console.hpp"
#include "cli/job_options.hpp"
#include "cli/output.hpp"
#include "cli/series.hpp"
#include "engine/arguments/story.hpp"
#include "text/printable.hpp"

namespace puzzlemill::cli {
namespace {

constexpr std::string_view kSplitMark = "{split}";

/// Empty unless each split gets a file.
std::vector<std::string> paths_of_splits(const Arguments& arguments,
                                         std::span<const std::string> splits) {
  const std::string pattern = arguments.text("--output");
  if (pattern.find(kSplitMark) == std::string::npos) return {};
  if (splits.empty()) say("without --split, {split} stays in the file's name");
  std::vector<std::string> paths(splits.size(), pattern);
  for (std::size_t at = 0; at < splits.size(); ++at) {
    for (std::size_t mark = 0; (mark = paths[at].find(kSplitMark)) != std::string::npos;)
      paths[at].replace(mark, kSplitMark.size(), splits[at]);
  }
  return paths;
}

void tell_of_empty_splits(const engine::Tally& tally, std::span<const std::string> splits) {
  std::vector<std::string_view> empty;
  for (std::size_t at = 0; at < splits.size(); ++at) {
    if (at >= tally.texts.size() || tally.texts[at].stories == 0) empty.push_back(splits[at]);
  }
  if (!empty.empty()) say("no story went to " + text::quoted_few(empty));
}

int print_possibilities(const Arguments& arguments) {
  const std::string line = engine::read_possibilities(arguments, say).text() + '\n';
  if (arguments.has("--output")) throw UsageError("--possibilities prints, and takes no --output");
  print(line);
  return kSucceeded;
}

int run_story(const Arguments& arguments) {
  if (arguments.has("--possibilities")) return print_possibilities(arguments);
  const bool as_text = arguments.choice("--format", {"text", "ndjson"}) == "text";
  const auto corpus = engine::read_corpus(arguments, say);
  const std::span<const std::string> splits = corpus->splits();
  const std::vector<std::string> paths = paths_of_splits(arguments, splits);
  if (as_text && arguments.has("--label"))
    throw UsageError("text has no place for labels; add --format ndjson");
  if (as_text && !splits.empty() && paths.empty()) {
    throw UsageError(
        "text has no place for a story's split; add --format ndjson, or give each a "
        "file with -o 'stories-{}.txt'",
        kSplitMark);
  }

  const auto& wishes = corpus->options().wishes;
  const Series series({corpus->options().seed, wishes.start, wishes.count.value_or(0)}, arguments);
  const Advice start_again = [seed = series.seed](std::optional<std::uint64_t>) {
    return fmt::format("with --seed {}, the same command writes the same stories again", seed);
  };
  const bool can_go_on = !wishes.is_unique && !wishes.bytes && paths.empty();
  Output output(arguments, {}, can_go_on ? series.advice() : start_again, paths);
  output.describe_with(
      [&](const engine::Tally& tally) { return engine::corpus_statistics(tally, splits); });
  series.announce();
  if (!paths.empty()) corpus->use_files(output.sinks());
  corpus->write(as_text, output.target());
  const int status = output.finish();
  if (!paths.empty()) tell_of_empty_splits(output.tally(), splits);
  corpus->check_is_whole();
  return status;
}

Options story_options() {
  const Options source = {
      {"--grammar", 0, "FILE",
       "A Tracery grammar, or one of " + join(engine::built_in_grammar_names(), ", ")},
      {"--theme", 0, "FILE", "Word lists and sentence templates, as JSON"}};
  const Options corpus = {
      {"--unique", 0, "", "Pass over a story whose text an earlier index had"},
      {"--split", 0, "SHARES",
       "Deal the stories out by their texts, as in train=0.9,test=0.1;\n"
       "with {split} in the name after -o, each split gets a file"},
      {"--hold-out", 0, "RULE",
       "Deal them out by this rule's texts, or by thing, part or property"},
      {"--max-bytes", 0, "N", "Stop before the texts would pass N bytes"},
      {"--stats", 0, "", "End with the stories, bytes and words of each split"},
      {"--possibilities", 0, "", "Only print how many ways there are to make a story"}};
  return all_of({series_options(), titled("Stories", source), options_of_kind("story"),
                 titled("Corpora", corpus), output_options(),
                 titled(kOutput, {{"--format", 0, "text|ndjson",
                                   "Plain stories (default), or results as from run"}})});
}

}  // namespace

Command story_command() {
  return {"story",
          "Write \"That's not my ...\" stories, or those of a Tracery grammar",
          "",
          0,
          0,
          story_options(),
          "  puzzlemill story\n"
          "  puzzlemill story -n 1000000 --seed 7 --agree --format ndjson -o corpus.ndjson\n"
          "  puzzlemill story --grammar bedtime\n"
          "  puzzlemill story --grammar mine.json -n 10000 --unique --split train=0.9,test=0.1 \\\n"
          "      -o '{split}.ndjson'",
          run_story};
}

}  // namespace puzzlemill::cli
