#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/problem.hpp"
#include "base/text_store.hpp"
#include "story/grammar/modifiers.hpp"

namespace puzzlemill::story::grammar {

/// A choice becomes a flat series of these. `[pet:cat,#dog#]` is kOpen, kText, kKeep, kOpen, kUse,
/// kKeep, kPush.
struct Step {
  enum Kind : std::uint8_t {
    kText,
    kUse,   ///< Expands a rule, and applies `count` modifiers from `first`.
    kOpen,  ///< What is written from here on goes with the next kKeep or kDrop.
    kKeep,
    kDrop,
    kPush,  ///< The last `count` kept texts become the rule's choices.
    kPop,
  };

  std::string_view text;  ///< Or the rule's name.
  Kind kind;
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  std::uint32_t rule = 0;  ///< For the parser's caller to fill in.
};

/// Reads the texts of choices, by the rules of Tracery 2.8.4.
class Parser {
 public:
  /// The parts that Tracery leaves out without a word.
  enum Omission : std::uint8_t { kProse, kSecondColon };

  /// A lenient one reads a mistake as Tracery does, and refuses only what is nested too deep.
  explicit Parser(bool is_lenient = false) : is_lenient_(is_lenient) {}

  /// Adds to `steps`, which may point into the text. A problem's cause follows the choice's place.
  Problem parse(std::string_view choice);

  std::vector<Step> steps;
  std::vector<Modifier> modifiers;
  /// By Omission: the last choice's action that has one, or nothing.
  std::array<std::string_view, 2> omissions;

 private:
  Problem parse_text(std::string_view text, std::size_t depth);
  Problem parse_tag(std::string_view tag, std::size_t depth);
  Problem parse_action(std::string_view action, std::size_t depth);
  Problem parse_modifier(std::string_view text);
  std::string_view unescaped(std::string_view text);

  bool is_lenient_;
  TextStore texts_;
};

}  // namespace puzzlemill::story::grammar
