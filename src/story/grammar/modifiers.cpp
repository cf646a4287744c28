#include "story/grammar/modifiers.hpp"

#include <algorithm>
#include <cstring>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "story/english/english.hpp"
#include "story/words.hpp"

namespace puzzlemill::story::grammar {
namespace {

constexpr char capital_of(char byte) {
  return is_small(byte) ? static_cast<char>(byte - 32) : byte;
}

std::string_view without_opening_marks(std::string_view text) {
  constexpr std::u32string_view kMarks = U"\"'*_“‘«„¿¡";
  for (const char* at = text.data(); !text.empty();) {
    if (kMarks.find(text::decode(at)) == kMarks.npos) break;
    text.remove_prefix(at - text.data());
  }
  return text;
}

}  // namespace

bool Edits::find(const Modifier& modifier, std::string_view text) {
  text_ = text;
  edits_.clear();
  replacements_.clear();
  is_too_large_ = false;
  switch (modifier.kind) {
    case Modifier::kA: add(text.substr(0, 0), english::takes_an(text) ? "an " : "a "); break;
    case Modifier::kCapitalize: capitalize(without_opening_marks(text)); break;
    case Modifier::kCapitalizeAll: {
      Words words(text);
      for (auto word = words.next(); !word.empty(); word = words.next()) capitalize(word);
      break;
    }
    case Modifier::kEd:
      inflect(english::verb_of(text), Modifier::kEd);
      if (const auto second = english::second_verb_of(text); !second.empty())
        inflect(second, Modifier::kEd);
      break;
    case Modifier::kFirstS:
      inflect(english::noun_of(text.substr(0, text.find(' '))), Modifier::kS);
      break;
    case Modifier::kS: inflect(english::noun_of(text), Modifier::kS); break;
    case Modifier::kReplace: replace(modifier.from, modifier.to); break;
    case Modifier::kAppend: add(text.substr(text.size()), modifier.to); break;
  }
  return !is_too_large_;
}

void Edits::add(std::string_view part, std::string_view replacement) {
  is_too_large_ = is_too_large_ || edits_.size() == limits::kStorySteps ||
                  replacements_.size() + replacement.size() > limits::kStoryBytes;
  if (is_too_large_) return;
  const auto start = static_cast<std::uint32_t>(part.data() - text_.data());
  const std::uint32_t new_start =
      edits_.empty() ? start : edits_.back().new_end + (start - edits_.back().end);
  edits_.push_back({start, static_cast<std::uint32_t>(start + part.size()), new_start,
                    static_cast<std::uint32_t>(new_start + replacement.size())});
  replacements_.append(replacement);
}

void Edits::capitalize(std::string_view word) {
  if (word.empty()) return;
  const char* after = word.data();
  const char32_t first = text::decode(after);
  const char32_t capital = first < 0x80 ? capital_of(word[0]) : text::to_title(first);
  if (capital == first) return;
  scratch_.clear();
  text::append_code_point(capital, scratch_);
  add({word.data(), after}, scratch_.view());
}

void Edits::inflect(std::string_view word, Modifier::Kind ending) {
  const bool is_plural = ending == Modifier::kS;
  if (word.empty() || text_.ends_with("))")) {
    // A symbol, or the ((name)) of an unknown rule, takes the ending as it is.
    if (!text::trim(text_).empty()) add(text_.substr(text_.size()), is_plural ? "s" : "ed");
    return;
  }
  const std::string lower = ascii_lower_case(word);
  const bool is_spelled_out = english::is_spelled_out(word) && is_capital(word[0]);
  std::string form = is_spelled_out ? lower + (is_plural ? "s" : "ed")
                     : is_plural    ? english::plural_of(lower)
                                    : english::past_of(lower);
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(lower, form).in1 - lower.begin());
  form.replace(0, same, word.substr(0, same));
  if (is_capital(word[0])) {
    const bool is_shouted = !is_spelled_out && word.size() > 1 && is_capital(word.back()) &&
                            std::ranges::none_of(word, is_small);
    std::transform(form.begin(), is_shouted ? form.end() : form.begin() + 1, form.begin(),
                   capital_of);
  }
  // The edit has the word's last letter at least, so that a label which ends there grows.
  const std::size_t kept =
      std::min<std::size_t>(same, text::last_character(word.data() + word.size()) - word.data());
  add(word.substr(kept), std::string_view(form).substr(kept));
}

void Edits::replace(std::string_view from, std::string_view to) {
  const char* at = text_.data();
  const char* const end = at + text_.size();
  if (from.empty()) {
    for (; at < end; text::decode(at)) add({at, at}, to);
    return add({end, end}, to);
  }
  // Unlike find(), memmem takes linear time.
  while (const void* found = memmem(at, end - at, from.data(), from.size())) {
    at = static_cast<const char*>(found) + from.size();
    add({at - from.size(), at}, to);
  }
}

void Edits::apply(Buffer& buffer, std::size_t start) {
  if (edits_.empty()) return;
  std::size_t copied = edits_.front().start;
  const char* replacement = replacements_.data();
  scratch_.clear();
  for (const Edit& edit : edits_) {
    scratch_.append(text_.substr(copied, edit.start - copied));
    scratch_.append({replacement, edit.new_end - edit.new_start});
    replacement += edit.new_end - edit.new_start;
    copied = edit.end;
  }
  scratch_.append(text_.substr(copied));
  buffer.truncate(start + edits_.front().start);
  buffer.append(scratch_.view());
}

std::size_t Edits::moved_start(std::size_t start) const {
  const auto after = std::ranges::upper_bound(edits_, start, {}, &Edit::start);
  if (after == edits_.begin()) return start;
  const Edit& edit = after[-1];
  return start < edit.end ? edit.new_start : edit.new_end + (start - edit.end);
}

std::size_t Edits::moved_end(std::size_t end) const {
  const auto after = std::ranges::lower_bound(edits_, end, {}, &Edit::start);
  if (after == edits_.begin()) return end;
  const Edit& edit = after[-1];
  return edit.new_end + (std::max<std::size_t>(end, edit.end) - edit.end);
}

}  // namespace puzzlemill::story::grammar
