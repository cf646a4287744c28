#pragma once

#include <optional>
#include <vector>

#include "hangman/player.hpp"
#include "jobs/field.hpp"
#include "jobs/settings.hpp"

// What the three kinds of hangman job share.
namespace puzzlemill::jobs {

inline void add_rule_fields(hangman::Rules& rules, std::vector<Field>& fields) {
  fields.insert(
      fields.end(),
      {{"max_misses", field::Number{&rules.max_misses, limits::kMisses, false, 1},
        "Lose a game of hangman with so many misses (default 6)"},
       {.name = "ignore_accents",
        .slot = &rules.ignore_accents,
        .help = "Let a letter reveal its forms with accents",
        .flag_needs_type = true},
       {"language", field::Language{&rules.language}, "Use this language's capitals, such as tr"}});
}

inline Field player_field(hangman::Style& style) {
  return {"player", field::Choice(&style, hangman::kStyleNames),
          "Who guesses in hangman: fixed, frequency (default), entropy, lookahead or ngram"};
}

/// The player that `last` holds, which is replaced unless it suits the rules.
inline hangman::Player& player_for(const hangman::Rules& rules, const Settings& settings,
                                   std::optional<hangman::Player>& last) {
  const hangman::Lettering lettering(rules);
  return last && last->lettering() == lettering ? *last
                                                : last.emplace(settings.lexicon().with(lettering));
}

}  // namespace puzzlemill::jobs
