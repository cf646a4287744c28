#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/bytes16.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/value_scanner.hpp"

namespace puzzlemill::json {

/// Walks JSON as it was written. The parser cannot: it keeps neither a number's digits nor a
/// string's escapes. The text must be valid, so nothing here needs bounds.
class RawWalker {
 public:
  /// Calls `visit(name, value)` for each member. A name lasts until the walker's next one.
  template <class Visit>
  void for_each_member(PaddedText object, Visit visit) {
    const char* const end = object.data() + object.size();
    // Each round starts on the brace or the comma before a member.
    for (const char* at = after_blanks(object.data()); *at != '}'; at = after_blanks(at)) {
      const char* const key = after_blanks(at + 1);
      if (*key != '"') return;
      bool has_escapes = false;
      at = after_string(key, has_escapes);
      const PaddedText name = has_escapes ? unescaped(PaddedText::trust({key, at}))
                                          : PaddedText::trust({key + 1, at - 1});
      const char* const value = after_blanks(after_blanks(at) + 1);
      at = after_value(value, end);
      visit(name, PaddedText::trust({value, at}));
    }
  }

  template <class Visit>
  static void for_each_item(PaddedText array, Visit visit) {
    const char* const end = array.data() + array.size();
    for (const char* at = array.data(); *at != ']'; at = after_blanks(at)) {
      const char* const item = after_blanks(at + 1);
      if (*item == ']') return;
      at = after_value(item, end);
      visit(PaddedText::trust({item, at}));
    }
  }

  /// What some names and indexes lead to, or nothing. Of two members with one name the last counts,
  /// and a null is absent.
  PaddedText follow(PaddedText value, std::span<const std::string> path);

  static bool is_null(PaddedText value) { return value[0] == 'n'; }

 private:
  static const char* after_blanks(const char* at) {
    while (static_cast<unsigned char>(*at) <= ' ') ++at;
    return at;
  }

  /// `at` is on the opening quote.
  static const char* after_string(const char* at, bool& has_escapes) {
    for (++at;;) {
      const auto bytes = load<Bytes16>(at);
      const std::size_t plain = count_before(where(bytes == '"') | where(bytes == '\\'));
      at += plain;
      if (plain == sizeof bytes) continue;
      if (*at == '"') return at + 1;
      has_escapes = true;
      at += 2;
    }
  }

  static const char* after_value(const char* at, const char* end) {
    if (bool unused = false; *at == '"') return after_string(at, unused);
    if (*at == '{' || *at == '[') return at + ValueScanner().scan({at, end});
    while (*at > ' ' && *at != ',' && *at != '}' && *at != ']') ++at;
    return at;
  }

  PaddedText unescaped(PaddedText quoted);

  std::optional<Parser> name_parser_;
};

}  // namespace puzzlemill::json
