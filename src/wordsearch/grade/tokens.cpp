#include "wordsearch/grade/tokens.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "base/bytes16.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"
#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::wordsearch::grade {
namespace {

using text::Category;

// Blank tokens are copied whole from these. An assignment would build one on the stack in narrow
// stores, and then wait to load it in wide ones.
constexpr Token kApart;
constexpr Token kTouching = {.gap = Token::kNothing};

constexpr bool is_letter(char byte) { return is_small(static_cast<char>(byte | 0x20)); }
constexpr bool is_foreign(char byte) { return (byte & 0x80) != 0; }

constexpr auto kPlainMarks = [] {
  std::array<Token::Kind, 128> kinds{};
  kinds['('] = kinds['['] = Token::kOpen;
  kinds[')'] = kinds[']'] = Token::kClose;
  kinds['{'] = Token::kOpenBrace;
  kinds['}'] = Token::kCloseBrace;
  kinds[','] = Token::kComma;
  kinds[';'] = Token::kSemicolon;
  kinds['/'] = Token::kSlash;
  kinds['|'] = kinds['\t'] = kinds['&'] = Token::kBar;
  kinds[':'] = Token::kColon;
  return kinds;
}();

/// Thai, Lao, Burmese, Khmer, and those of China, Japan and Korea.
constexpr bool is_written_without_spaces(char32_t letter) {
  return (0xE00 <= letter && letter < 0x10A0) || (0x1780 <= letter && letter < 0x1800) ||
         letter >= 0x2E80;
}

/// The ASCII that a sign stands for, or a space.
char plain_mark(char32_t sign) {
  constexpr std::u32string_view kSigns = U"–—−‐‑‘’“”«»「」、。【】⟨⟩│…";
  constexpr std::string_view kPlain = "-----'\'\"\"\"\"\"\",.[]()|-";
  constexpr char32_t kFullWidth = 0xFEE0;
  if (0xFF01 <= sign && sign <= 0xFF5E) return static_cast<char>(sign - kFullWidth);
  const std::size_t at = kSigns.find(sign);
  return at == kSigns.npos ? ' ' : kPlain[at];
}

}  // namespace

void Tokenizer::begin(PaddedText text) {
  at_ = text.data();
  end_ = at_ + text.size();
}

void Tokenizer::make_room() {
  const std::ptrdiff_t size = next_ - tokens_.data();
  tokens_.resize(2 * tokens_.size() + 4 * kMargin);
  next_ = tokens_.data() + size;
  last_room_ = &tokens_.back() - kMargin;
}

/// The token in the making has its gap already.
[[gnu::always_inline]] inline Token& Tokenizer::add(Token::Kind kind, const char* start) {
  if (next_ == last_room_) [[unlikely]] {
    make_room();
  }
  Token& token = *next_++;
  token.text = PaddedText::trust({start, at_});
  token.kind = kind;
  std::memcpy(next_, &kTouching, sizeof(Token));
  return token;
}

inline void Tokenizer::add_gap(bool is_stressed) {
  next_->gap = Token::kSpace;
  next_->is_stressed = is_stressed;
}

/// It ends where a capital follows a small letter.
[[gnu::always_inline]] inline void Tokenizer::read_word() {
  const char* const start = at_;
  const auto bytes = load<Bytes16>(start);
  const unsigned letters = bits_where(letters_in(bytes));
  const unsigned small = letters & bits_where(where((bytes & 0x20) != 0));
  const auto size = std::min<std::size_t>(std::countr_one(letters & ~(small << 1 & ~small)),
                                          static_cast<std::size_t>(end_ - start));
  at_ += size;
  if (size == sizeof bytes || is_foreign(peek())) [[unlikely]] {
    read_foreign_word(start);
    return;
  }
  Token& token = add(Token::kWord, start);
  token.has_one_character = size == 1;
  token.is_in_capitals = size > 1 && (small & ((1U << size) - 1)) == 0;
  token.meaning = meaning_of(token.text);
}

