#include "formats/json/syntax.hpp"

#include <simdjson.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>

#include "base/limits.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::json {
namespace {

/// Walks over JSON text by its grammar.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  Problem document() {
    if (const std::size_t valid = text::valid_prefix(text_); valid < text_.size()) {
      at_ = valid;
      return Problem(Code::kBadEncoding, "the byte {} at {} is not UTF-8",
                     text::printable(text_.substr(at_, 1)), place());
    }
    if (auto problem = value(0)) return problem;
    if (peek() != kEnd) return expected("nothing more");

    return {};
  }

 private:
  static constexpr int kEnd = -1;

  [[nodiscard]] int here() const {
    return at_ < text_.size() ? static_cast<std::uint8_t>(text_[at_]) : kEnd;
  }

  int peek() {
    while (here() == ' ' || here() == '\t' || here() == '\n' || here() == '\r') ++at_;
    return here();
  }

  bool take_here(std::string_view word) {
    const bool found = text_.substr(at_).starts_with(word);
    if (found) at_ += word.size();
    return found;
  }

  bool take(char token) { return peek() == token && take_here({&token, 1}); }

  [[nodiscard]] std::string place() const {
    const std::string_view before = text_.substr(0, at_);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto column = 1 + std::ranges::count_if(line, [](char c) { return (c & 0xC0) != 0x80; });
    const auto breaks = std::ranges::count(before, '\n');
    if (breaks == 0) return fmt::format("column {}", column);
    return fmt::format("column {} of its line {}", column, breaks + 1);
  }

  Problem expected(std::string_view what) const {
    if (here() == kEnd) return Problem(Code::kBadJson, "expected {} but the text ends", what);
    std::string_view found = text_.substr(at_, 12);
    found = found.substr(0, std::max<std::size_t>(1, std::min(found.find_first_of("\r\n"),
                                                              text::valid_prefix(found))));
    return Problem(Code::kBadJson, "expected {} at {}, found {}", what, place(),
                   text::quoted(found));
  }

  Problem value(std::size_t depth) {
    const int first = peek();
    if (first == '{' || first == '[') return container(depth + 1);
    if (first == '"') return string();
    if (first == '-' || ('0' <= first && first <= '9')) return number();
    if (take_here("true") || take_here("false") || take_here("null")) return {};
    return expected("a JSON value");
  }

  Problem container(std::size_t depth) {
    if (depth > limits::kNesting) return too_large("nested more than {} deep", limits::kNesting);
    const bool is_object = text_[at_++] == '{';
    const char closer = is_object ? '}' : ']';
    if (take(closer)) return {};
    do {
      if (is_object) {
        if (peek() != '"') return expected("a field name in double quotes");
        if (auto problem = string()) return problem;
        if (!take(':')) return expected("':'");
      }
      if (auto problem = value(depth)) return problem;
    } while (take(','));
    return take(closer) ? Problem() : expected(fmt::format("',' or '{}'", closer));
  }

  Problem string() {
    for (++at_; !take_here("\"");) {
      if (here() == kEnd) return expected("a closing quote");
      if (here() < ' ') return expected("an escape in place of a control character");
      if (text_[at_] != '\\') {
        ++at_;
      } else if (auto problem = escape()) {
        return problem;
      }
    }
    return {};
  }

  Problem escape() {
    if (at_ + 1 < text_.size() &&
        std::string_view(R"("\/bfnrt)").find(text_[at_ + 1]) != std::string_view::npos) {
      at_ += 2;
      return {};
    }
    const std::size_t start = at_;
    const auto unit = code_unit();
    if (!unit) return expected("a valid escape");
    if (*unit < 0xD800 || *unit > 0xDFFF) return {};
    const unsigned low = code_unit().value_or(0);
    if (*unit < 0xDC00 && 0xDC00 <= low && low <= 0xDFFF) return {};
    at_ = start;
    return Problem(Code::kBadEncoding, "half of a surrogate pair at {}", place());
  }

  std::optional<unsigned> code_unit() {
    const std::string_view escape = text_.substr(at_, 6);
    unsigned unit = 0;
    if (escape.size() < 6 || !escape.starts_with("\\u") ||
        std::from_chars(&escape[2], escape.data() + 6, unit, 16).ptr != escape.data() + 6) {
      return std::nullopt;
    }
    at_ += escape.size();
    return unit;
  }

  bool digits() {
    const std::size_t start = at_;
    while ('0' <= here() && here() <= '9') ++at_;
    return at_ > start;
  }

  Problem number() {
    take_here("-");
    if (!take_here("0") && !digits()) return expected("a digit");

    if (take_here(".") && !digits()) return expected("a digit");

    if (take_here("e") || take_here("E")) {
      if (!take_here("+")) take_here("-");
      if (!digits()) return expected("a digit");
    }
    return {};
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

Problem check_syntax(std::string_view text) { return Scanner(text).document(); }

void append_minified(std::string_view text, Buffer& out) {
  char* at = out.room(text.size());
  std::size_t size = 0;
  if (simdjson::minify(text.data(), text.size(), at, size) == simdjson::SUCCESS) {
    out.commit(at + size);
  }
}

}  // namespace puzzlemill::json
