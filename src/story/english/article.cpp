#include <algorithm>

#include "base/strings.hpp"
#include "story/english/english.hpp"
#include "story/english/word_table.hpp"
#include "story/words.hpp"
#include "text/fold.hpp"

namespace puzzlemill::story::english {
namespace {

/// Eight, eleven and eighteen do, also as thousands or as the hundreds of a year.
bool number_takes_an(std::string_view word) {
  const auto digits = std::ranges::find_if_not(word, is_digit) - word.begin();
  return word[0] == '8' ||
         ((word.starts_with("11") || word.starts_with("18")) && (digits % 3 == 2 || digits == 4));
}

/// No English word starts like FBI or MRI.
bool has_unspeakable_start(std::string_view letters) {
  static const WordTable kStarts(
      "bl br ch cl cr cz dr dw fl fr gh gl gn gr kn ph pl pn pr ps rh sc sh sk sl sm sn sp sq st "
      "sw th tr tw wh wr");
  return !is_vowel(letters[0]) && !is_vowel(letters[1]) && letters[1] != 'y' &&
         !kStarts.has(letters.substr(0, 2));
}

/// Without the accents of its first letters, which are all that matter.
std::string plain_start_of(std::string_view word) {
  constexpr std::size_t kEnough = 24;
  word = word.substr(0, kEnough);
  if (text::is_ascii(word)) return ascii_lower_case(word);
  return text::folded(word.substr(0, text::valid_prefix(word)), {.ignore_accents = true});
}

}  // namespace

bool is_spelled_out(std::string_view word) {
  static const WordTable kAnyCase("nth mp3 mp4 html http https xml sms lcd mri fbi suv ufo");
  static const WordTable kInCapitals(
      "ai eu faa faq fyi hiv hoa id led ma mit mot roi sos sri ua uae uav ucla ui uk un uri url "
      "us usa usb usd ussr utc uv ux");
  constexpr std::size_t kLongest = 5;
  word = word.substr(0, word.find('\''));
  if (word.size() > kLongest || !text::is_ascii(word)) return false;
  if (word.size() == 1 || (word.size() > 1 && !is_digit(word[0]) && is_digit(word[1]))) return true;
  if (word.size() > 2 && word.ends_with('s') && is_capital(word[1])) word.remove_suffix(1);
  const std::string letters = ascii_lower_case(word);
  if (kAnyCase.has(letters)) return true;
  if (word.empty() ||
      !std::ranges::all_of(word, [](char c) { return is_capital(c) || is_digit(c); }))
    return false;
  return kInCapitals.has(letters) || letters.find_first_of("aeiouy") == std::string::npos ||
         has_unspeakable_start(letters);
}

bool takes_an(std::string_view phrase) {
  // The longest that fits counts.
  static const WordTable kStarts(
      "heir:an honest:an honor:an honour:an hour:an houri:a ewok:an oaxac:a eu:a euler:an ew:a "
      "once:a oneness:a ones:a onetime:a oneway:a ouija:a ouroboros:an ubi:a ufo:a ugand:a uke:a "
      "ukr:a uku:a ulys:a unanim:a unanimat:an unary:a unesco:a uni:a unid:an unidim:a unidir:a "
      "unign:an unill:an unim:an unimod:a unin:an unir:an uniss:an unitem:an ura:a ure:a uri:a "
      "uro:a uru:a usa:a use:a usi:a usu:a uta:a ute:a uti:a uto:a uvu:a xbox:an xmas:an xray:an "
      "ytt:an yvonne:an æ:an œ:an");
  static const WordTable kWords("one one's");
  const std::string_view word = Words(phrase).next();
  if (word.empty()) return false;
  if (phrase.starts_with("hors d")) return true;
  if (is_digit(word[0])) return number_takes_an(word);
  const std::string letters = plain_start_of(word);
  if (letters.empty() || kWords.has(letters)) return false;
  if (is_spelled_out(word))
    return std::string_view("aefhilmnorsx").find(letters[0]) != std::string_view::npos;
  const bool may_mislead = std::string_view("ehouxy").find(letters[0]) != std::string_view::npos;
  if (may_mislead || (letters[0] & 0x80) != 0) {
    if (const auto start = kStarts.longest_start_of(letters)) return start->form == "an";
  }
  return is_vowel(letters[0]);
}

}  // namespace puzzlemill::story::english
