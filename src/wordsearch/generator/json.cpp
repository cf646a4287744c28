#include "wordsearch/generator/json.hpp"

#include "base/pen.hpp"
#include "json/write.hpp"
#include "wordsearch/json.hpp"

namespace puzzlemill::wordsearch::generator {
namespace {

void write_simple_grid(const Generator& made, Shape shape, Buffer& out) {
  constexpr std::size_t kLongestCell = 4;
  Pen pen(out.room(kLongestCell * static_cast<std::size_t>(shape.size()) + 16));
  pen.literal(R"("grid":[)");
  for (Square at; at.row < shape.rows; ++at.row) {
    pen.byte('"');
    for (at.col = 0; at.col < shape.cols; ++at.col) {
      for (const char byte : made.shown(at)) pen.byte(byte);
    }
    pen.literal(R"(",)");
  }
  pen.drop_comma();
  pen.byte(']');
  out.commit(pen.at());
}

void write_any_grid(const Generator& made, Shape shape, Buffer& out) {
  std::vector<std::vector<std::string>> rows(static_cast<std::size_t>(shape.rows));
  for (Square at; at.row < shape.rows; ++at.row) {
    for (at.col = 0; at.col < shape.cols; ++at.col) rows[at.row].push_back(made.shown(at));
  }
  write_grid_field(rows, out);
}

}  // namespace

void write_job(const Generator& made, bool with_answers, Buffer& out) {
  const Blueprint& blueprint = made.blueprint();
  const Shape shape = blueprint.shape();
  out.append(R"(,"type":"wordsearch",)");
  (blueprint.lettering().is_simple() ? write_simple_grid : write_any_grid)(made, shape, out);
  out.append(R"(,"words":)");
  json::append_array(made.words(), out, [&](const PlacedWord& placed) {
    json::append_string(blueprint.spelling_of(*placed.word), out);
  });
  if (!blueprint.message().empty()) out.append(R"(,"leftover":true)");
  if (!with_answers) return;
  out.append(R"(,"answers":)");
  json::append_array(made.words(), out, [&](const PlacedWord& placed) {
    const auto [start, end] = made.ends_of(placed);
    write_answer(blueprint.spelling_of(*placed.word), start, end, out);
  });
}

}  // namespace puzzlemill::wordsearch::generator
