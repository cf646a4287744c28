#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

#include "base/limits.hpp"
#include "base/random.hpp"
#include "story/grammar/marks.hpp"

namespace puzzlemill::story::grammar {

/// Ends a story from anywhere within it, which spares the hot loop a test after each step.
struct Failure {
  Problem problem;
};

/// A story that is being written: its text, its marks, and what its actions have pushed. Whatever
/// passes a limit throws a Failure.
class Draft {
 public:
  /// Writes the text. It is a copy in registers, which the draft must get back before other work.
  struct Cursor {
    char* at;
    const char* end;
  };

  void begin(const Program& program, std::size_t most_steps) {
    program_ = &program;
    steps_left_ = static_cast<std::int64_t>(most_steps);
    text_.clear();
    if (has_acted_ || tops_.size() < program.rules.size()) forget_actions();
  }
  void finish(Story& story) {
    story.text = text_.view();
    if (!marks_.empty()) read_marks(story);
  }
  [[nodiscard]] bool is_bloated() const;

  [[nodiscard]] Cursor lend_cursor() {
    return {text_.data() + text_.size(),
            text_.data() + std::min(text_.capacity(), limits::kStoryBytes)};
  }
  void take_back(Cursor cursor) { text_.commit(cursor.at); }

  /// `from` lies in a Buffer. Most texts fit one block, and a larger one only costs more stores.
  void write(Cursor& cursor, const char* from, std::size_t size) {
    constexpr std::size_t kBlock = 32;
    if (cursor.at + size > cursor.end) [[unlikely]]
      cursor = make_room(cursor, size);
    std::memcpy(cursor.at, from, kBlock);
    for (std::size_t done = kBlock; done < size; done += kBlock)
      std::memcpy(cursor.at + done, from + done, kBlock);
    cursor.at += size;
  }

  void spend(std::size_t steps) {
    steps_left_ -= static_cast<std::int64_t>(steps);
    if (steps_left_ < 0) [[unlikely]]
      fail_for_steps();
  }

  /// Writes a pushed value of the instruction's rule, or returns false if its own choices count.
  bool recall(Cursor& cursor, const Instruction& use, std::uint64_t draw);

  /// Carries out an instruction from kOpen on.
  Cursor act(Cursor cursor, const Instruction& instruction);

 private:
  /// The text and the marks from some point on.
  struct Start {
    std::uint32_t text;
    std::uint32_t marks;
  };
  /// Its marks count from its own start.
  struct Value {
    Span text;
    Span marks;
  };
  struct Pushed {
    Span values;
    std::uint32_t below;
  };
  // What a rule has, if no place in `pushed_`.
  static constexpr std::uint32_t kOwnChoices = UINT32_MAX;
  static constexpr std::uint32_t kNothing = UINT32_MAX - 1;

  Cursor make_room(Cursor cursor, std::size_t size);
  void forget_actions();
  void open();
  Start close();
  void drop(Start start);
  void keep(Start start, std::vector<Value>& values);
  void gather(std::uint32_t count);
  void push(std::uint32_t rule, std::uint32_t count);
  void set_top(std::uint32_t rule, std::uint32_t top);
  void modify(std::span<const Modifier> modifiers);
  void open_mark(std::uint32_t rule);
  void close_mark();
  void read_marks(Story& story);
  void copy_marks(Span marks, std::size_t start);
  Cursor write_missing(Cursor cursor, const Instruction& use);
  void check_sizes() const;
  [[noreturn]] static void fail_for_steps();

  const Program* program_ = nullptr;
  std::int64_t steps_left_ = 0;
  Buffer text_;
  bool has_acted_ = false;
  std::vector<Mark> marks_;
  std::vector<Start> open_;

  Buffer kept_texts_;
  std::vector<Mark> kept_marks_;
  std::vector<Value> unpushed_;
  std::vector<Value> values_;
  std::vector<Pushed> pushed_;
  std::vector<std::uint32_t> tops_;  ///< By rule.
  std::vector<std::uint32_t> changed_rules_;

  Edits edits_;
  MarkReader mark_reader_;
};

inline bool Draft::recall(Cursor& cursor, const Instruction& use, std::uint64_t draw) {
  const std::uint32_t top = tops_[use.rule];
  if (top >= kNothing) [[unlikely]] {
    if (top == kOwnChoices && use.count > 0) return false;
    cursor = write_missing(cursor, use);
    return true;
  }
  const Span values = pushed_[top].values;
  const Value& value = values_[values.at + scale(draw, values.size)];
  if (value.marks.size > 0) copy_marks(value.marks, cursor.at - text_.data());
  write(cursor, kept_texts_.data() + value.text.at, value.text.size);
  return true;
}

}  // namespace puzzlemill::story::grammar
