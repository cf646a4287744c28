#include "story/grammar/expander.hpp"

#include <utility>

#include "text/printable.hpp"

namespace puzzlemill::story::grammar {
namespace {

[[noreturn, gnu::cold]] void fail_for_depth(const Program::Rule& rule) {
  throw Failure{too_large("rules nest more than {} deep, at {}", limits::kRuleDepth,
                          text::quoted(rule.name))};
}

}  // namespace

Problem Expander::tell(const Program& program, std::uint64_t seed, std::uint64_t index,
                       Story& story, std::size_t most_steps) {
  story = {seed, index};
  if (frames_.empty()) frames_.resize(limits::kRuleDepth + 1);
  draft_.begin(program, most_steps);
  try {
    run(program, Random(seed, index));
    draft_.finish(story);
  } catch (Failure& failure) {
    return std::move(failure.problem);
  }
  return {};
}

void Expander::run(const Program& program, Random random) {
  // Copies, since a store of text could alias anything in memory.
  const Instruction* const instructions = program.instructions.data();
  const Entry* const entries = program.entries.data();
  const Span* const picks = program.picks.data();
  const char* const texts = program.texts.data();
  Draft::Cursor cursor = draft_.lend_cursor();
  Frame* frame = frames_.data();
  std::size_t depth = 0;
  // Each number is made one use ahead, so a mispredicted choice does not wait for the next.
  std::uint64_t upcoming = random.next();
  for (const Instruction* next = instructions;;) {
    const Instruction& now = *next++;
    const Instruction::Code code = now.code;
    draft_.write(cursor, texts + now.text.at, now.text.size);
    if (code == Instruction::kPick) {
      const Span pick = picks[now.first + scale(std::exchange(upcoming, random.next()), now.count)];
      draft_.write(cursor, texts + pick.at, pick.size);
    } else if (code == Instruction::kReturn) {
      --frame;
      next = frame->next;
      depth = frame->depth;
    } else if (code == Instruction::kCall || code == Instruction::kJump ||
               code == Instruction::kRecall) {
      const std::uint64_t draw = std::exchange(upcoming, random.next());
      if (code == Instruction::kRecall && draft_.recall(cursor, now, draw)) continue;
      const Entry& entry = entries[now.first + scale(draw, now.count)];
      *frame = {next, depth};
      frame += code == Instruction::kJump ? 0 : 1;
      next = instructions + entry.start;
      draft_.spend(entry.steps);
      // A choice that uses no rule goes no deeper, so the frames suffice.
      if (++depth > limits::kRuleDepth && entry.uses > 0) [[unlikely]]
        fail_for_depth(program.rules[now.rule]);
    } else {
      if (code == Instruction::kStop) return draft_.take_back(cursor);
      cursor = draft_.act(cursor, now);
    }
  }
}

}  // namespace puzzlemill::story::grammar
