#include "hangman/player.hpp"

#include <algorithm>
#include "text/printable.hpp"

namespace puzzlemill::hangman {
namespace {

/// As under the gallows: "_ O A _".
bool is_spaced(std::string_view pattern) {
  std::size_t count = 0;
  bool alternates = true;
  text::for_each_grapheme(pattern, [&](std::string_view sign) {
    alternates = alternates && (count++ % 2 == 0 || sign == " ");
  });
  return alternates && count > 2 && count % 2 == 1;
}

}  // namespace

Problem Player::read_misses(const HintRequest& request) {
  view_.wrong.clear();
  view_.lives = request.rules.max_misses;
  wrong_keys_.clear();
  wrong_word_keys_.clear();
  const auto miss = [&](std::string_view shown) -> Problem {
    if (--view_.lives > 0) return {};
    const std::string_view last = wrong_keys_.size() == kLives && wrong_word_keys_.empty()
                                      ? "sixth wrong letter"
                                      : "last miss";
    return Problem(Code::kGameOver, "the game was lost with the {}, {}", last, text::quoted(shown));
  };
  const auto note_letter = [&](const Sign& sign) -> Problem {
    if (std::ranges::count(wrong_keys_, sign.key) != 0) return {};
    wrong_keys_.push_back(sign.key);
    view_.wrong.push_back(lexicon_.id_of(sign));
    return miss(sign.shown);
  };
  const auto note_word = [&](std::string_view written) -> Problem {
    const WholeWord word(written, lettering());
    if (!word.has_letter) return not_a_word(word, "the wrong words");
    if (std::ranges::count(wrong_word_keys_, word.key) != 0) return {};
    wrong_word_keys_.push_back(word.key);
    return miss(word.shown);
  };
  if (auto problem = for_each_guess(request.wrong.letters, lettering(), "wrong", note_letter))
    return problem;
  std::ranges::sort(view_.wrong);
  for (const GuessList::Word& word : request.wrong.words) {
    if (auto problem = note_word(word.text)) return problem;
  }
  for (const PaddedText word : request.wrong_words) {
    if (auto problem = note_word(word)) return problem;
  }
  return {};
}

Problem Player::read_pattern(std::string_view pattern) {
  pattern = text::trim(pattern);
  view_.pattern.clear();
  Problem problem;
  for_each_sign(pattern, lettering(),
                [&, spaced = is_spaced(pattern), count = std::size_t{0}](const Sign& sign) mutable {
                  if (spaced && count++ % 2 == 1) return;
                  view_.pattern.push_back(sign.shown == "_" ? kHidden : lexicon_.id_of(sign));
                  if (!problem && std::ranges::count(wrong_keys_, sign.key) != 0) {
                    problem =
                        bad_field("{} is both in pattern and in wrong", text::quoted(sign.shown));
                  }
                });
  if (problem || std::ranges::count(view_.pattern, kHidden) != 0) return problem;
  const bool means_a_blank = pattern.find_first_of("?.*") != std::string_view::npos;
  return Problem(means_a_blank ? Code::kBadField : Code::kGameOver,
                 "the pattern has no hidden letter, which is written '_'");
}

void Player::select_candidates() {
  candidates_.clear();
  if (const LengthIndex* index = tactics_.index())
    index->select(view_, tactics_.shown(), scratch_, candidates_);
  knows_candidates_ = true;
  if (wrong_word_keys_.empty()) return;
  std::erase_if(candidates_, [&](WordId word) {
    const WholeWord candidate(lexicon_.spelling(view_.pattern.size(), word), lettering());
    return std::ranges::count(wrong_word_keys_, candidate.key) != 0;
  });
}

LetterId Player::choose(Style style) {
  if (style == Style::kNgram) {
    const LetterId guess = context_guesser_.guess(lexicon_.contexts(), view_);
    return guess != kHidden ? guess : tactics_.next_in_usual_order();
  }
  if (!knows_candidates_) select_candidates();
  if (candidates_.empty()) return tactics_.most_plausible(view_);
  if (style == Style::kEntropy) return tactics_.most_informative(candidates_);
  if (style == Style::kLookahead) return tactics_.most_winning(candidates_, view_.lives);
  return tactics_.most_frequent(candidates_);
}

LetterId Player::recall_or_choose(Style style) {
  // Among so few words, thinking again is cheaper than remembering.
  constexpr std::size_t kFew = 4;
  const auto has_few = [&] { return knows_candidates_ && candidates_.size() <= kFew; };
  if (style == Style::kFixed) return tactics_.next_in_usual_order();
  const auto key = has_few() || !wrong_word_keys_.empty()
                       ? std::nullopt
                       : GuessCache::key_of(view_, static_cast<unsigned>(style));
  if (const auto known = key ? lexicon_.guess_cache().recall(*key) : std::nullopt) return *known;
  const LetterId guess = choose(style);
  if (key && !has_few()) lexicon_.guess_cache().remember(*key, guess);
  return guess;
}

Problem Player::hint(const HintRequest& request, Hint& hint) {
  if (auto problem = read_misses(request)) return problem;
  if (auto problem = read_pattern(request.pattern)) return problem;
  tactics_.look_at(view_);
  select_candidates();
  examples_.clear();
  for (const WordId word :
       std::span(candidates_).first(std::min(Hint::kMostExamples, candidates_.size()))) {
    examples_.emplace_back(lexicon_.spelling(view_.pattern.size(), word));
  }
  guesses_.clear();
  if (const LetterId guess = recall_or_choose(request.style); guess != kHidden)
    guesses_.append(lexicon_.shown(guess));
  hint = {candidates_.size(), examples_, guesses_.view()};
  return {};
}

Guesses Player::play(std::string_view word, Style style, std::size_t max_misses) {
  // Beyond so many, narrowing the list costs more than a look at the cache saves.
  constexpr std::size_t kWorthNarrowing = 64;
  word_.clear();
  view_.pattern.clear();
  view_.wrong.clear();
  view_.lives = max_misses;
  wrong_word_keys_.clear();
  for_each_sign(word, lettering(), [&](const Sign& sign) {
    word_.push_back(sign.is_letter() ? lexicon_.id_of(sign) : kForeign);
    view_.pattern.push_back(sign.is_letter() ? kHidden : kForeign);
  });
  guesses_.clear();
  guess_ends_.clear();
  knows_candidates_ = false;
  while (view_.lives > 0 && std::ranges::count(view_.pattern, kHidden) != 0) {
    tactics_.look_at(view_);
    const LetterId guess = recall_or_choose(style);
    if (guess == kHidden) break;
    append_guess(lexicon_.shown(guess), guesses_);
    guess_ends_.push_back(guesses_.size());

    bool is_hit = false;
    for (std::size_t at = 0; at < word_.size(); ++at) {
      if (word_[at] == guess) view_.pattern[at] = guess, is_hit = true;
    }
    if (!is_hit) {
      view_.wrong.insert(std::ranges::upper_bound(view_.wrong, guess), guess);
      --view_.lives;
    }
    knows_candidates_ = knows_candidates_ && candidates_.size() <= kWorthNarrowing;
    if (!knows_candidates_) continue;
    std::erase_if(candidates_, [&](WordId candidate) {
      return !std::ranges::equal(
          tactics_.index()->word(candidate), view_.pattern,
          [&](LetterId own, LetterId shown) { return (own == guess) == (shown == guess); });
    });
  }
  return {guesses_.view(), guess_ends_};
}

}  // namespace puzzlemill::hangman
