#include "jobs/factory.hpp"

#include "base/embedded.hpp"
#include "hangman/player.hpp"
#include "json/write.hpp"
#include "wordsearch/generator/json.hpp"

namespace puzzlemill::jobs {
namespace {

void append_any_player(Random& random, Buffer& out) {
  // Not the table's size, which may grow.
  constexpr std::size_t kStyles = 4;
  json::append_field("player", hangman::kStyleNames[random.below(kStyles)], out);
}

}  // namespace

Problem Order::prepare(wordsearch::generator::Recipe recipe) {
  if (recipe.pool.empty())
    for_each_line(embedded::kWords, [&](std::string_view word) { recipe.pool.emplace_back(word); });
  if (product != Product::kWordSearch) {
    if (auto problem = dealer.learn(recipe.pool)) return problem;
  }
  return product == Product::kHangman ? Problem() : blueprint.draw_up(std::move(recipe));
}

Factory::Factory(const Order& order) : order_(order) {
  if (order.product != Product::kHangman) generator_.emplace(order.blueprint);
}

Problem Factory::make(std::uint64_t index, Buffer& out) {
  const std::size_t start = out.size();
  out.print(R"({"id":")", order_.seed, '-', index, '"');
  Problem problem = make_fields(index, out);
  problem ? out.truncate(start) : out.append("}\n");
  return problem;
}

Problem Factory::make_fields(std::uint64_t index, Buffer& out) {
  if (order_.product == Product::kWordSearch) return make_word_search(index, out);
  Random random(~order_.seed, index);
  switch (order_.product == Product::kHangman ? 0 : random.below(8)) {
    case 0:
    case 1: make_game(random, out); return {};
    case 2: return make_hint(random, out);
    case 3:
      out.append(R"(,"type":"hangman_play")");
      json::append_field("word", order_.dealer.draw_word(random), out);
      append_any_player(random, out);
      return {};
    case 4:
    case 5: out.print(R"(,"type":"story","seed":)", order_.seed, R"(,"index":)", index); return {};
    default: return make_word_search(index, out);
  }
}

Problem Factory::make_word_search(std::uint64_t index, Buffer& out) {
  if (auto problem = generator_->make(order_.seed, index)) return problem;
  wordsearch::generator::write_job(*generator_, order_.with_answers, out);
  return {};
}

void Factory::make_game(Random& random, Buffer& out) {
  const std::string& word = order_.dealer.draw_word(random);
  order_.dealer.draw_guesses(word, true, random, guesses_);
  out.append(R"(,"type":"hangman")");
  json::append_field("word", word, out);
  json::append_field("guesses", guesses_.view(), out);
}

Problem Factory::make_hint(Random& random, Buffer& out) {
  const Buffer word(order_.dealer.draw_word(random));
  order_.dealer.draw_guesses(word.view(), false, random, guesses_);
  if (auto problem = game_.play(word.view(), guesses_.view())) return problem;
  out.append(R"(,"type":"hangman_hint")");
  json::append_field("pattern", game_.pattern(), out);
  json::append_field("wrong", game_.wrong(), out);
  append_any_player(random, out);
  return {};
}

}  // namespace puzzlemill::jobs
