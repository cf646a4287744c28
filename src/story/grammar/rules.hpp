#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "story/grammar/source.hpp"
#include "story/grammar/syntax.hpp"

namespace puzzlemill::story::grammar {

/// Where a choice stands, for messages.
struct Place {
  [[nodiscard]] std::string text() const;

  std::string_view rule;
  std::uint32_t number = 0;  ///< From 1, or 0 for a rule's only one.
  std::uint32_t line = 0;
};

/// The rules that a story can reach, parsed and checked. The others are never looked at. It points
/// into its source, but not into the options.
class Rules {
 public:
  /// The one that a story starts with.
  static constexpr std::uint32_t kStart = 0;

  struct Rule {
    std::string_view name;
    std::uint32_t first = 0;  ///< Of its choices. It has none if only actions give it a value.
    std::uint32_t count = 0;
    bool is_used = false;
    bool is_pushed = false;
    bool is_popped = false;
    bool is_labelled = false;
    bool is_held_out = false;

    [[nodiscard]] bool is_variable() const { return is_pushed || is_popped; }
  };
  struct Choice {
    Place place;
    std::uint32_t rule = 0;
    std::uint32_t first = 0;  ///< Of its steps.
    std::uint32_t count = 0;
  };

  /// Once only.
  Problem read(const Source& source, const Options& options);

  [[nodiscard]] std::span<const Choice> choices_of(const Rule& rule) const {
    return std::span(choices).subspan(rule.first, rule.count);
  }
  [[nodiscard]] std::span<const Step> steps_of(const Choice& choice) const {
    return std::span(parser_.steps).subspan(choice.first, choice.count);
  }
  [[nodiscard]] const std::vector<Modifier>& modifiers() const { return parser_.modifiers; }

  std::vector<Rule> all;
  std::vector<Choice> choices;
  bool is_lenient = false;
  /// On what the grammar has but no story will: one for each kind of that.
  std::vector<std::string> notices;

 private:
  std::uint32_t number_of(std::string_view name);
  void note_use(std::uint32_t rule);
  Problem read_choices(std::uint32_t rule, std::span<const Source::Choice> given);
  void note_omissions(const Place& place);
  Problem settle_unknown_rules();
  Problem mark(std::string_view name, std::string_view option, bool Rule::*flag);
  [[nodiscard]] bool may_write(std::uint32_t rule) const;
  [[nodiscard]] Problem missing_start(const Source& source, std::string_view name) const;
  [[nodiscard]] std::string suggestion_for(std::string_view name) const;

  Parser parser_;
  std::unordered_map<std::string_view, const Source::Rule*> defined_;
  std::unordered_map<std::string_view, std::uint32_t> numbers_;
  std::vector<std::uint32_t> to_read_;
  std::array<bool, 2> has_noted_ = {};
  TextStore texts_;
};

}  // namespace puzzlemill::story::grammar
