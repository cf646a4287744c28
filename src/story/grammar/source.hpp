#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/text_store.hpp"

namespace puzzlemill::story::grammar {

/// A Tracery grammar as it was given. The texts belong to the caller, or to `texts`.
struct Source {
  struct Choice {
    std::string_view text;
    std::uint32_t line = 0;  ///< In its file, or 0.
    bool is_text = true;     ///< Files also keep notes in objects, which no story may reach.
  };
  struct Rule {
    std::string_view name;
    std::uint32_t first = 0;  ///< Of its choices.
    std::uint32_t count = 0;
  };

  void clear() {
    rules.clear();
    choices.clear();
    texts.clear();
  }
  void add_rule(std::string_view name) {
    rules.push_back({name, static_cast<std::uint32_t>(choices.size()), 0});
  }
  /// To the last rule.
  void add_choice(const Choice& choice) {
    choices.push_back(choice);
    ++rules.back().count;
  }
  [[nodiscard]] std::span<const Choice> choices_of(const Rule& rule) const {
    return std::span(choices).subspan(rule.first, rule.count);
  }

  std::vector<Rule> rules;  ///< Of two with one name, the last counts.
  std::vector<Choice> choices;
  TextStore texts;
  std::string_view built_in_name;  ///< If it has one, that tells it from all others.
};

inline constexpr std::string_view kOrigin = "origin";

/// How to tell a grammar's stories.
struct Options {
  std::string_view rule = kOrigin;
  bool is_lenient = false;
  std::string_view labelled = {};  ///< Rules, with commas between them.
  std::string_view held_out = {};  ///< One rule, or none.
};

}  // namespace puzzlemill::story::grammar