void Tokenizer::read_foreign_word(const char* start) {
  for (const char* next = at_; at_ < end_; at_ = next) {
    const char32_t character = text::decode(next);
    const Category category = text::category_of(character);
    if (category != Category::kMark && category != Category::kFormat &&
        (category != Category::kLetter || is_written_without_spaces(character)))
      break;
  }
  Token& token = add(Token::kWord, start);
  token.has_one_character = text::grapheme_size(token.text) == token.text.size();
  token.is_in_capitals =
      !token.has_one_character && text::is_upper_case(text::first_code_point(token.text));
  text::for_each_code_point(token.text, [&](char32_t letter) {
    token.is_in_capitals = token.is_in_capitals && !text::is_lower_case(letter);
  });
  if (text::is_ascii(token.text)) token.meaning = meaning_of(token.text);
}

inline void Tokenizer::read_number() {
  const char* const start = at_;
  // Whether a second digit follows is a toss-up, so that takes no branch.
  const int has_two = is_digit(peek(1)) ? 1 : 0;
  std::int64_t number = (start[0] - '0') * (1 + 9 * has_two) + (start[1] - '0') * has_two;
  for (at_ += 1 + has_two; is_digit(peek()); ++at_)
    number = std::min<std::int64_t>(10 * number + (*at_ - '0'), 2 * limits::kCells);
  bool is_whole = true;
  if (peek() == '.' && is_digit(peek(1))) {
    for (++at_; is_digit(peek()); ++at_) is_whole = is_whole && *at_ == '0';
  }
  // A minus is a sign only where a dash could not join two places.
  const Token* const last = next_ - 1;
  if (last->kind == Token::kDash && next_->gap == Token::kNothing &&
      (last[-1].kind == Token::kOpen || last[-1].kind == Token::kComma ||
       last[-1].kind == Token::kColon)) {
    --next_;
    number = -number;
  }
  Token& token = add(is_whole ? Token::kNumber : Token::kWord, start);
  token.number = static_cast<int>(number);
  had_a_number_ = true;
  if (!is_whole) token.meaning = {Term::kFiller};
}

void Tokenizer::read_foreign() {
  const char* const start = at_;
  const char32_t character = text::decode(at_);
  const Category category = text::category_of(character);
  const char mark = plain_mark(character);
  if (mark != ' ' && !is_letter(mark) && !is_digit(mark)) return read_mark(mark, start);
  if (text::is_ignored(category)) return read_mark(' ', start);
  if (category != Category::kSymbol && !is_written_without_spaces(character))
    return read_foreign_word(start);
  at_ = start + text::grapheme_size({start, end_});
  Token& token = add(Token::kWord, start);
  token.has_one_character = token.stands_alone = true;
  if (category == Category::kSymbol) token.meaning = meaning_of_symbol(character);
}

[[gnu::always_inline]] inline void Tokenizer::read_mark(char mark, const char* start) {
  // The usual marks take no jump, which would be mispredicted.
  if (const Token::Kind kind = kPlainMarks[mark]; kind != Token::kEnd) {
    depth_ += kind == Token::kOpen || kind == Token::kOpenBrace ? 1 : 0;
    depth_ -= (kind == Token::kClose || kind == Token::kCloseBrace) && depth_ > 0 ? 1 : 0;
    add(kind, start);
    return;
  }
  if (mark == '"' || mark == '*' || mark == '`') return add_gap(true);
  switch (mark) {
    case '.':
    case '!':
    case '?':
    case '=':
    case '-':
    case '>': {
      while (peek() == mark) ++at_;
      const bool is_link =
          mark == '>' || peek() == '>' || (mark == '.' && at_ - start > 1 && !is_foreign(*start));
      at_ += peek() == '>' ? 1 : 0;
      add(is_link       ? Token::kLink
          : mark == '-' ? Token::kDash
          : mark == '=' ? Token::kColon
                        : Token::kFullStop,
          start);
      return;
    }
    case '_':
    case '\'':
      if (next_->gap == Token::kNothing && next_[-1].is_text() &&
          (is_letter(peek()) || is_digit(peek()) || is_foreign(peek())))
        return void(next_->gap = mark == '_' ? Token::kUnderscore : Token::kApostrophe);
      return add_gap(true);
    default: add_gap(false);
  }
}

