#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/buffer.hpp"
#include "story/grammar/rules.hpp"

namespace puzzlemill::story::grammar {

/// A part of a buffer.
struct Span {
  std::uint32_t at = 0;
  std::uint32_t size = 0;
};

/// Writes some fixed text, and then does one thing.
struct Instruction {
  enum Code : std::uint8_t {
    // These choose among `count` things from `first`.
    kPick,    ///< Among plain texts.
    kCall,    ///< Among entries.
    kJump,    ///< The same, where nothing is left to come back to.
    kRecall,  ///< The same, unless the rule has been pushed.
    kReturn,
    kStop,
    // These are as the steps of those names.
    kOpen,
    kKeep,
    kDrop,
    kPush,
    kPop,
    // These two stand for the steps of a push of one value.
    kSet,      ///< To what was written since kOpen.
    kSetText,  ///< To the last `count` bytes of its own text.
    kModify,   ///< What was written since kOpen, with `count` modifiers from `first`.
    // These two go round a use of a rule that is labelled or held out.
    kOpenMark,
    kCloseMark,
  };

  Span text = {};
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  std::uint32_t rule = 0;
  Code code = kStop;
};

/// Where a choice's instructions start.
struct Entry {
  std::uint32_t start = 0;
  std::uint32_t uses = 0;   ///< Of rules.
  std::uint32_t steps = 0;  ///< What it counts for against the limit.
};

/// A compiled grammar. It owns all its texts, and any number of threads may read it.
struct Program {
  struct Rule {
    PaddedText name;
    bool is_labelled;
    bool is_held_out;
  };

  /// Once only. It also refuses a grammar of which no story could be told.
  Problem compile(const Rules& source);

  /// Roughly, in bytes.
  [[nodiscard]] std::size_t memory() const;

  /// Of the choice that has an instruction.
  [[nodiscard]] Place place_of(const Instruction& instruction) const;

  std::vector<Instruction> instructions;  ///< A story starts with the first.
  std::vector<Entry> entries;
  std::vector<Span> picks;
  Buffer texts;
  std::vector<Modifier> modifiers;
  std::vector<Rule> rules;
  std::vector<Place> places;  ///< By entry.
  TextStore names;
  bool is_lenient = false;
};

}  // namespace puzzlemill::story::grammar
