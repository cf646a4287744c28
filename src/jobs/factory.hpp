#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include "hangman/dealer.hpp"
#include "hangman/game.hpp"
#include "wordsearch/generator/generator.hpp"

namespace puzzlemill::jobs {

enum class Product : std::uint8_t { kWordSearch, kHangman, kMixed };
inline constexpr std::array<std::string_view, 3> kProductNames = {"wordsearch", "hangman", "mixed"};

/// What to make, prepared for all threads.
struct Order {
  /// Hangman takes only the recipe's pool. An empty pool stands for the embedded word list.
  Problem prepare(wordsearch::generator::Recipe recipe);

  Product product = Product::kWordSearch;
  std::uint64_t seed = 0;
  bool with_answers = false;
  wordsearch::generator::Blueprint blueprint;
  hangman::Dealer dealer;
};

/// Writes the numbered jobs of an order, each the same in every release. Each thread has its own.
class Factory {
 public:
  explicit Factory(const Order& order);

  /// Appends one line, or nothing.
  Problem make(std::uint64_t index, Buffer& out);

 private:
  Problem make_fields(std::uint64_t index, Buffer& out);
  Problem make_word_search(std::uint64_t index, Buffer& out);
  void make_game(Random& random, Buffer& out);
  Problem make_hint(Random& random, Buffer& out);

  const Order& order_;
  std::optional<wordsearch::generator::Generator> generator_;
  Buffer guesses_;
  hangman::Game game_;
};

}  // namespace puzzlemill::jobs
