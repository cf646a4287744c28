#include "hangman/game_maker.hpp"

#include <algorithm>
#include <unordered_set>
#include "hangman/game.hpp"

namespace puzzlemill::hangman {

Problem GameMaker::learn(std::span<const std::string> entries) {
  std::unordered_set<std::string> seen;
  for (const std::string& entry : entries) {
    bool has_letter = false;
    for_each_sign(entry, {}, [&](const Sign& sign) {
      has_letter = has_letter || sign.is_letter();
      if (sign.is_letter() && seen.insert(sign.key).second) alphabet_.push_back(sign);
    });
    if (has_letter && entry.find('_') == std::string::npos) words_.push_back(entry);
  }
  return words_.empty() ? bad_field("the list has no word with a letter to guess") : Problem();
}

void GameMaker::draw_guesses(std::string_view word, bool may_end, Random& random,
                             Buffer& guesses) const {
  std::unordered_set<std::string> own;
  for_each_sign(word, {}, [&](const Sign& sign) { own.insert(sign.key); });
  std::vector<const Sign*> hits;
  std::vector<const Sign*> misses;
  for (const Sign& sign : alphabet_) (own.contains(sign.key) ? hits : misses).push_back(&sign);

  std::vector<const Sign*> game;
  const std::uint32_t skill = 1 + random.below(4);
  for (std::size_t lives = kLives; lives > 0 && !hits.empty();) {
    const bool is_hit = misses.empty() || random.below(5) < skill;
    auto& from = is_hit ? hits : misses;
    std::swap(from[random.below(from.size())], from.back());
    game.push_back(from.back());
    from.pop_back();
    lives -= is_hit ? 0 : 1;
  }
  if (!may_end || random.below(3) != 0) game.resize(random.below(game.size()));
  guesses.clear();
  for (const Sign* guess : game) append_guess(guess->shown, guesses);
}

}  // namespace puzzlemill::hangman
