#include "formats/json/member_finder.hpp"

#include "base/bytes16.hpp"
#include "formats/json/value_scanner.hpp"

// The text is valid and has slack, so these need no bounds.
namespace puzzlemill::json {
namespace {

const char* after_blanks(const char* at) {
  while (static_cast<unsigned char>(*at) <= ' ') ++at;
  return at;
}

/// `at` is on the opening quote.
const char* after_string(const char* at, bool& has_escapes) {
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

const char* after_value(const char* at, const char* end) {
  if (bool unused = false; *at == '"') return after_string(at, unused);
  if (*at == '{' || *at == '[') return at + ValueScanner().scan({at, end});
  while (*at > ' ' && *at != ',' && *at != '}') ++at;
  return at;
}

}  // namespace

MemberFinder::MemberFinder(std::span<const std::string> names) {
  for (const std::string& name : names) {
    places_.add(name, found_.size());
    found_.push_back({names_.keep(name), {}});
  }
}

void MemberFinder::find_in(PaddedText object) {
  for (jobs::KeptField& field : found_) field.value = {};
  const char* const end = object.data() + object.size();
  // Each round starts on the brace or the comma before a member.
  for (const char* at = object.data() + object.find('{'); *at != '}'; at = after_blanks(at)) {
    const char* const key = after_blanks(at + 1);
    if (*key != '"') return;
    bool has_escapes = false;
    at = after_string(key, has_escapes);
    const std::size_t* place = places_.find(has_escapes ? unescaped(PaddedText::trust({key, at}))
                                                        : PaddedText::trust({key + 1, at - 1}));
    const char* const value = after_blanks(after_blanks(at) + 1);
    at = after_value(value, end);
    if (place != nullptr && *value != 'n') found_[*place].value = PaddedText::trust({value, at});
  }
}

PaddedText MemberFinder::unescaped(PaddedText quoted) {
  if (!key_parser_) key_parser_.emplace();
  Value key;
  return key_parser_->parse(quoted, key) ? PaddedText() : key.string();
}

}  // namespace puzzlemill::json
