#include "wordsearch/generate/alphabets.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/utf8.hpp"

// ICU knows alphabets too, but changes them from version to version, and seeded puzzles may not.
namespace puzzlemill::wordsearch::generator {
namespace {

struct Alphabet {
  std::string_view letters;
  std::string_view languages = {};  ///< None for a script's usual alphabet.
  std::string_view vowel_signs = {};
};

constexpr std::array kAlphabets = {
    Alphabet{"abcdefghijklmnopqrstuvwxyz"},
    Alphabet{"0123456789"},
    Alphabet{"абвгдежзийклмнопрстуфхцчшщыьэюя"},
    Alphabet{"αβγδεζηθικλμνξοπρστυφχψω"},
    Alphabet{"אבגדהוזחטיכלמנסעפצקרשת"},
    Alphabet{"ابتثجحخدذرزسشصضطظعغفقكلمنهوي"},
    Alphabet{"աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ"},
    Alphabet{"აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"},
    Alphabet{"あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれ"
             "ろわんがぎぐげござじずだでどばびぶべぼ"},
    Alphabet{"アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレ"
             "ロワンガギグゲゴザジズダデドバビブベボパピプー"},
    Alphabet{"가각간강개거경계고공과관교구국그금기나남내노누다단대도동두라래로루리마만명모무문물미"
             "바박반방배보부분비사산상생서선성소수스시신아안야양어여연영오요용우원유은음의이인일자"
             "장재전정제조주중지진차천초치카코타토파포하학한해호화"},
    Alphabet{
        "一二三四五六七八九十人大小中上下天地日月山水火木金土花草石田米林森川江海河雨雪星光明白黑青"
        "手口心目耳足牛羊子女父母友家王生年春夏秋冬南北西左右前出入有在不了我你他文字名"},
    Alphabet{"กขคงจฉชซญดตถทธนบปผพฟภมยรลวศสหอฮาะเแโไ"},
    Alphabet{"करनमलसतपदबगहवयखघचछजटडथधफभशअआइउ", "", "ािीुेो"},
    Alphabet{"করনমলসতপদবগহজযখঘচছটডথধফভশঅআইউ", "", "ািুেো"},
    Alphabet{"ਕਰਨਮਲਸਤਪਦਬਗਹਵਜਖਘਚਛਟਡਥਧਫਭਅਆਇਉ", "", "ਾਿੀੁੇ"},
    Alphabet{"કરનમલસતપદબગહવયખઘચછજટડથધફભશઅઆઇઉ", "", "ાિીુે"},
    Alphabet{"କରନମଲସତପଦବଗହଜଯଖଘଚଛଟଡଥଧଫଭଶଅଆଇଉ", "", "ାିୁେ"},
    Alphabet{"கரனமலசதபடவயளணறஅஆஇஉஎ", "", "ாிுை்"},
    Alphabet{"కరనమలసతపదబగడవయచజటశహఅఆఇఉ", "", "ాిుెం"},
    Alphabet{"ಕರನಮಲಸತಪದಬಗಡವಯಚಜಟಶಹಅಆಇಉ", "", "ಾಿುೆ"},
    Alphabet{"കരനമലസതപദബഗടവയചജണളറഅആഇഉ", "", "ാിു"},
    Alphabet{"abcdefghijklmnopqrstuvxyzçəğıöşü", "az"},
    Alphabet{"abcdefghijklmnoprstuvyzáčďéěíňřšťúůýž", "cs"},
    Alphabet{"abcdefghijklmnoprstuvyæøå", "da nb nn no"},
    Alphabet{"abcdefghijklmnopqrstuvwxyzäöü", "de"},
    Alphabet{"abcdefghijklmnopqrstuvwxyzñ", "es"},
    Alphabet{"abdefghijklmnoprstuvzäöõü", "et"},
    Alphabet{"adeghijklmnoprstuvyäö", "fi"},
    Alphabet{"abcdefghijklmnoprstuvzčćđšž", "bs hr sr"},
    Alphabet{"abcdefghijklmnoprstuvyzáéíóöőúüű", "hu"},
    Alphabet{"abdefghijklmnoprstuvxyáðéíóúýþæö", "is"},
    Alphabet{"abcdefghilmnopqrstuvz", "it"},
    Alphabet{"abcdefghijklmnoprstuvyząčęėįšųūž", "lt"},
    Alphabet{"abcdefghijklmnoprstuvzāčēģīķļņšūž", "lv"},
    Alphabet{"abcdefghijklmnoprstuwyząćęłńóśźż", "pl"},
    Alphabet{"abcdefghijlmnopqrstuvxzç", "pt"},
    Alphabet{"abcdefghijlmnoprstuvxzăâîșț", "ro"},
    Alphabet{"abcdefghijklmnoprstuvyzáčďéíľňóôšťúýž", "sk"},
    Alphabet{"abcdefghijklmnoprstuvzčšž", "sl"},
    Alphabet{"abcdefghijklmnopqrstuvwxyzåäö", "sv"},
    Alphabet{"abcdefghijklmnoprstuvyzçğıöşü", "tr"},
    Alphabet{"abcdeghiklmnopqrstuvxyăâđêôơư", "vi"},
    Alphabet{"абвгдеёжзійклмнопрстуўфхцчшыьэюя", "be"},
    Alphabet{"абвгдежзийклмнопрстуфхцчшщъьюя", "bg"},
    Alphabet{"абвгдѓежзѕијклљмнњопрстќуфхцчџш", "mk"},
    Alphabet{"абвгдђежзијклљмнњопрстћуфхцчџш", "sr"},
    Alphabet{"абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "uk"},
    Alphabet{"ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی", "fa"},
    Alphabet{"ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنوہھیے", "ur"},
    Alphabet{"日一人年大十二本中長出三時行見月分後前生五間上東四今金九入学高円子外八六下来気小七山"
             "話女北午百書先名川千水半男西電校語土木聞食車何南万毎白天母火右読友左休父雨",
             "ja"},
};

constexpr int kNoScript = 0;
constexpr int kDigitScript = -1;

/// That of its first letter; or of its digits, if it has no letter.
int script_of(std::string_view word) {
  static const int kLatin = text::script_of(U'a');
  int script = kNoScript;
  for (const char *at = word.data(), *end = at + word.size(); at < end;) {
    const char32_t character = text::decode(at);
    if (character >= '0' && character <= '9') script = kDigitScript;
    if (text::category_of(character) == text::Category::kLetter)
      return character < 0x80 ? kLatin : text::script_of(character);
  }
  return script;
}

/// Boyer and Moore's vote: the one that over half of the words have, if there is one.
int commonest_script(std::span<const std::string> words) {
  int leader = kNoScript;
  std::size_t lead = 0;
  for (const std::string& word : words) {
    const int script = script_of(word);
    if (lead == 0) leader = script;
    script == leader ? ++lead : --lead;
  }
  return leader;
}

struct KnownAlphabet {
  std::string letters;
  int script;
  std::vector<std::string_view> languages;
};

/// Where vowels are signs, the commonest consonants, which come first, also come with each sign.
KnownAlphabet spelled_out(const Alphabet& alphabet) {
  constexpr std::size_t kCommonConsonants = 14;
  std::string letters(alphabet.letters);
  text::for_each_code_point(alphabet.vowel_signs, [&](char32_t sign) {
    Buffer syllables;
    std::size_t count = 0;
    text::for_each_code_point(alphabet.letters, [&](char32_t consonant) {
      if (++count > kCommonConsonants) return;
      text::append_code_point(consonant, syllables);
      text::append_code_point(sign, syllables);
    });
    letters += syllables.view();
  });
  return {std::move(letters), script_of(alphabet.letters), split(alphabet.languages, ' ')};
}

}  // namespace

Writing writing_of(std::span<const std::string> words, std::string_view language_tag) {
  static const std::vector<KnownAlphabet> kKnown = [] {
    std::vector<KnownAlphabet> known(kAlphabets.size());
    std::ranges::transform(kAlphabets, known.begin(), spelled_out);
    return known;
  }();
  static const std::array kLeftwardScripts = {script_of("א"), script_of("ا"), script_of("ܐ"),
                                              script_of("ހ"), script_of("ߊ")};
  constexpr std::array<std::string_view, 6> kLeftwardLanguages = {"ar", "fa", "he",
                                                                  "iw", "ur", "yi"};
  const int script = commonest_script(words);
  const std::string language = language_tag.empty() ? "" : text::language_in(language_tag);
  Writing writing = {"", std::ranges::count(kLeftwardScripts, script) > 0 ||
                             std::ranges::count(kLeftwardLanguages, language) > 0};
  for (const KnownAlphabet& known : kKnown) {
    if (known.script != script) continue;
    if (writing.alphabet.empty() || std::ranges::count(known.languages, language) > 0)
      writing.alphabet = known.letters;
    if (language.empty()) break;
  }
  return writing;
}

std::string with_ranges_spelled(std::string_view alphabet) {
  constexpr char32_t kLongestRange = 128;
  Buffer letters;
  char32_t previous = 0;
  bool is_in_range = false;
  text::for_each_code_point(alphabet, [&](char32_t character) {
    if (character == '-') return void(is_in_range = previous != 0);
    if (std::exchange(is_in_range, false) && character - previous <= kLongestRange) {
      while (++previous < character) {
        if (text::category_of(previous) == text::category_of(character))
          text::append_code_point(previous, letters);
      }
    }
    text::append_code_point(previous = character, letters);
  });
  return std::string(letters.view());
}

}  // namespace puzzlemill::wordsearch::generator
