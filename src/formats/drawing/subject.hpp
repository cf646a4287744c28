#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jobs/job.hpp"
#include "wordsearch/model/solution.hpp"

namespace puzzlemill::drawing {

/// What there is to draw of a job. It lasts as long as the job's result, and its texts are
/// printable.
struct Subject {
  struct Word {
    std::string spelling;
    std::string clue;
    std::span<const wordsearch::Match> matches;
    bool is_secret = false;
  };
  struct Game {
    std::size_t parts = 0;  ///< Of the figure.
    std::string pattern;
    std::string wrong;  ///< With spaces between the guesses.
    std::string word;   ///< Empty if the job does not tell.
  };

  std::string title;
  std::string language;
  bool runs_leftwards = false;

  // It has these three or a game.
  const wordsearch::Solution* solution = nullptr;
  std::vector<Word> words;
  std::string message;
  std::optional<Game> game;
};

/// For a job that has its result and its captions, and a word search its cells and places. The last
/// `secret_count` words are secret. It fails for a kind that has no picture.
Problem subject_of(const jobs::Job& job, std::size_t secret_count, Subject& subject);

/// Where a word has several matches and the job's key names one of them, drops the others.
void keep_only_answers(const jobs::Job& job, Subject& subject);

}  // namespace puzzlemill::drawing
