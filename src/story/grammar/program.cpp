#include "story/grammar/program.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "story/grammar/shortest_story.hpp"

namespace puzzlemill::story::grammar {
namespace {

class Compiler {
 public:
  Compiler(const Rules& rules, Program& program)
      : rules_(rules), program_(program), tables_(rules.all.size()) {}

  void compile() {
    // A rule of plain texts needs a table of them, and no instructions.
    std::uint32_t entries = 0;
    for (std::size_t number = 0; number < tables_.size(); ++number) {
      const Rules::Rule& rule = rules_.all[number];
      const bool is_plain = !rule.is_variable() && has_only_texts(rule);
      tables_[number] = {is_plain ? add_picks(rule) : std::exchange(entries, entries + rule.count),
                         is_plain};
    }
    add_use({{}, Step::kUse, 0, 0, Rules::kStart});
    add({.code = Instruction::kStop});
    for (std::size_t number = 0; number < tables_.size(); ++number) {
      if (tables_[number].is_plain) continue;
      for (const Rules::Choice& choice : rules_.choices_of(rules_.all[number])) add_entry(choice);
    }
  }

 private:
  struct Table {
    std::uint32_t first;  ///< Of its picks or its entries.
    bool is_plain;
  };

  [[nodiscard]] bool has_only_texts(const Rules::Rule& rule) const {
    return std::ranges::all_of(rules_.choices_of(rule), [&](const Rules::Choice& choice) {
      return choice.count == 1 && rules_.steps_of(choice)[0].kind == Step::kText;
    });
  }

  Span keep(std::string_view text) {
    const auto at = static_cast<std::uint32_t>(program_.texts.size());
    program_.texts.append(text);
    return {at, static_cast<std::uint32_t>(text.size())};
  }

  std::uint32_t add_picks(const Rules::Rule& rule) {
    const auto first = static_cast<std::uint32_t>(program_.picks.size());
    for (const Rules::Choice& choice : rules_.choices_of(rule))
      program_.picks.push_back(keep(rules_.steps_of(choice)[0].text));
    return first;
  }

  void add(Instruction instruction) {
    instruction.text = keep(text_);
    text_.clear();
    program_.instructions.push_back(instruction);
  }

  void add_entry(const Rules::Choice& choice) {
    std::vector<Instruction>& instructions = program_.instructions;
    Entry entry = {static_cast<std::uint32_t>(instructions.size())};
    for (const Step& step : rules_.steps_of(choice)) {
      entry.uses += step.kind == Step::kUse ? 1 : 0;
      entry.steps += step.kind == Step::kText || step.kind == Step::kOpen ? 0 : 1;
      add_step(step);
    }
    if (text_.empty() && instructions.size() > entry.start &&
        instructions.back().code == Instruction::kCall) {
      instructions.back().code = Instruction::kJump;
    } else {
      add({.code = Instruction::kReturn});
    }
    program_.entries.push_back(entry);
    program_.places.push_back(
        {program_.rules[choice.rule].name, choice.place.number, choice.place.line});
  }

  void add_step(const Step& step) {
    switch (step.kind) {
      case Step::kText: text_ += step.text; break;
      case Step::kUse: return add_use(step);
      case Step::kOpen: return add({.code = Instruction::kOpen});
      case Step::kKeep: return add({.code = Instruction::kKeep});
      case Step::kDrop: return add({.code = Instruction::kDrop});
      case Step::kPush: return add_push(step);
      case Step::kPop: return add({.rule = step.rule, .code = Instruction::kPop});
    }
  }

  /// A push of one value takes over its kKeep, and if the value is plain text also its kOpen.
  void add_push(const Step& push) {
    if (push.count > 1)
      return add({.count = push.count, .rule = push.rule, .code = Instruction::kPush});
    std::vector<Instruction>& all = program_.instructions;
    const Span value = all.back().text;
    all.pop_back();
    if (all.back().code != Instruction::kOpen)
      return all.push_back({.text = value, .rule = push.rule, .code = Instruction::kSet});
    // The text before the push lies just before the value.
    const Span both = {all.back().text.at, all.back().text.size + value.size};
    all.back() = {
        .text = both, .count = value.size, .rule = push.rule, .code = Instruction::kSetText};
  }

