#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

#include "base/pen.hpp"
#include "hangman/game.hpp"
#include "jobs/field.hpp"
#include "story/story.hpp"
#include "wordsearch/model/grade.hpp"
#include "wordsearch/model/measures.hpp"
#include "wordsearch/model/solution.hpp"

// A kind lists its result's fields, in order, in a table of these. Each points into the kind's
// result, and so has one type whatever the job.
namespace puzzlemill::jobs {

namespace field {

/// Each word of a word search, with its matches or their number.
struct Entries {
  const wordsearch::Solution* solution;
  const wordsearch::Request* request;
};

/// The text that draws a game.
struct Art {
  const hangman::GameState* game;
};

/// A list of true and false.
struct Booleans {
  const std::span<const std::uint8_t>* values;
};

}  // namespace field

using ResultValue =
    std::variant<const std::uint64_t*, const PaddedText*, const std::span<const std::string_view>*,
                 field::Choice, field::Booleans, field::Entries, field::Art,
                 const wordsearch::Measures*, const std::span<const story::Label>*,
                 const std::span<const wordsearch::GradedClaim>*, const Share*>;

struct ResultField {
  /// With `when`, a result has the field only while that is true, or with `is` while it is that.
  ResultField(std::string_view text, ResultValue where, const bool* when = nullptr, bool is = true)
      : name(text), value(where), condition(when), is_present_if(is) {}

  [[nodiscard]] bool is_absent() const {
    return condition != nullptr && *condition != is_present_if;
  }

  Piece<31> name;
  ResultValue value;
  const bool* condition;
  bool is_present_if;
};

}  // namespace puzzlemill::jobs
