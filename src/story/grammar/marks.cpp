#include "story/grammar/marks.hpp"

#include <algorithm>

#include "text/utf8.hpp"

namespace puzzlemill::story::grammar {
namespace {

std::uint32_t code_points_in(std::string_view text) {
  return static_cast<std::uint32_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

}  // namespace

void MarkReader::read(std::span<const Mark> marks, const Program& program, Story& story) {
  labels_.clear();
  held_out_.clear();
  for (const Mark& mark : marks) {
    const Program::Rule& rule = program.rules[mark.rule];
    if (rule.is_labelled) labels_.push_back({rule.name, mark.start, mark.end});
    if (rule.is_held_out) held_out_.push_back(mark.hash);
  }
  if (!labels_.empty() && !text::is_ascii(story.text)) count_in_code_points(story.text);
  story.labels = labels_;
  story.held_out = held_out_;
}

/// Labels nest, so their ends are in no order. Counts for blocks of the text keep this linear.
void MarkReader::count_in_code_points(std::string_view text) {
  constexpr std::size_t kBlock = 32;
  before_block_.assign(1, 0);
  for (std::size_t at = 0; at < text.size(); at += kBlock)
    before_block_.push_back(before_block_.back() + code_points_in(text.substr(at, kBlock)));
  const auto before = [&](std::uint32_t at) {
    return before_block_[at / kBlock] + code_points_in(text.substr(at - at % kBlock, at % kBlock));
  };
  for (Label& label : labels_) label = {label.rule, before(label.start), before(label.end)};
}

}  // namespace puzzlemill::story::grammar
