#include "text/language.hpp"

#include <unicode/brkiter.h>
#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/locid.h>
#include <unicode/uscript.h>
#include <unicode/utext.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <stdexcept>

#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::text {

struct Language::Rules {
  /// The case into which the language's own mapping leads to other letters than Unicode's.
  enum Case : std::uint8_t { kUsual, kLower, kUpper };

  const char* name = "";
  Case telling_case = kUsual;
  /// Each letter is followed by what a grid may have for it, and a space.
  std::u32string_view replacements = {};
  bool has_conjuncts = false;
};

namespace {

using Rules = Language::Rules;

constexpr std::u32string_view kFinalLetters = U"ךכ םמ ןנ ףפ ץצ ";

constexpr Rules conjoining(const char* name) { return {.name = name, .has_conjuncts = true}; }

constexpr std::array kRules = {
    Rules{},
    Rules{"az", Rules::kLower},
    Rules{"tr", Rules::kLower},
    Rules{"el", Rules::kUpper, U"ΉΗ ΪΙ ΫΥ "},
    Rules{"de", Rules::kUsual, U"äae öoe üue ÄAE ÖOE ÜUE "},
    Rules{"fr", Rules::kUsual, U"œoe æae ŒOE ÆAE "},
    Rules{"nl", Rules::kUsual, U"ĳij ĲIJ "},
    Rules{"ru", Rules::kUsual, U"ёе ЁЕ "},
    Rules{"he", Rules::kUsual, kFinalLetters},
    Rules{"iw", Rules::kUsual, kFinalLetters},
    Rules{"yi", Rules::kUsual, kFinalLetters},
    conjoining("hi"),
    conjoining("mr"),
    conjoining("ne"),
    conjoining("sa"),
    conjoining("bn"),
    conjoining("gu"),
    conjoining("or"),
    conjoining("te"),
    conjoining("ml"),
};

icu::StringPiece piece_of(std::string_view text) {
  return {text.data(), static_cast<std::int32_t>(text.size())};
}

void require_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

std::string in_case(Rules::Case wanted, std::string_view text, const Rules& rules) {
  std::string mapped;
  icu::StringByteSink sink(&mapped);
  UErrorCode status = U_ZERO_ERROR;
  if (wanted == Rules::kLower) {
    icu::CaseMap::utf8ToLower(rules.name, 0, piece_of(text), sink, nullptr, status);
  } else {
    icu::CaseMap::utf8ToUpper(rules.name, 0, piece_of(text), sink, nullptr, status);
  }
  require_success(status);
  return mapped;
}

}  // namespace

std::string language_in(std::string_view tag) {
  constexpr std::size_t kLongestTag = 64;
  if (tag.size() > kLongestTag) return "";
  std::string hyphenated(tag);
  std::ranges::replace(hyphenated, '_', '-');
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale locale = icu::Locale::forLanguageTag(piece_of(hyphenated), status);
  return U_FAILURE(status) != 0 ? "" : locale.getLanguage();
}

int script_of(char32_t character) {
  UErrorCode status = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(static_cast<UChar32>(character), &status);
  return script <= USCRIPT_INHERITED ? 0 : script;
}

Language::Language(std::string_view tag) {
  if (tag.empty()) return;
  // Job after job has the same tag, and parsing one costs as much as solving a puzzle.
  thread_local std::string last_tag;
  thread_local std::uint8_t last_index = 0;
  if (tag != last_tag) {
    const auto* found = std::ranges::find(kRules, language_in(tag), &Rules::name);
    last_index = found == kRules.end() ? 0 : static_cast<std::uint8_t>(found - kRules.begin());
    last_tag = tag;
  }
  index_ = last_index;
}

const Rules& Language::rules() const { return kRules[index_]; }

bool Language::is_tag(std::string_view text) { return !language_in(text).empty(); }

bool Language::is_short_tag(std::string_view text) {
  const std::size_t letters = language_in(text).size();
  return letters == 2 || letters == 3;
}

std::string_view Language::name() const { return rules().name; }

bool Language::respells() const {
  return rules().telling_case != Rules::kUsual || !rules().replacements.empty();
}

bool Language::has_own_capitals() const { return rules().telling_case != Rules::kUsual; }

bool Language::has_dotless_i() const { return rules().telling_case == Rules::kLower; }

std::string Language::own_capital(std::string_view letter) const {
  if (rules().telling_case == Rules::kUsual) return std::string(letter);
  // Greek keeps the accent of a lone eta, which is a word.
  const std::string capitals = upper_case(std::string(letter) + std::string(letter));
  const std::string_view first = std::string_view(capitals).substr(0, grapheme_size(capitals));
  return std::string(count_graphemes(capitals) == 2 ? first : letter);
}

std::string Language::upper_case(std::string_view text) const {
  return in_case(Rules::kUpper, text, rules());
}

std::string Language::lower_case(std::string_view text) const {
  return in_case(Rules::kLower, text, rules());
}

bool Language::has_conjuncts() const { return rules().has_conjuncts; }

void Language::append_respelled(std::string_view text, bool case_sensitive, Buffer& out) const {
  const bool maps_case = rules().telling_case != Rules::kUsual && !case_sensitive;
  // Of ASCII, only the letter I is not the same in every language.
  if (is_ascii(text) && (!maps_case || text.find('I') == text.npos)) return out.append(text);
  thread_local Buffer composed;
  composed.clear();
  append_nfc(maps_case ? in_case(rules().telling_case, text, rules()) : text, composed);
  const std::u32string_view table = rules().replacements;
  for_each_code_point(composed.view(), [&](char32_t letter) {
    std::size_t at = 0;
    while (at < table.size() && table[at] != letter) at = table.find(' ', at) + 1;
    if (at == table.size()) return append_code_point(letter, out);
    while (table[++at] != ' ') append_code_point(table[at], out);
  });
}

std::vector<std::string_view> Language::cut(std::string_view text) const {
  UErrorCode status = U_ZERO_ERROR;
  thread_local const std::unique_ptr<icu::BreakIterator> kBreaks(
      icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
  const icu::LocalUTextPointer utf8(
      utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
  require_success(status);
  kBreaks->setText(utf8.getAlias(), status);
  std::vector<std::string_view> parts;
  for (std::int32_t start = 0, end = 0; (end = kBreaks->next()) != icu::BreakIterator::DONE;
       start = end)
    parts.push_back(text.substr(start, end - start));
  return parts;
}

}  // namespace puzzlemill::text