/// Passes over LaTeX's commands and JSON's escapes. Returns whether it was a line break.
bool Tokenizer::read_escape() {
  const char* const start = at_;
  while (is_small(peek()) && at_ - start < 16) ++at_;
  const std::string_view name(start, at_);
  next_->gap = Token::kSpace;
  if (name == "to" || name.ends_with("rightarrow")) {
    add(Token::kLink, start);
  } else if (name.starts_with('n') || (name.size() == 1 && name != "t")) {
    at_ = start + 1;
    return name.starts_with('n');
  } else if (name.empty() && peek() == '\\' && peek(1) != 'n') {
    ++at_;
    return true;
  }
  return false;
}

/// An element of XML is read as a key, and HTML as the text that it shows. Returns whether it was a
/// line break.
bool Tokenizer::read_tag() {
  const char* const start = at_;
  at_ += peek() == '/' ? 1 : 0;
  const char* const name_start = at_;
  while (is_letter(peek()) || peek() == '_') ++at_;
  const std::string_view name(name_start, at_);
  next_->gap = Token::kSpace;
  if (name.empty() || peek() != '>') {
    at_ = start;
    return false;
  }
  const bool breaks_line = name == "br" || name == "tr" || name == "li" || name == "p";
  if (name_start == start && !breaks_line &&
      meaning_of(PaddedText::trust(name)).term != Term::kNone && name.size() > 2) {
    const char* const after = std::exchange(at_, name_start);
    read_word();
    at_ = after + 1;
    add(Token::kColon, after);
    return false;
  }
  ++at_;
  if (name_start == start && (name == "td" || name == "th")) add(Token::kBar, start);
  return breaks_line;
}

/// Steps over the blanks after a line break.
inline bool Tokenizer::line_goes_on() {
  if (depth_ == 0) return false;
  for (std::size_t blanks = sizeof(Bytes16); blanks == sizeof(Bytes16) && at_ < end_; at_ += blanks)
    blanks = std::min<std::size_t>(count_while(where(load<Bytes16>(at_) <= ' ')), end_ - at_);
  add_gap(false);
  const Token::Kind last = next_[-1].kind;
  return last == Token::kComma || last == Token::kOpen || last == Token::kOpenBrace ||
         peek() == ']' || peek() == '}' || peek() == ')' || peek() == ',';
}

std::span<const Token> Tokenizer::next_line() {
  if (tokens_.empty()) make_room();
  next_ = tokens_.data() + kMargin;
  std::memcpy(next_, &kApart, sizeof(Token));
  depth_ = 0;
  had_a_number_ = false;
  while (at_ < end_) {
    const char byte = *at_;
    if (byte == ' ') {
      ++at_;
      add_gap(false);
    } else if (is_digit(byte)) {
      read_number();
    } else if (is_letter(byte)) {
      read_word();
    } else if (is_foreign(byte)) {
      read_foreign();
    } else if (++at_; byte == '\n' || byte == '\r' || byte == '\\') {
      if ((byte != '\\' || read_escape()) && !line_goes_on()) break;
    } else if (byte == '<') {
      if (read_tag() && !line_goes_on()) break;
    } else {
      read_mark(byte, at_ - 1);
    }
  }
  for (Token& end : std::span(next_, kMargin)) std::memcpy(&end, &kApart, sizeof(Token));
  return {tokens_.data() + kMargin, next_};
}

}  // namespace puzzlemill::wordsearch::grade
