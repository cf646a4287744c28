#pragma once

// The whole public interface. Text is UTF-8, the rules are those of the program's jobs, and every
// function may be called from any thread. The library never prints.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace puzzlemill {

/// Such as "1.0.0".
std::string_view version();

/// What the functions here throw. what() is the code, a colon and the cause.
class Error : public std::runtime_error {
 public:
  Error(std::string code, const std::string& cause)
      : std::runtime_error(code + ": " + cause), code_(std::move(code)) {}

  /// A job's error code such as "ragged_grid", or "io", or "bad_strategy".
  [[nodiscard]] const std::string& code() const noexcept { return code_; }

 private:
  std::string code_;
};

// Word searches

enum class Direction : std::uint8_t {
  kEast,
  kSouthEast,
  kSouth,
  kSouthWest,
  kWest,
  kNorthWest,
  kNorth,
  kNorthEast
};

/// From 1, at the top left.
struct Place {
  std::size_t row = 0;
  std::size_t column = 0;

  bool operator==(const Place&) const = default;
};

struct Match {
  Place start;
  Place end;
  Direction direction = Direction::kEast;

  bool operator==(const Match&) const = default;
};

struct FoundWord {
  std::string word;
  std::vector<Match> matches;  ///< Empty if the word is not in the grid.
};

struct SearchOptions {
  std::vector<Direction> directions = {};  ///< Empty for all eight.
  bool case_sensitive = false;
  bool ignore_accents = false;
  bool wrap = false;
};

/// An entry for each word, in the list's order.
std::vector<FoundWord> solve(const std::vector<std::string>& rows,
                             const std::vector<std::string>& words,
                             const SearchOptions& options = {});

// Hangman

enum class HangmanStatus : std::uint8_t { kPlaying, kWon, kLost };

struct HangmanState {
  HangmanStatus status = HangmanStatus::kPlaying;
  std::string pattern;
  std::string wrong;
  std::size_t lives = 0;
  std::string art;
};

HangmanState draw_hangman(std::string_view word, std::string_view guesses = {});

// Stories

struct StoryOptions {
  std::string theme_json = {};  ///< A theme file's text. Empty for the default.
  bool distinct = false;
  bool agree = false;
};

/// The seed and the index are at most 2^53 - 1.
std::string tell_story(std::uint64_t seed, std::uint64_t index = 0,
                       const StoryOptions& options = {});

// Jobs

/// The result of one job, without a line break. A bad job gives an error result, and does not
/// throw.
std::string process_job(std::string_view job);

struct RunOptions {
  std::size_t threads = 0;  ///< At most this many, and at most one a core. 0 for one a core.
  std::string dictionary_text = {};  ///< Words, one a line.
};

struct RunSummary {
  std::uint64_t jobs = 0;
  std::uint64_t failed = 0;
};

/// As `puzzlemill run`. A bad job does not throw. A failed stream does, after the results before
/// it.
RunSummary run(std::istream& jobs, std::ostream& results, const RunOptions& options = {});

// Search strategies

/// A word search after checking and folding. Each letter of any script is one byte, and a cell of
/// 0 is a hole. The views last until search() returns. A puzzle that wraps, or whose cells do not
/// fit a byte each, comes as a plain one that stands in for it.
struct CodedPuzzle {
  std::vector<std::string_view> rows;   ///< All equally long.
  std::vector<std::string_view> words;  ///< None is empty.
};

/// Takes what a strategy finds.
class Findings {
 public:
  /// Says that `words[word]` runs from `rows[row][column]`. These three are indexes, from 0.
  virtual void add(std::size_t word, std::size_t row, std::size_t column, Direction direction) = 0;
  /// Ask now and then, and return if so: time is up, or there are too many matches.
  [[nodiscard]] virtual bool should_stop() const = 0;

 protected:
  ~Findings() = default;
};

/// A search of your own. Its calls never overlap, but may come from another thread.
class Strategy {
 public:
  virtual ~Strategy() = default;
  [[nodiscard]] virtual std::string name() const = 0;
  /// Comes before each search(), and is also timed alone.
  virtual void prepare(const CodedPuzzle& /*puzzle*/) {}
  /// Adds every start and direction from which a word can be read, once each and in any order.
  /// Palindromes, and directions that a job leaves out, are taken care of.
  virtual void search(const CodedPuzzle& puzzle, Findings& findings) = 0;
};

struct CompareOptions {
  std::size_t repeats = 5;
  double time_limit_seconds = 5;
  std::string dictionary_text = {};  ///< Words, one a line.
};

struct Timing {
  std::string strategy;
  bool cut_off = false;  ///< If so, the figures are 0.
  std::uint64_t matches = 0;
  double jobs_per_second = 0;
};

struct Comparison {
  std::uint64_t jobs = 0;       ///< How many were timed.
  std::uint64_t left_out = 0;   ///< Bad jobs, and those that reach no strategy.
  std::vector<Timing> timings;  ///< Fastest first.
  std::string table;            ///< The same and more, for people.
};

/// As `puzzlemill compare`, with your strategies beside the built-in ones. It throws "bad_strategy"
/// for the first job on which two disagree.
Comparison compare(std::istream& jobs, const std::vector<std::reference_wrapper<Strategy>>& own,
                   const CompareOptions& options = {});

}  // namespace puzzlemill
