#pragma once

#include <algorithm>
#include <string_view>

#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::story {

/// Goes through the words of a text. A word is a run of letters and digits, with any apostrophes
/// inside it. Markup such as <b> and &amp; has none.
class Words {
 public:
  explicit Words(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {}

  /// Empty at the end.
  std::string_view next() {
    while (at_ < end_ && after_letter(at_) == at_) skip_other();
    const char* const start = at_;
    while (at_ < end_) {
      const char* after = after_letter(at_);
      if (after == at_) after = after_inner_apostrophe(at_);
      if (after == at_) break;
      at_ = after;
    }
    return {start, at_};
  }

 private:
  // These two stay where they are if there is none.
  static const char* after_letter(const char* at) {
    const char* after = at;
    return text::category_of(text::decode(after)) <= text::Category::kNumber ? after : at;
  }
  [[nodiscard]] const char* after_inner_apostrophe(const char* at) const {
    const char* after = at;
    const char32_t mark = text::decode(after);
    return (mark == '\'' || mark == U'’') && after < end_ && after_letter(after) != after ? after
                                                                                          : at;
  }

  void skip_other() {
    const char32_t mark = text::decode(at_);
    if ((mark != '<' && mark != '&') || at_ == end_ || (*at_ != '/' && after_letter(at_) == at_))
      return;
    const char* const close = std::find_if(at_, end_, [&](char byte) {
      return mark == '<' ? byte == '<' || byte == '>' : byte < 'a' || byte > 'z';
    });
    if (close < end_ && *close == (mark == '<' ? '>' : ';')) at_ = close + 1;
  }

  const char* at_;
  const char* end_;
};

}  // namespace puzzlemill::story
