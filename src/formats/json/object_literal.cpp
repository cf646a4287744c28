#include "formats/json/object_literal.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "formats/json/write.hpp"
#include "text/characters.hpp"

namespace puzzlemill::json {
namespace {

constexpr bool is_in_a_name(char byte) {
  return (byte & 0x80) != 0 || byte == '_' || byte == '$' ||
         text::kAsciiCategories[byte] <= text::Category::kNumber;
}

class Rewriter {
 public:
  Rewriter(std::string_view text, ObjectLiteral& literal)
      : rest_(text), json_(literal.json), lines_(literal.lines) {}

  void rewrite() {
    const bool is_in_a_program = skip_program_start();
    for (int depth = 0; skip_blanks(), !rest_.empty();) {
      const char first = rest_[0];
      copy_token();
      depth += first == '{' ? 1 : first == '}' ? -1 : 0;
      if (first == '}' && depth == 0) break;
    }
    // What follows may use the object, but not add to it.
    while (skip_blanks(), !rest_.empty()) {
      const bool is_harmless =
          is_in_a_program ? !starts_with_one_of("{[") && !rest_.starts_with("/*") : rest_[0] == ';';
      if (!is_harmless) return json_.append(rest_);
      blank_out(1);
    }
  }

 private:
  [[nodiscard]] bool starts_with_one_of(std::string_view marks) const {
    return !rest_.empty() && marks.find(rest_[0]) != kNowhere;
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  /// A line may end with CR alone.
  void blank_out(std::size_t size) {
    const std::string_view taken = take(size);
    for (std::size_t at = 0; at < taken.size(); ++at) {
      const bool ends_a_line =
          taken[at] == '\n' ||
          (taken[at] == '\r' &&
           !(at + 1 < taken.size() ? taken.substr(at + 1) : rest_).starts_with('\n'));
      line_ += ends_a_line ? 1 : 0;
      json_.append(ends_a_line ? '\n' : ' ');
    }
  }

  void skip_blanks() {
    for (;;) {
      if (starts_with_one_of(" \t\r\n")) {
        blank_out(1);
      } else if (rest_.starts_with("\u00A0")) {
        blank_out(2);
      } else if (rest_.starts_with("//") || rest_.starts_with('#') || rest_.starts_with("```")) {
        blank_out(first_line_size(rest_));
      } else if (rest_.starts_with("/*") && rest_.find("*/", 2) != kNowhere) {
        blank_out(rest_.find("*/", 2) + 2);
      } else {
        return;
      }
    }
  }

  /// Up to a brace after `=`, `(` or `export default`.
  bool skip_program_start() {
    skip_blanks();
    if (rest_.empty() || !is_in_a_name(rest_[0])) return false;
    for (std::size_t brace = rest_.find('{'); brace != kNowhere;
         brace = rest_.find('{', brace + 1)) {
      const std::string_view before =
          rest_.substr(0, rest_.find_last_not_of(" \t\r\n", brace - 1) + 1);
      if (before.ends_with('=') || before.ends_with('(') || before.ends_with("export default")) {
        blank_out(brace);
        return true;
      }
    }
    return false;
  }

  void copy_token() {
    if (starts_with_one_of("\"'`")) return copy_string();
    if (rest_.starts_with("/*")) return json_.append(take(kNowhere));
    const std::size_t start = json_.size();
    const std::uint32_t line = line_;
    const std::string_view token = take(
        std::max<std::size_t>(1, std::ranges::find_if_not(rest_, is_in_a_name) - rest_.begin()));
    json_.append(token);
    skip_blanks();
    if (token == "," && starts_with_one_of("]}")) json_.data()[start] = ' ';
    if (!is_in_a_name(token[0]) || !rest_.starts_with(':')) return;
    json_.truncate(start);
    json_.print('"', token, '"', std::string(line_ - line, '\n'));
    lines_.push_back(line);
  }

  void copy_string() {
    const char quote = take(1)[0];
    const std::uint32_t line = line_;
    lines_.push_back(line);
    json_.append('"');
    while (!rest_.empty() && rest_[0] != quote) {
      // The parser will say that the quote is missing.
      if (starts_with_one_of("\r\n") && quote != '`') return json_.append(take(kNowhere));
      if (rest_.starts_with("\r\n")) take(1);
      line_ += rest_[0] == '\n' ? 1 : 0;
      rest_[0] == '\\' ? copy_escape() : append_escaped(take(1), json_);
    }
    if (!take(1).empty()) json_.print('"', std::string(line_ - line, '\n'));
  }

  /// JSON has no \# or \[. Whoever types one means Tracery's escape.
  void copy_escape() {
    take(1);
    if (!starts_with_one_of("'`")) json_.append(starts_with_one_of("#[]().,:") ? "\\\\" : "\\");
    json_.append(take(1));
  }

  std::string_view rest_;
  Buffer& json_;
  std::vector<std::uint32_t>& lines_;
  std::uint32_t line_ = 1;
};

}  // namespace

ObjectLiteral::ObjectLiteral(std::string_view text) { Rewriter(text, *this).rewrite(); }

}  // namespace puzzlemill::json
