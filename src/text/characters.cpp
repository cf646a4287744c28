#include "text/characters.hpp"

#include <utf8proc.h>

#include <array>
#include <atomic>

#include "text/utf8.hpp"

namespace puzzlemill::text {
namespace {

utf8proc_int32_t raw(char32_t code_point) { return static_cast<utf8proc_int32_t>(code_point); }

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

bool breaks(char32_t before, char32_t after) {
  utf8proc_int32_t state = 0;
  return utf8proc_grapheme_break_stateful(raw(before), raw(after), &state);
}

/// Nearly every grapheme is a base and perhaps some marks.
enum class Role : std::uint8_t { kUnknown, kBase, kMark, kOther };

/// From a table that fills on first use. Threads that race to fill it write the same value.
Role role_of(char32_t code_point) {
  static constinit std::array<std::atomic<Role>, 0x20000> roles{};
  if (code_point >= roles.size()) return Role::kOther;
  Role role = roles[code_point].load(std::memory_order_relaxed);
  if (role == Role::kUnknown) [[unlikely]] {
    const bool is_base = stands_alone(code_point) && !breaks(code_point, U'\u0301');
    role = is_base ? Role::kBase : is_joining_mark(code_point) ? Role::kMark : Role::kOther;
    roles[code_point].store(role, std::memory_order_relaxed);
  }
  return role;
}

std::size_t size_by_every_rule(std::string_view text) {
  const char* at = text.data();
  const char* const end = at + text.size();
  utf8proc_int32_t state = 0;
  for (char32_t before = decode(at); at < end;) {
    const char* next = at;
    const char32_t after = decode(next);
    if (utf8proc_grapheme_break_stateful(raw(before), raw(after), &state)) break;
    // Unicode 15.1 also joins Indic conjuncts. Cells must not change with utf8proc's version.
    if (utf8proc_get_property(raw(after))->boundclass == UTF8PROC_BOUNDCLASS_OTHER &&
        utf8proc_get_property(raw(before))->boundclass != UTF8PROC_BOUNDCLASS_PREPEND)
      break;
    before = after;
    at = next;
  }
  return static_cast<std::size_t>(at - text.data());
}

}  // namespace

Category beyond_ascii::category_of(char32_t code_point) {
  const utf8proc_category_t category = utf8proc_category(raw(code_point));
  const auto within = [&](utf8proc_category_t first, utf8proc_category_t last) {
    return first <= category && category <= last;
  };
  if (within(UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO)) return Category::kLetter;
  if (within(UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME)) return Category::kMark;
  if (within(UTF8PROC_CATEGORY_ND, UTF8PROC_CATEGORY_NO)) return Category::kNumber;
  if (within(UTF8PROC_CATEGORY_PC, UTF8PROC_CATEGORY_PO)) return Category::kPunctuation;
  if (within(UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP)) return Category::kSpace;
  if (category == UTF8PROC_CATEGORY_CC) return Category::kControl;
  if (category == UTF8PROC_CATEGORY_CF) return Category::kFormat;
  return Category::kSymbol;
}

std::string_view trim_end(std::string_view text) {
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (is_continuation(text[last])) --last;
    if (!is_blank(first_code_point(text.substr(last)))) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string_view trim(std::string_view text) {
  text = trim_end(text);
  for (const char* at = text.data(); !text.empty() && is_blank(decode(at));) {
    text.remove_prefix(static_cast<std::size_t>(at - text.data()));
  }
  return text;
}

char32_t to_upper(char32_t code_point) {
  // The characters whose true upper case is several are those that fold to several.
  std::array<utf8proc_int32_t, 4> folded{};
  int unused = 0;
  const auto size = utf8proc_decompose_char(raw(code_point), folded.data(), folded.size(),
                                            UTF8PROC_CASEFOLD, &unused);
  return size == 1 ? static_cast<char32_t>(utf8proc_toupper(raw(code_point))) : code_point;
}

char32_t to_title(char32_t code_point) {
  if (to_upper(code_point) == code_point) return code_point;
  return static_cast<char32_t>(utf8proc_totitle(raw(code_point)));
}

bool is_upper_case(char32_t code_point) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(code_point)) == UTF8PROC_CATEGORY_LU;
}

bool is_lower_case(char32_t code_point) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(code_point)) == UTF8PROC_CATEGORY_LL;
}

bool stands_alone(char32_t code_point) {
  return code_point != '\r' && category_of(code_point) != Category::kMark &&
         breaks('a', code_point) && breaks(code_point, 'a') && breaks(code_point, code_point);
}

bool is_joining_mark(char32_t code_point) {
  const auto kind = utf8proc_get_property(raw(code_point))->boundclass;
  return kind == UTF8PROC_BOUNDCLASS_EXTEND || kind == UTF8PROC_BOUNDCLASS_SPACINGMARK;
}

std::size_t beyond_ascii::grapheme_size(std::string_view text) {
  const char* at = text.data();
  if (role_of(decode(at)) != Role::kBase) return size_by_every_rule(text);
  for (const char* next = at; at < text.data() + text.size(); at = next) {
    const Role role = role_of(decode(next));
    if (role == Role::kBase) break;
    if (role != Role::kMark) return size_by_every_rule(text);
  }
  return static_cast<std::size_t>(at - text.data());
}

std::size_t count_graphemes(std::string_view text) {
  if (is_ascii(text) && text.find('\r') == std::string_view::npos) return text.size();
  std::size_t count = 0;
  for_each_grapheme(text, [&](std::string_view) { ++count; });
  return count;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for_each_code_point(text, [&](char32_t code_point) {
    width += static_cast<std::size_t>(utf8proc_charwidth(raw(code_point)));
  });
  return width;
}

}  // namespace puzzlemill::text
