#include "formats/arrow/write_results.hpp"

#include "base/bytes16.hpp"
#include "base/overloaded.hpp"
#include "base/pen.hpp"
#include "hangman/art.hpp"

namespace puzzlemill::arrow {
namespace {

namespace field = jobs::field;
using wordsearch::Entry;
using wordsearch::Match;
using wordsearch::Measures;
using wordsearch::Solution;
using wordsearch::Square;
using Counts = decltype(Measures::by_direction);

/// Among the parts of a match.
constexpr std::size_t kPathColumn = 3;

Field place_type(std::string name) { return {std::move(name), "+w:2", {Field("item", "i")}}; }

Field measure_type(std::string_view name, std::uint64_t /*number*/) {
  return Field::number(std::string(name));
}
Field measure_type(std::string_view name, const Counts& /*counts*/) {
  return Field::list_of(std::string(name), Field::number(""));
}
Field measure_type(std::string_view name, wordsearch::Fingerprint /*print*/) {
  return Field::text(std::string(name));
}

void add_measure(std::uint64_t number, Column& column) { column.add_number(number); }
void add_measure(const Counts& counts, Column& column) {
  for (const std::uint64_t count : counts) column[0].add_number(count);
  column.end_list();
}
void add_measure(wordsearch::Fingerprint fingerprint, Column& column) {
  const auto digits = fingerprint.hex();
  column.add_text({digits.data(), digits.size()});
}

template <class Value>
void put(Value value, char*& at) {
  std::memcpy(at, &value, sizeof value);
  at += sizeof value;
}

char* add_places(std::size_t count, Column& places) {
  places.end_rows(count);
  return places[0].add_numbers<std::int32_t>(2 * count);
}

/// A row and a column as Arrow has them, so that one addition moves both.
constexpr std::int64_t packed(Square at) { return at.row + (std::int64_t{at.col} << 32); }

/// What the writer needs of a direction, in one load.
struct Heading {
  std::int64_t step;
  Piece<3> name;
};

constexpr auto kHeadings = [] {
  std::array<Heading, wordsearch::kDirections.size()> headings{};
  for (const wordsearch::Direction direction : wordsearch::kDirections)
    headings[direction] = {packed(Square().moved(direction)),
                           Piece<3>(wordsearch::kDirectionNames[direction])};
  return headings;
}();

/// The places of the cells of a small grid.
constexpr auto kSmallPlaces = [] {
  constexpr auto kShape = wordsearch::Shape::of(1, 1);
  std::array<std::int64_t, kShape.stride * kShape.stride> places{};
  for (std::uint32_t cell = 0; cell < places.size(); ++cell)
    places[cell] = packed(kShape.square(cell));
  return places;
}();

/// `start_of` gives a match's first place, and `span_of` what to add for its last. It takes copies,
/// since a store of bytes could alias anything else.
template <class StartOf, class SpanOf>
[[gnu::noinline]] void add_matches(const std::span<const Match> all, const std::int64_t origin,
                                   const StartOf start_of, const SpanOf span_of, Column& matches) {
  matches.end_rows(all.size());
  char* starts = add_places(all.size(), matches[0]);
  char* ends = add_places(all.size(), matches[1]);
  char* name_ends = matches[2].add_ends(all.size());
  Buffer& names = matches[2].text();
  names.room(2 * all.size());
  char* const letters = names.data();
  std::size_t size = names.size();
#pragma GCC unroll 2
  for (const Match match : all) {
    const Piece<3> name = kHeadings[match.direction()].name;
    const std::int64_t start = origin + start_of(match);
    const std::int64_t end = start + span_of(match);
    std::memcpy(letters + size, &name, sizeof name);
    size += name.size;
    put(start, starts);
    put(end, ends);
    put(static_cast<std::int32_t>(size), name_ends);
  }
  names.commit(letters + size);
  prefetch_after<1>(letters + size);
}

void add_matches(const Solution& solution, const wordsearch::Options& options, Column& matches) {
  const auto base = static_cast<int>(options.base);
  const auto add = [&](auto start_of, auto span_of) {
    add_matches(solution.matches, packed({base, base}), start_of, span_of, matches);
  };
  const auto anywhere = [shape = solution.shape](Match match) {
    return packed(shape.square(match.start()));
  };
  const auto straight = [](Match match) {
    return kHeadings[match.direction()].step * (match.length - 1);
  };
  if (solution.is_bent) {
    // The writer's matches are copies, which do not know their paths.
    const Match* own = solution.matches.data();
    add(anywhere, [&](Match match) { return packed(solution.end_of(*own++)) - anywhere(match); });
  } else if (options.wrap) {
    add(anywhere, [&](Match match) { return packed(solution.end_of(match)) - anywhere(match); });
  } else if (solution.shape.stride == wordsearch::Shape::kSmallSide && solution.shape.is_small()) {
    add([](Match match) { return kSmallPlaces[match.start()]; }, straight);
  } else {
    add(anywhere, straight);
  }
}

[[gnu::noinline]] void add_paths(const Solution& solution, int base, Column& paths) {
  for (const Match& match : solution.matches) {
    if (!solution.is_bent) {
      paths.add_null();
      continue;
    }
    char* places = add_places(match.length, paths[0]);
    for (const std::uint32_t cell : solution.path_of(match))
      put(packed(solution.shape.square(cell)) + packed({base, base}), places);
    paths.end_list();
  }
}

void add_match_lists(const Solution& solution, const wordsearch::Options& options, Column& lists) {
  // The matches lie in the order of their entries.
  char* ends = lists.add_ends(solution.entries.size());
  std::size_t end = lists[0].size();
#pragma GCC unroll 4
  for (const Entry& entry : solution.entries)
    put(static_cast<std::int32_t>(end += entry.count), ends);
  add_matches(solution, options, lists[0]);
  if (lists[0].children().size() > kPathColumn)
    add_paths(solution, static_cast<int>(options.base), lists[0][kPathColumn]);
}

void add_spellings(const Solution& solution, Column& words) {
  const std::span<const Entry> entries = solution.entries;
  const PaddedText* const texts = solution.spellings.texts.data();
  std::size_t bytes = PaddedText::kSlack * entries.size();
  if (!solution.spellings.are_plain) {
    for (const Entry& entry : entries) bytes += texts[entry.word].size();
  }
  char* ends = words.add_ends(entries.size());
  words.text().room(bytes);
  char* const letters = words.text().data();
  std::size_t size = words.text().size();
#pragma GCC unroll 2
  for (const Entry& entry : entries) {
    constexpr std::size_t kShortWord = 16;
    const PaddedText text = texts[entry.word];
    std::memcpy(letters + size, text.data(), kShortWord);
    if (text.size() > kShortWord) [[unlikely]] {
      std::memcpy(letters + size, text.data(), text.size());
    }
    put(static_cast<std::int32_t>(size += text.size()), ends);
  }
  words.text().commit(letters + size);
  prefetch_after(letters + size);
}

void add_entries(field::Entries given, Column& column) {
  const Solution& solution = *given.solution;
  Column& entries = column[0];
  add_spellings(solution, entries[0]);
  for (Column& part : entries.children().subspan(1)) {
    if (part.is_list() && !solution.is_counted) {
      add_match_lists(solution, given.request->options, part);
      continue;
    }
    const bool has_counts = !part.is_list() && solution.is_counted;
    for (const Entry& entry : solution.entries)
      has_counts ? part.add_number(entry.count) : part.add_null();
  }
  entries.end_rows(solution.entries.size());
  column.end_list();
}

[[gnu::noinline]] void add_labels(std::span<const story::Label> labels, Column& column) {
  Column& items = column[0];
  for (const story::Label& label : labels) {
    items[0].add_padded_text(label.rule);
    items[1].add_number(std::uint64_t{label.start});
    items[2].add_number(std::uint64_t{label.end});
  }
  items.end_rows(labels.size());
  column.end_list();
}

[[gnu::noinline]] void add_claims(std::span<const wordsearch::GradedClaim> claims, Column& column) {
  Column& items = column[0];
  for (const auto& [word, start, end, verdict] : claims) {
    items[0].add_padded_text(word);
    store(add_places(1, items[1]), start);
    store(add_places(1, items[2]), end);
    items[3].add_text(name_of(verdict));
  }
  items.end_rows(claims.size());
  column.end_list();
}

void add_puzzle(const wordsearch::generator::Puzzle& puzzle, Column& job) {
  Column& grid = job[job.type().child_named("grid")];
  for (Square at; at.row < puzzle.frame.rows; ++at.row) {
    std::string row;
    const bool has_cells = grid[0].type().kind == Kind::kList;
    for (at.col = 0; at.col < puzzle.frame.cols; ++at.col)
      has_cells ? grid[0][0].add_text(puzzle.cell(at)) : void(row += puzzle.cell(at));
    has_cells ? grid[0].end_list() : grid[0].add_text(row);
  }
  grid.end_list();
  const auto column_named = [&](std::string_view name) {
    const std::size_t place = job.type().child_named(name);
    return place < job.type().children.size() ? &job[place] : nullptr;
  };
  const auto add_list = [&](std::string_view name, const auto& words, auto text_of) {
    Column* const list = column_named(name);
    if (list == nullptr) return;
    for (const auto& word : words) (*list)[0].add_text(text_of(word));
    list->end_list();
  };
  const wordsearch::generator::Recipe& recipe = *puzzle.recipe;
  const auto spelling_of = [](const auto& word) { return word.spelling; };
  add_list("words", puzzle.words, spelling_of);
  add_list("clues", puzzle.words, [&](const auto& word) { return recipe.clues[word.entry]; });
  add_list("secret_words", puzzle.secret_words, spelling_of);
  if (recipe.title) column_named("title")->add_text(*recipe.title);
  if (!recipe.message.empty()) column_named("leftover")->add_number(true);
  if (!recipe.language.empty()) column_named("language")->add_text(recipe.language);
  if (recipe.ignore_accents) column_named("ignore_accents")->add_number(true);
  const std::size_t answers = job.type().child_named("answers");
  if (answers == job.type().children.size()) return;
  Column& answer = job[answers][0];
  for (const auto& word : puzzle.words) {
    answer[0].add_text(word.spelling);
    std::memcpy(add_places(1, answer[1]), &word.start, sizeof word.start);
    std::memcpy(add_places(1, answer[2]), &word.end, sizeof word.end);
    answer.end_rows();
  }
  job[answers].end_list();
}

}  // namespace

Field type_of(const jobs::ResultField& field, EntryForms forms) {
  const std::string name(field.name.view());
  return std::visit(
      Overloaded{
          [&](const std::uint64_t*) { return Field::number(name); },
          [&](const PaddedText*) { return Field::text(name); },
          [&](field::Choice) { return Field::text(name); },
          [&](field::Art) { return Field::text(name); },
          [&](const std::span<const std::string_view>*) {
            return Field::list_of(name, Field::text(""));
          },
          [&](field::Booleans) {
            return Field::list_of(name, {"", "b"});
          },
          [&](field::Entries) {
            Field match("", "+s", {place_type("start"), place_type("end"), Field::text("dir")});
            if (forms.cells) match.children.push_back(Field::list_of("cells", place_type("")));
            Field entry("", "+s", {Field::text("word")});
            if (forms.matches) entry.children.push_back(Field::list_of("matches", match));
            if (forms.count) entry.children.push_back(Field::number("count"));
            return Field::list_of(name, entry);
          },
          [&](const std::span<const story::Label>*) {
            return Field::list_of(
                name,
                {"", "+s", {Field::text("rule"), Field::number("start"), Field::number("end")}});
          },
          [&](const std::span<const wordsearch::GradedClaim>*) {
            return Field::list_of(name, {"",
                                         "+s",
                                         {Field::text("word"), place_type("start"),
                                          place_type("end"), Field::text("verdict")}});
          },
          [&](const Share*) { return Field(name, "g"); },
          [&](const Measures*) {
            Field measures(name, "+s");
            for_each_measure(Measures(), [&](std::string_view part, const auto& value) {
              measures.children.push_back(measure_type(part, value));
            });
            return measures;
          }},
      field.value);
}

bool takes(const Column& column, const jobs::ResultValue& value) {
  const auto* entries = std::get_if<field::Entries>(&value);
  if (entries == nullptr) return true;
  const auto parts = column.children()[0].children();
  if (entries->solution->is_counted) return !parts.back().is_list();
  return parts[1].is_list() &&
         (!entries->solution->is_bent || parts[1].children()[0].children().size() > kPathColumn);
}

void add_result(const jobs::ResultValue& value, Column& column) {
  std::visit(
      Overloaded{[&](const std::uint64_t* number) { column.add_number(*number); },
                 [&](const PaddedText* text) { column.add_padded_text(*text); },
                 [&](field::Choice choice) { column.add_text(choice.names[*choice.index]); },
                 [&](field::Art art) {
                   hangman::append_art(*art.game, column.text());
                   column.add_text({});
                 },
                 [&](const std::span<const std::string_view>* texts) {
                   for (const std::string_view text : *texts) column[0].add_text(text);
                   column.end_list();
                 },
                 [&](field::Booleans list) {
                   for (const std::uint8_t flag : *list.values) column[0].add_number(flag);
                   column.end_list();
                 },
                 [&](field::Entries entries) { add_entries(entries, column); },
                 [&](const std::span<const story::Label>* labels) { add_labels(*labels, column); },
                 [&](const std::span<const wordsearch::GradedClaim>* claims) {
                   add_claims(*claims, column);
                 },
                 [&](const Share* share) { column.add_number(share->value()); },
                 [&](const Measures* measures) {
                   std::size_t part = 0;
                   for_each_measure(*measures, [&](std::string_view, const auto& measure) {
                     add_measure(measure, column[part++]);
                   });
                   column.end_rows();
                 }},
      value);
}

json::Node node_of(const jobs::Id& id) {
  using json::Node;
  return std::visit(
      Overloaded{[](std::monostate) { return Node{.integer = 0, .size = 0, .kind = Node::kNull}; },
                 [](std::int64_t number) {
                   return Node{.integer = number, .size = 0, .kind = Node::kInteger};
                 },
                 [](std::uint64_t number) {
                   return number > INT64_MAX
                              ? Node{.natural = number, .size = 0, .kind = Node::kLargeNatural}
                              : node_of(static_cast<std::int64_t>(number));
                 },
                 [](PaddedText text) {
                   return Node{.text = text.data(),
                               .size = static_cast<std::uint32_t>(text.size()),
                               .kind = Node::kString};
                 }},
      id);
}

Field type_of_changes() {
  return Field::list_of("changes", {"",
                                    "+s",
                                    {Field::list_of("place", Field::number("")),
                                     Field::text("from"), Field::text("to")}});
}

Field type_of_jobs(const jobs::JobRecipe& recipe, bool with_answers) {
  Field job("", "+s", {Field::text("id"), Field::text("type")});
  std::vector<Field>& fields = job.children;
  if (recipe.mix == jobs::Mix::kHangman) {
    fields.insert(fields.end(), {Field::text("word"), Field::text("guesses")});
    return job;
  }
  const Field text = Field::text("");
  const wordsearch::generator::Recipe& given = recipe.given;
  if (given.title) fields.push_back(Field::text("title"));
  const bool has_simple_cells = recipe.word_searches.symbol_table().is_simple();
  fields.push_back(Field::list_of("grid", has_simple_cells ? text : Field::list_of("", text)));
  fields.push_back(Field::list_of("words", text));
  if (!given.clues.empty()) fields.push_back(Field::list_of("clues", text));
  if (!given.secret_words.empty()) fields.push_back(Field::list_of("secret_words", text));
  if (!given.message.empty()) fields.emplace_back("leftover", "b");
  if (!given.language.empty()) fields.push_back(Field::text("language"));
  if (given.ignore_accents) fields.emplace_back("ignore_accents", "b");
  if (with_answers) {
    fields.push_back(Field::list_of(
        "answers", {"", "+s", {Field::text("word"), place_type("start"), place_type("end")}}));
  }
  return job;
}

void add_made_job(const jobs::MadeJob& job, Column& column) {
  column[0].add_text(fmt::format("{}-{}", job.seed, job.index));
  if (const auto* game = std::get_if<jobs::MadeJob::Game>(&job.request)) {
    column[1].add_text("hangman");
    column[2].add_text(game->word);
    column[3].add_text(game->guesses);
  } else {
    column[1].add_text("wordsearch");
    add_puzzle(*std::get<const wordsearch::generator::Puzzle*>(job.request), column);
  }
  column.end_rows();
}

}  // namespace puzzlemill::arrow
