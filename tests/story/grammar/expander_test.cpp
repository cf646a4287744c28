// Holds the parser, the compiler and the expander to a naive walk over random grammars' trees.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <optional>

#include "base/random.hpp"
#include "support/grammars.hpp"

namespace puzzlemill::test {
namespace {

constexpr std::uint32_t kRules = 6;

struct Part;
using Parts = std::vector<Part>;
struct Part {
  enum Kind : std::uint8_t { kText, kTag, kPush, kPop, kRun };

  Kind kind;
  std::uint32_t rule;
  std::string text = {};
  std::vector<Parts> inner = {};  ///< A push's values, or else one list: of a tag, its actions.
  bool is_capitalized = false;
};
using Grammar = std::vector<std::vector<Parts>>;

/// A rule uses only later ones, so stories end.
Parts random_parts(Random& random, std::uint32_t rule, int depth, bool only_actions = false) {
  Parts parts(random.below(depth > 1 ? 2 : 4), {Part::kText, 0});
  for (Part& part : parts) {
    constexpr std::array kKinds = {Part::kPush, Part::kPop, Part::kRun, Part::kPush, Part::kText,
                                   Part::kText, Part::kTag, Part::kTag, Part::kTag};
    part.kind = kKinds[random.below(only_actions ? 4 : kKinds.size())];
    if (rule + 1 == kRules || (depth > 1 && !only_actions && part.kind != Part::kTag))
      part.kind = Part::kText;
    part.rule =
        part.kind == Part::kTag ? rule + 1 + random.below(kRules - rule - 1) : random.below(kRules);
    part.text = std::string(random.below(8) == 0 ? 40 : random.below(3),
                            static_cast<char>('a' + random.below(26)));
    part.is_capitalized = random.below(3) == 0;
    if (part.kind == Part::kText || part.kind == Part::kPop) continue;
    part.inner.resize(part.kind == Part::kPush ? 1 + random.below(3) / 2 : 1);
    for (Parts& inner : part.inner) {
      if (depth < 2) inner = random_parts(random, rule, depth + 1, part.kind == Part::kTag);
    }
  }
  return parts;
}

std::string written(const Parts& parts) {
  return join(parts, "", [](const Part& part) {
    const std::string inner = join(part.inner, ",", written);
    switch (part.kind) {
      case Part::kTag:
        return concat('#', inner, 'r', part.rule, part.is_capitalized ? ".capitalize#" : "#");
      case Part::kPush: return concat("[r", part.rule, ':', inner, ']');
      case Part::kPop: return concat("[r", part.rule, ":POP]");
      case Part::kRun: return concat('[', inner, ']');
      default: return part.text;
    }
  });
}

/// In its texts, a labelled use lies between < and >.
class Walk {
 public:
  Walk(const Grammar& grammar, std::uint64_t index) : grammar_(grammar), random_(7, index) {
    for (auto& stack : stacks_) stack.emplace_back();
  }

  std::string use(std::uint32_t rule) {
    const std::uint64_t draw = random_.next();
    const auto& stack = stacks_[rule];
    const std::string text = stack.empty() ? concat("((r", rule, "))")
                             : stack.back()
                                 ? (*stack.back())[scale(draw, stack.back()->size())]
                                 : expand(grammar_[rule][scale(draw, grammar_[rule].size())]);
    return rule == 0 || rule == kRules - 2 ? concat('<', text, '>') : text;
  }

 private:
  void pop(std::uint32_t rule) {
    if (!stacks_[rule].empty()) stacks_[rule].pop_back();
  }

  std::string expand(const Parts& parts) {
    std::string text;
    for (const Part& part : parts) {
      std::vector<std::string> values;
      values.reserve(part.inner.size());
      for (const Parts& inner : part.inner) values.push_back(expand(inner));
      if (part.kind == Part::kText) text += part.text;
      if (part.kind == Part::kPush) stacks_[part.rule].emplace_back(values);
      if (part.kind == Part::kPop) pop(part.rule);
      if (part.kind != Part::kTag) continue;
      const std::size_t start = text.size();
      text += use(part.rule);
      const std::size_t first = text.find_first_not_of("<>", start);
      if (part.is_capitalized && first != std::string::npos && text[first] != '(')
        text[first] &= ~0x20;
      for (const Part& action : part.inner[0]) {
        if (action.kind == Part::kPush) pop(action.rule);
      }
    }
    return text;
  }

  const Grammar& grammar_;
  Random random_;
  /// Nothing stands for the rule's own choices.
  std::array<std::vector<std::optional<std::vector<std::string>>>, kRules> stacks_;
};

/// The text without its marks, and the labels that those stand for.
std::pair<std::string, std::string> with_labels(std::string_view marked) {
  std::string text;
  std::vector<std::string> labels;
  std::vector<std::size_t> open;
  for (const char byte : marked) {
    if (byte == '<') {
      open.push_back(labels.size());
      labels.push_back(
          concat(R"({"rule":"r)", labels.empty() ? 0 : kRules - 2, R"(","start":)", text.size()));
    } else if (byte == '>') {
      labels[open.back()] += concat(R"(,"end":)", text.size(), '}');
      open.pop_back();
    } else {
      text += byte;
    }
  }
  return {text, concat('[', join(labels, ","), ']')};
}

RC_GTEST_PROP(Expander, AgreesWithANaiveWalk, (std::uint64_t seed)) {
  Random random(seed);
  Grammar grammar(kRules);
  std::string json;
  for (std::uint32_t rule = 0; rule < kRules; ++rule) {
    grammar[rule].resize(1 + random.below(3));
    for (Parts& choice : grammar[rule]) choice = random_parts(random, rule, 0);
    if (rule == 0) grammar[0].push_back({{Part::kTag, kRules - 2, "", {{}}}});
    json += concat(rule == 0 ? "{" : ",", "\"r", rule, "\":[\"",
                   join(grammar[rule], "\",\"", written), "\"]");
  }
  json += '}';
  for (std::uint64_t index = 0; index < 8; ++index) {
    constexpr std::string_view kFields = R"(,"rule":"r0","lenient":true)";
    const std::string labelled = story_job(json, concat(kFields, R"(,"label":"r0,r4")"), index);
    const auto [text, labels] = with_labels(Walk(grammar, index).use(0));
    RC_LOG(labelled);
    RC_ASSERT(field(story_job(json, kFields, index), "text") == text);
    RC_ASSERT(field(labelled, "text") == text);
    RC_ASSERT(field(labelled, "labels") == labels);
  }
}

}  // namespace
}  // namespace puzzlemill::test
