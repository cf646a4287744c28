#include "formats/json/write_generated.hpp"

#include "base/pen.hpp"
#include "formats/json/write_fields.hpp"

namespace puzzlemill::json {
namespace {

using jobs::MadeJob;
using wordsearch::Square;
using wordsearch::generator::Puzzle;

void append_simple_grid(const Puzzle& puzzle, Buffer& out) {
  constexpr std::size_t kLongestCell = 4;
  Pen pen(out.room(kLongestCell * static_cast<std::size_t>(puzzle.frame.size()) + 16));
  const auto& table = *puzzle.symbol_table;
  pen.byte('[');
  for (Square at; at.row < puzzle.frame.rows; ++at.row) {
    pen.byte('"');
    for (const auto symbol : puzzle.symbols.subspan(puzzle.frame.cell(at), puzzle.frame.cols)) {
      const std::string_view cell = table.shown(symbol);
      cell.size() == 1 ? pen.byte(cell[0]) : pen.literal(cell);
    }
    pen.literal(R"(",)");
  }
  pen.drop_comma();
  pen.byte(']');
  out.commit(pen.at());
}

void append_cell_rows(const Puzzle& puzzle, Buffer& out) {
  for (Square at; at.row < puzzle.frame.rows; ++at.row) {
    out.append(at.row == 0 ? "[[" : "],[");
    for (at.col = 0; at.col < puzzle.frame.cols; ++at.col)
      out.print(at.col == 0 ? "\"" : ",\"", puzzle.cell(at), '"');
  }
  out.append("]]");
}

void append_words(std::string_view name, std::span<const Puzzle::HiddenWord> words, Buffer& out) {
  out.print(",\"", name, "\":");
  append_array(words, out, [&](const auto& word) { append_string(word.spelling, out); });
}

void append_place(const Puzzle::HiddenWord& word, Buffer& out) {
  out.append(R"({"word":")");
  append_escaped(word.spelling, out);
  Pen pen(out.room(4 * Pen::kLongestNumber + 32));
  const auto square = [&](Square at) {
    pen.number(static_cast<std::uint64_t>(at.row));
    pen.byte(',');
    pen.number(static_cast<std::uint64_t>(at.col));
  };
  pen.literal(R"(","start":[)");
  square(word.start);
  pen.literal(R"(],"end":[)");
  square(word.end);
  pen.literal("]}");
  out.commit(pen.at());
}

void append_player(hangman::Style style, Buffer& out) {
  append_field("player", hangman::kStyleNames[static_cast<std::size_t>(style)], out);
}

}  // namespace

void append_puzzle(const Puzzle& puzzle, PuzzleForm form, Buffer& out) {
  const wordsearch::generator::Recipe& recipe = *puzzle.recipe;
  out.append(R"(,"type":"wordsearch")");
  if (recipe.title) append_field("title", *recipe.title, out);
  out.append(R"(,"grid":)");
  // A string of conjuncts could also be cut into the same number of graphemes in each row.
  if (form.has_cell_rows || puzzle.symbol_table->style().language.has_conjuncts()) {
    append_cell_rows(puzzle, out);
  } else if (puzzle.symbol_table->is_simple()) {
    append_simple_grid(puzzle, out);
  } else {
    append_grid(
        puzzle.frame, [&](Square at) { return std::string_view(puzzle.cell(at)); }, out);
  }
  append_words("words", puzzle.words, out);
  if (!recipe.clues.empty()) {
    out.append(R"(,"clues":)");
    append_array(puzzle.words, out,
                 [&](const auto& word) { append_string(recipe.clues[word.entry], out); });
  }
  if (!puzzle.secret_words.empty()) append_words("secret_words", puzzle.secret_words, out);
  if (!recipe.message.empty() && recipe.is_a_list) append_field("message", recipe.message, out);
  if (!recipe.message.empty()) out.append(R"(,"leftover":true)");
  if (!recipe.language.empty()) append_field("language", recipe.language, out);
  if (recipe.ignore_accents) out.append(R"(,"ignore_accents":true)");
  if (!form.has_answers) return;
  out.append(R"(,"answers":)");
  append_array(puzzle.words, out, [&](const auto& word) { append_place(word, out); });
}

void append_made_job(const MadeJob& job, bool with_answers, Buffer& out) {
  out.print(R"({"id":")", job.seed, '-', job.index, '"');
  const auto append_fields =
      Overloaded{[&](const Puzzle* puzzle) { append_puzzle(*puzzle, {with_answers}, out); },
                 [&](const MadeJob::Game& game) {
                   out.append(R"(,"type":"hangman")");
                   append_field("word", game.word, out);
                   append_field("guesses", game.guesses, out);
                 },
                 [&](const MadeJob::Hint& hint) {
                   out.append(R"(,"type":"hangman_hint")");
                   append_field("pattern", hint.pattern, out);
                   append_field("wrong", hint.wrong, out);
                   append_player(hint.style, out);
                 },
                 [&](const MadeJob::Play& play) {
                   out.append(R"(,"type":"hangman_play")");
                   append_field("word", play.word, out);
                   append_player(play.style, out);
                 },
                 [&](MadeJob::Story) {
                   out.print(R"(,"type":"story","seed":)", job.seed, R"(,"index":)", job.index);
                 }};
  std::visit(append_fields, job.request);
  out.append("}\n");
}

}  // namespace puzzlemill::json