  void add_use(const Step& use) {
    const Rules::Rule& rule = rules_.all[use.rule];
    const Table table = tables_[use.rule];
    const bool is_marked = rule.is_labelled || rule.is_held_out;
    const auto modified =
        use.count > 0 && table.is_plain && !is_marked ? modified_picks(use) : std::nullopt;
    const bool modifies_later = use.count > 0 && !modified;
    if (modifies_later) add({.code = Instruction::kOpen});
    if (is_marked) add({.rule = use.rule, .code = Instruction::kOpenMark});
    add({.first = modified.value_or(table.first),
         .count = rule.count,
         .rule = use.rule,
         .code = table.is_plain       ? Instruction::kPick
                 : rule.is_variable() ? Instruction::kRecall
                                      : Instruction::kCall});
    if (is_marked) add({.code = Instruction::kCloseMark});
    if (modifies_later) add({.first = use.first, .count = use.count, .code = Instruction::kModify});
  }

  /// Applies a use's modifiers to a table beforehand, for as long as the allowance lasts.
  std::optional<std::uint32_t> modified_picks(const Step& use) {
    const auto modifiers = std::span(rules_.modifiers()).subspan(use.first, use.count);
    const std::string chain = join(modifiers, "", [](const Modifier& one) {
      return fmt::format("{} {} {} {}{}", +one.kind, one.from.size(), one.to.size(), one.from,
                         one.to);
    });
    const auto [known, is_new] = modified_.try_emplace({use.rule, chain});
    if (!is_new) return known->second;
    const auto first = static_cast<std::uint32_t>(program_.picks.size());
    for (std::uint32_t at = 0; at < rules_.all[use.rule].count; ++at) {
      const Span pick = program_.picks[tables_[use.rule].first + at];
      if (allowance_ <= 0) return std::nullopt;
      scratch_.clear();
      scratch_.append(program_.texts.view().substr(pick.at, pick.size));
      for (const Modifier& modifier : modifiers) {
        if (!edits_.find(modifier, scratch_.view())) allowance_ = 0;
        if (allowance_ <= 0) return std::nullopt;
        allowance_ -=
            static_cast<std::int64_t>(kPickBytes + scratch_.size() + edits_.added_bytes());
        if (allowance_ <= 0) return std::nullopt;
        edits_.apply(scratch_, 0);
      }
      program_.picks.push_back(keep(scratch_.view()));
    }
    return known->second = first;
  }

  static constexpr std::size_t kPickBytes = 16;

  const Rules& rules_;
  Program& program_;
  std::vector<Table> tables_;  ///< By rule.
  std::string text_;           ///< For the next instruction.
  std::map<std::pair<std::uint32_t, std::string>, std::optional<std::uint32_t>> modified_;
  /// In bytes. It keeps the work in proportion to the grammar.
  std::int64_t allowance_ = 65'536 + 256 * static_cast<std::int64_t>(rules_.choices.size());
  Edits edits_;
  Buffer scratch_;
};

}  // namespace

Problem Program::compile(const Rules& source) {
  if (auto problem = check_shortest_story(source)) return problem;
  is_lenient = source.is_lenient;
  modifiers = source.modifiers();
  rules.reserve(source.all.size());
  for (const Rules::Rule& rule : source.all)
    rules.push_back({names.keep(rule.name), rule.is_labelled, rule.is_held_out});
  Compiler(source, *this).compile();
  return {};
}

std::size_t Program::memory() const {
  return texts.capacity() + instructions.size() * sizeof(Instruction) +
         picks.size() * sizeof(Span) + entries.size() * (sizeof(Entry) + sizeof(Place)) +
         modifiers.size() * sizeof(Modifier);
}

Place Program::place_of(const Instruction& instruction) const {
  const auto number = static_cast<std::uint32_t>(&instruction - instructions.data());
  const auto after = std::ranges::upper_bound(entries, number, {}, &Entry::start);
  return after == entries.begin() ? Place{rules[Rules::kStart].name}
                                  : places[after - entries.begin() - 1];
}

}  // namespace puzzlemill::story::grammar
