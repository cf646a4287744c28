#include "story/grammar/draft.hpp"

#include "base/pen.hpp"
#include "story/text_hash.hpp"
#include "text/printable.hpp"

namespace puzzlemill::story::grammar {
namespace {

/// Text that is gone over again counts against the limit of steps too.
constexpr std::size_t kBytesAStep = 16;

[[noreturn, gnu::noinline]] void fail_for_bytes() {
  throw Failure{too_large("the story passes {} MiB", limits::kStoryBytes >> 20)};
}

std::uint32_t narrow(std::size_t size) { return static_cast<std::uint32_t>(size); }

}  // namespace

[[gnu::noinline]] void Draft::fail_for_steps() {
  throw Failure{too_large("the story takes more than {} steps", limits::kStorySteps)};
}

void Draft::forget_actions() {
  has_acted_ = false;
  marks_.clear();
  open_.clear();
  kept_texts_.clear();
  kept_marks_.clear();
  unpushed_.clear();
  values_.clear();
  pushed_.clear();
  for (const std::uint32_t rule : changed_rules_) tops_[rule] = kOwnChoices;
  changed_rules_.clear();
  if (tops_.size() < program_->rules.size()) tops_.resize(program_->rules.size(), kOwnChoices);
}

bool Draft::is_bloated() const {
  constexpr std::size_t kLargeBytes = std::size_t{4} << 20;
  return text_.capacity() + kept_texts_.capacity() + values_.capacity() * sizeof(Value) +
             marks_.capacity() * sizeof(Mark) >
         kLargeBytes;
}

Draft::Cursor Draft::make_room(Cursor cursor, std::size_t size) {
  take_back(cursor);
  if (text_.size() + size > limits::kStoryBytes) fail_for_bytes();
  text_.room(size);
  return lend_cursor();
}

void Draft::check_sizes() const {
  if (text_.size() > limits::kStoryBytes ||
      kept_texts_.size() + (values_.size() + unpushed_.size()) * sizeof(Value) >
          limits::kStoryBytes)
    fail_for_bytes();
  if (std::max(marks_.size(), kept_marks_.size()) > limits::kLabels)
    throw Failure{too_large("the story has more than {} labels", limits::kLabels)};
}

[[gnu::flatten]] Draft::Cursor Draft::act(Cursor cursor, const Instruction& instruction) {
  take_back(cursor);
  has_acted_ = true;
  const std::uint32_t rule = instruction.rule;
  switch (instruction.code) {
    case Instruction::kOpen: open(); break;
    case Instruction::kKeep: keep(close(), unpushed_); break;
    case Instruction::kDrop: drop(close()); break;
    case Instruction::kPush:
      gather(instruction.count);
      push(rule, instruction.count);
      break;
    case Instruction::kSet:
      keep(close(), values_);
      push(rule, 1);
      break;
    case Instruction::kSetText:
      keep({narrow(text_.size() - instruction.count), narrow(marks_.size())}, values_);
      push(rule, 1);
      break;
    case Instruction::kPop:
      // As in Tracery, one pop too many takes the rule's own choices away.
      set_top(rule, tops_[rule] < kNothing ? pushed_[tops_[rule]].below : kNothing);
      break;
    case Instruction::kOpenMark: open_mark(rule); break;
    case Instruction::kCloseMark: close_mark(); break;
    case Instruction::kModify:
      modify(std::span(program_->modifiers).subspan(instruction.first, instruction.count));
      break;
    default: break;  // The rest are the expander's own.
  }
  return lend_cursor();
}

void Draft::open() { open_.emplace_back() = {narrow(text_.size()), narrow(marks_.size())}; }

Draft::Start Draft::close() {
  const Start start = open_.back();
  open_.pop_back();
  return start;
}

void Draft::drop(Start start) {
  spend((text_.size() - start.text) / kBytesAStep + marks_.size() - start.marks);
  text_.truncate(start.text);
  marks_.erase(marks_.begin() + start.marks, marks_.end());
}

void Draft::keep(Start start, std::vector<Value>& values) {
  const PaddedText text = text_.view().slice(start.text);
  values.emplace_back() = {{narrow(kept_texts_.size()), narrow(text.size())},
                           {narrow(kept_marks_.size()), narrow(marks_.size() - start.marks)}};
  Pen pen(kept_texts_.room(text.size()));
  pen.text(text);
  kept_texts_.commit(pen.at());
  for (const Mark& mark : std::span(marks_).subspan(start.marks))
    kept_marks_.push_back({mark.rule, mark.start - start.text, mark.end - start.text, mark.hash});
  drop(start);
  check_sizes();
}

/// A value's own actions may push too, so those of one push wait until all are made.
void Draft::gather(std::uint32_t count) {
  const auto first = unpushed_.end() - count;
  values_.insert(values_.end(), first, unpushed_.end());
  unpushed_.erase(first, unpushed_.end());
}

void Draft::push(std::uint32_t rule, std::uint32_t count) {
  pushed_.emplace_back() = {{narrow(values_.size() - count), count}, tops_[rule]};
  set_top(rule, narrow(pushed_.size() - 1));
}

void Draft::set_top(std::uint32_t rule, std::uint32_t top) {
  if (tops_[rule] == kOwnChoices) changed_rules_.push_back(rule);
  tops_[rule] = top;
}

void Draft::copy_marks(Span marks, std::size_t start) {
  for (const Mark& mark : std::span(kept_marks_).subspan(marks.at, marks.size))
    marks_.push_back({mark.rule, narrow(start + mark.start), narrow(start + mark.end), mark.hash});
  check_sizes();
}

Draft::Cursor Draft::write_missing(Cursor cursor, const Instruction& use) {
  const std::string_view name = program_->rules[use.rule].name;
  if (!program_->is_lenient) {
    throw Failure{bad_field(
        "{} uses {} {}", program_->place_of(use).text(), text::quoted(name),
        tops_[use.rule] == kNothing ? "after one POP too many" : "while no action has set it")};
  }
  take_back(cursor);
  text_.print("((", name, "))");
  check_sizes();
  return lend_cursor();
}

[[gnu::noinline]] void Draft::modify(std::span<const Modifier> modifiers) {
  const Start start = close();
  const std::span<Mark> marks = std::span(marks_).subspan(start.marks);
  for (const Modifier& modifier : modifiers) {
    const std::string_view text = text_.view().substr(start.text);
    // The commonest case needs no look beyond the first byte.
    const char small = text.empty() ? '\0' : static_cast<char>(text[0] | 0x20);
    if (modifier.kind == Modifier::kCapitalize && 'a' <= small && small <= 'z') {
      spend(1);
      text_.data()[start.text] = static_cast<char>(small & ~0x20);
      continue;
    }
    if (!edits_.find(modifier, text)) fail_for_bytes();
    spend(1 + text.size() / kBytesAStep + edits_.count() + marks.size());
    edits_.apply(text_, start.text);
    check_sizes();
    for (Mark& mark : marks) {
      mark.start = narrow(start.text + edits_.moved_start(mark.start - start.text));
      mark.end = std::max(mark.start, narrow(start.text + edits_.moved_end(mark.end - start.text)));
    }
  }
}

void Draft::open_mark(std::uint32_t rule) {
  open();
  marks_.push_back({rule, narrow(text_.size()), 0, 0});
  check_sizes();
}

void Draft::close_mark() {
  Mark& mark = marks_[close().marks];
  mark.end = narrow(text_.size());
  if (!program_->rules[mark.rule].is_held_out) return;
  spend((mark.end - mark.start) / kBytesAStep);
  mark.hash = hash_of(text_.view().substr(mark.start));
}

void Draft::read_marks(Story& story) {
  mark_reader_.read(marks_, *program_, story);
  std::size_t names = 0;
  for (const Label& label : story.labels) names += label.rule.size();
  if (names > limits::kStoryBytes) fail_for_bytes();
}

}  // namespace puzzlemill::story::grammar
