#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/padded_text.hpp"
#include "base/problem.hpp"
#include "jobs/tally.hpp"

namespace puzzlemill::jobs {

class Handler;

/// The input that a job came from.
struct Origin {
  /// A shard knows a job's offset, but not its line. The stories of a series have no file.
  enum Unit : std::uint8_t { kLine, kByte, kIndex };

  std::string_view file;
  bool is_one_of_several = false;  ///< If so, results name it.
  Unit unit = kLine;
};

/// None, a number from 0, a negative number, or a text.
using Id = std::variant<std::monostate, std::uint64_t, std::int64_t, PaddedText>;

/// A field that goes from a job to its output unread, as the JSON text that the job had.
struct KeptField {
  PaddedText name;
  PaddedText value;
};

/// What a job has for people, which changes no result.
struct Captions {
  std::optional<std::string> title;
  std::vector<std::string> clues;
  std::vector<PaddedText> secret_words;
  std::string message;
};

/// What jobs of every kind have. The rest is in the kind's handler. All of it lasts until the
/// thread reads its next job.
struct Job {
  /// For people. Empty without an id.
  [[nodiscard]] std::string title() const;
  /// The problem's code, place and cause.
  [[nodiscard]] std::string error() const;

  /// A flawed puzzle fails, but has one too.
  [[nodiscard]] bool has_result() const { return !problem || problem.code() == Code::kFlawed; }

  void count_in(Tally& tally) const {
    ++tally.jobs;
    if (handler != nullptr) ++tally.by_kind[kind];
    if (problem) count_failure_in(tally);
  }

  Id id;
  Handler* handler = nullptr;  ///< Null if the kind is unknown.
  std::size_t kind = 0;        ///< In kinds().
  Problem problem;             ///< With one, the request and the result may mean nothing.
  std::span<const KeptField> kept;
  Origin origin;
  std::uint64_t line = 0;
  const Captions* captions = nullptr;  ///< Only if they are needed.
  std::string_view passed_over;  ///< Lines for people, on the parts of its file that were left out.

 private:
  void count_failure_in(Tally& tally) const;
};

}  // namespace puzzlemill::jobs
