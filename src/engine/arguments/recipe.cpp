#include "engine/arguments/recipe.hpp"

#include <algorithm>
#include <filesystem>

#include "base/usage_error.hpp"
#include "engine/arguments/jobs.hpp"
#include "importers/outlines.hpp"
#include "io/decode.hpp"
#include "io/error.hpp"
#include "jobs/kinds.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::engine {
namespace {

using text::Arguments;
using wordsearch::generator::kMostWords;
using wordsearch::generator::Outline;

std::string text_of(const Arguments& arguments, std::string_view flag) {
  std::string typed = arguments.text(flag);
  if (!text::is_valid_utf8(typed)) throw UsageError("{} is not UTF-8", flag);
  return typed;
}

importers::SharedOutline outline_in_file(const std::string& path) {
  constexpr std::size_t kMostBytes = 100'000'000;
  std::string bytes;
  if (io::read_up_to(*io::open_file(path), kMostBytes, bytes))
    throw io::Error(path, "it is longer than 100 MB");
  importers::SharedOutline outline;
  Problem problem;
  if (importers::is_png(bytes)) {
    problem = importers::read_png_outline(bytes, outline);
  } else {
    const std::string rows =
        io::as_text(io::read_all(*io::decoded(io::open_bytes(bytes), path))).text;
    problem = rows.find('\0') == kNowhere
                  ? importers::read_outline(rows + '\n', outline)
                  : bad_field("a shape is a PNG or a text, and this is neither");
  }
  if (problem) throw io::Error(path, problem.cause());
  return outline;
}

/// A name beats a file of that name.
importers::SharedOutline read_shape(const Arguments& arguments) {
  const std::string typed = arguments.text("--shape");
  if (auto named = Outline::named(ascii_lower_case(typed))) return named;
  if (std::error_code unused; std::filesystem::exists(typed, unused)) return outline_in_file(typed);
  if (typed.find('#') == kNowhere) {
    throw UsageError("--shape takes a text file, a PNG or one of {}, not {}{}",
                     join(Outline::names(), ", "), text::quoted(typed),
                     suggestion(typed, Outline::names()));
  }
  importers::SharedOutline outline;
  if (const Problem problem = importers::read_outline(text_of(arguments, "--shape"), outline))
    throw UsageError("--shape: {}", problem.cause());
  return outline;
}

/// The flags that the two commands share.
void read_recipe(const Arguments& arguments, const Notify& notify, Recipe& recipe) {
  if (arguments.has("--size")) {
    if (const Problem problem = importers::read_size(text_of(arguments, "--size"), recipe.size))
      throw UsageError("--{}", problem.cause());
  }
  if (arguments.has("--shape")) recipe.outline = read_shape(arguments);
  if (arguments.has("--level")) {
    recipe.level = static_cast<wordsearch::generator::Level>(
        text::index_among(kLevelNames, arguments.text("--level"), "--level"));
  }
  if (arguments.has("--directions"))
    recipe.directions = formats::read_directions(arguments.text("--directions"), "--directions");
  if (arguments.has("--title")) recipe.title = text_of(arguments, "--title");
  const std::string secret_words = text_of(arguments, "--secret-words");
  for (const std::string_view word : split(secret_words, ',')) {
    if (!text::trim(word).empty()) recipe.secret_words.emplace_back(text::trim(word));
  }
  recipe.decoys = arguments.number("--decoys", 0, kMostWords).value_or(0);
  recipe.message = text_of(arguments, "--message");
  recipe.exact_message = arguments.has("--exact-message");
  recipe.alphabet = text_of(arguments, "--alphabet");
  recipe.language = text_of(arguments, "--language");
  if (arguments.has("--language") && !text::Language::is_short_tag(recipe.language)) {
    throw UsageError("--language takes a tag such as de or pt-BR, not {}",
                     text::quoted(recipe.language));
  }
  recipe.lower_case = arguments.has("--lower-case");
  recipe.ignore_accents = arguments.has("--ignore-accents");
  if (arguments.has("--avoid")) {
    recipe.avoided_in_all = std::make_shared<wordsearch::generator::Texts>(
        read_list_of(arguments, "--avoid", notify).words());
  }
}

void read_pool(const Arguments& arguments, const Notify& notify, Recipe& recipe) {
  const bool has_clues = arguments.has("--clues");
  if (arguments.has("--words")) {
    // The clues are then not left out, as a notice would say.
    importers::WordList list =
        read_list_of(arguments, "--words", has_clues ? [](std::string_view) {} : notify);
    if (has_clues) recipe.clues = std::move(list.entries.clues);
    recipe.pool = std::move(list).words();
  }
  if (has_clues && recipe.clues.empty())
    throw UsageError("--clues needs a file of --words that has a clue beside each word");
}

/// Such a field would be there twice, or would change how `run` solves the puzzle.
void check_kept_names(const json::FieldSettings& fields) {
  const std::vector<std::string_view> own = jobs::tables_of(jobs::kind_named("wordsearch")).names();
  for (const json::FieldMapping& kept : fields.kept) {
    if (std::ranges::count(own, kept.name) == 0) continue;
    throw UsageError(
        "a word search has its own {0}; give the field another name, as in --keep my_{0}={1}",
        kept.name, text::printable(join(kept.path, ".")));
  }
}

}  // namespace

std::span<const std::string_view> shape_names() { return Outline::names(); }

Generation read_generation(const Arguments& arguments, std::string_view kind, const Series& series,
                           const Notify& notify) {
  const auto mix = static_cast<Mix>(text::index_among(kMixNames, kind, "generate's kind"));
  for (const char* flag :
       {"--size", "--word-count", "--directions", "--message", "--avoid", "--answers", "--shape",
        "--level", "--title", "--secret-words", "--decoys", "--exact-message", "--alphabet",
        "--language", "--lower-case", "--ignore-accents", "--avoid-rude", "--clues"}) {
    if (mix == Mix::kHangman && arguments.has(flag))
      throw UsageError("{} applies only to word searches", flag);
  }
  if (arguments.has("--exact-message") && arguments.has("--word-count"))
    throw UsageError("--exact-message takes as many words as it needs, so leave out --word-count");
  Recipe recipe;
  read_recipe(arguments, notify, recipe);
  recipe.word_count = arguments.number("--word-count", 1, kMostWords).value_or(recipe.word_count);
  recipe.avoids_rude_words = arguments.has("--avoid-rude");
  read_pool(arguments, notify, recipe);
  return {mix, std::move(recipe), series, arguments.has("--answers")};
}

ListSettings read_list_settings(const Arguments& arguments, std::uint64_t seed,
                                const Notify& notify) {
  constexpr std::uint64_t kMostCopies = 100'000'000;
  ListSettings settings;
  settings.defaults.seed = seed;
  read_recipe(arguments, notify, settings.defaults.recipe);
  settings.copies = arguments.number("--copies", 1, kMostCopies).value_or(1);
  if (arguments.has("--lists")) {
    settings.lists_in = static_cast<importers::ListsIn>(
        text::index_among(kListsInNames, arguments.text("--lists"), "--lists"));
  }
  settings.fields = read_field_settings(arguments);
  const std::vector<std::string_view> names = importers::list_field_names();
  for (const json::FieldMapping& mapping : settings.fields.mappings) {
    if (std::ranges::count(names, mapping.name) > 0) continue;
    notify(fmt::format("--field has no effect, since a list has no field {}{}",
                       text::quoted(mapping.name), suggestion(mapping.name, names)));
  }
  check_kept_names(settings.fields);
  return settings;
}

}  // namespace puzzlemill::engine
