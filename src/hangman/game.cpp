#include "hangman/game.hpp"

#include <algorithm>

#include "base/bytes16.hpp"
#include "text/printable.hpp"

namespace puzzlemill::hangman {
namespace {

constexpr std::uint8_t kUpper = 0xDF;
constexpr std::size_t kMostPlainMisses = 7;

void set_joined(Bytes16 signs, std::size_t count, Buffer& out) {
  store(out.data(), signs);
  out.truncate(count);
}

void set_spaced(Bytes16 signs, std::size_t count, Buffer& out) {
  const Bytes16 spaces = Bytes16{} + ' ';
  store(out.data(), __builtin_shufflevector(signs, spaces, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21,
                                            6, 22, 7, 23));
  store(out.data() + 16, __builtin_shufflevector(signs, spaces, 8, 24, 9, 25, 10, 26, 11, 27, 12,
                                                 28, 13, 29, 14, 30, 15, 31));
  out.truncate(2 * count - std::min<std::size_t>(count, 1));
}

}  // namespace

void Game::Line::clear() {
  joined.clear();
  spaced.clear();
}

void Game::Line::add(std::string_view sign) {
  if (!joined.empty()) spaced.append(' ');
  joined.append(sign);
  spaced.append(sign);
}

// A word of up to sixteen of A to Z is one register. Whether a guess hits is a coin toss, so the
// loop has no branch on it; anything unusual is noticed afterwards and left to play_any().
[[gnu::always_inline]] inline bool Game::play_plain(PaddedText word, PaddedText guesses,
                                                    std::size_t max_misses) {
  if (word.empty() || word.size() > 16) return false;
  const Bytes16 places = first_bytes(word.size());
  const auto written = load<Bytes16>(word.data());
  const Bytes16 letters = written & kUpper & places;
  Bytes16 shown{};
  std::uint64_t wrong = 0;  // A byte a miss, the latest lowest.
  std::uint64_t guessed = 0;
  std::size_t misses = 0;
  unsigned latest_hit = 0;
  unsigned furthest = 0;
  for (const char typed : guesses) {
    const auto guess = static_cast<std::uint8_t>(typed & kUpper);
    furthest = std::max(furthest, unsigned{guess} - 'A');
    const Bytes16 hits = where(letters == guess);
    shown |= hits;
    const auto is_new = static_cast<unsigned>(~guessed >> (guess % 64) & 1);
    guessed |= std::uint64_t{1} << (guess % 64);
    const unsigned hit = any(hits) ? 1 : 0;
    const unsigned missed = is_new & ~hit;
    latest_hit = (latest_hit & ~is_new) | (hit & is_new);
    wrong = wrong << (8 * missed) | (guess & -missed);
    misses += missed;
  }
  const unsigned won = any(places & ~shown) ? 0 : 1;
  const unsigned lost = misses >= max_misses ? 1 : 0;
  const unsigned went_on = (won & ~latest_hit) | (lost & latest_hit);
  if (went_on != 0 || misses > std::min(max_misses, kMostPlainMisses) || furthest >= 26 ||
      any(places & ~letters_in(written))) {
    return false;
  }
  status_ = static_cast<Status>(won * kWon + lost * kLost);
  misses_ = misses;
  const Bytes16 pattern = (letters & shown) | ('_' & ~shown);
  set_joined(pattern, word.size(), pattern_.joined);
  set_spaced(pattern, word.size(), pattern_.spaced);

  const Halves in_order = {__builtin_bswap64(wrong << 8) >> (8 * (7 - misses)), 0};
  set_joined(std::bit_cast<Bytes16>(in_order), misses, wrong_.joined);
  set_spaced(std::bit_cast<Bytes16>(in_order), misses, wrong_.spaced);
  return true;
}

Problem Game::play(PaddedText word, const GuessList& guesses, const Rules& rules,
                   GameState& state) {
  const std::size_t most = rules.max_misses;
  const bool is_plain =
      !guesses.has_words &&
      (rules.language.empty() || !text::Language(rules.language).has_dotless_i()) &&
      play_plain(word, guesses.letters, most);
  if (!is_plain) {
    lettering_ = Lettering(rules);
    max_misses_ = most;
    if (auto problem = play_any(word, guesses)) return problem;
  }
  state = {.status = status_,
           .misses = misses_,
           .lives = most - misses_,
           .parts = most == kLives ? misses_ : kLives * misses_ / most,
           .pattern = pattern_.joined.view(),
           .wrong = wrong_.joined.view(),
           .spaced_pattern = pattern_.spaced.view(),
           .spaced_wrong = wrong_.spaced.view(),
           .is_plain = is_plain};
  if (guesses.has_words) state.wrong_words = wrong_words_;
  return {};
}

/// Leaves the word's different letters in keys_, sorted.
void Game::collect_keys(std::string_view word) {
  const auto make_set = [&] {
    std::sort(keys_.begin(), keys_.end());
    keys_.erase(std::unique(keys_.begin(), keys_.end()), keys_.end());
  };
  keys_.clear();
  std::size_t room = 64;
  for_each_sign(word, lettering_, [&](const Sign& sign) {
    if (sign.is_letter()) keys_.push_back(sign.key);
    if (keys_.size() < room) return;
    make_set();
    room = std::max(room, 2 * keys_.size());
  });
  make_set();
}

std::size_t Game::place_of(const std::string& key) const {
  const auto misses = keys_.begin() + static_cast<std::ptrdiff_t>(own_keys_);
  const auto at = std::lower_bound(keys_.begin(), misses, key);
  const auto found = at != misses && *at == key ? at : std::find(misses, keys_.end(), key);
  return static_cast<std::size_t>(found - keys_.begin());
}

Problem Game::too_late(std::string_view guess) const {
  return Problem(Code::kGameOver, "{} was guessed after the game was {}", text::quoted(guess),
                 kStatusNames[status_]);
}

void Game::miss() {
  if (++misses_ == max_misses_) status_ = kLost;
}

Problem Game::guess_letter(const Sign& guess) {
  const std::size_t place = place_of(guess.key);
  if (guessed_[place]) return {};
  if (status_ != kPlaying) return too_late(guess.shown);
  guessed_[place] = true;
  if (place >= own_keys_) {
    keys_.push_back(guess.key);
    wrong_.add(guess.shown);
    miss();
  } else if (--hidden_keys_ == 0) {
    status_ = kWon;
  }
  return {};
}

Problem Game::guess_word(const WholeWord& guess, const std::string& right_key) {
  if (!guess.has_letter) return not_a_word(guess, "guesses");
  if (std::ranges::count(missed_words_, guess.key, &WholeWord::key) > 0) return {};
  // Whoever has all the letters may still say the word.
  const bool is_right = guess.key == right_key;
  if (status_ == kLost || (status_ == kWon && !is_right)) return too_late(guess.shown);
  if (is_right) {
    status_ = kWon;
  } else {
    missed_words_.push_back(guess);
    miss();
  }
  return {};
}

Problem Game::play_any(std::string_view word, const GuessList& guesses) {
  if (word.find('_') != std::string_view::npos) {
    return bad_field("word may not hold '_', which stands for a hidden letter");
  }
  const auto take_letters = [&](std::string_view letters, auto take) {
    return for_each_guess(letters, lettering_, "guesses", take);
  };
  if (auto problem = take_letters(guesses.letters, [](const Sign&) { return Problem(); }))
    return problem;
  collect_keys(word);
  if (keys_.empty()) return bad_field("word has no letter to guess");
  own_keys_ = hidden_keys_ = keys_.size();
  guessed_.assign(own_keys_ + max_misses_ + 1, false);
  status_ = kPlaying;
  misses_ = 0;
  wrong_.clear();
  missed_words_.clear();

  const auto guess = [&](const Sign& letter) { return guess_letter(letter); };
  const std::string right_key = guesses.has_words ? WholeWord(word, lettering_).key : "";
  std::size_t done = 0;
  for (const auto& [after, whole] : guesses.words) {
    if (auto problem = take_letters(guesses.letters.substr(done, after - done), guess))
      return problem;
    if (auto problem = guess_word({whole, lettering_}, right_key)) return problem;
    done = after;
  }
  if (auto problem = take_letters(guesses.letters.substr(done), guess)) return problem;

  wrong_words_.clear();
  for (const WholeWord& wrong : missed_words_) {
    wrong_words_.emplace_back(wrong.shown);
    wrong_.spaced.print(wrong_.spaced.empty() ? "" : " ", wrong.shown);
  }
  pattern_.clear();
  for_each_sign(word, lettering_, [&](const Sign& sign) {
    const bool is_shown = !sign.is_letter() || status_ == kWon || guessed_[place_of(sign.key)];
    pattern_.add(is_shown ? std::string_view(sign.shown) : "_");
  });
  return {};
}

}  // namespace puzzlemill::hangman
