#include <algorithm>

#include "story/english/english.hpp"
#include "story/english/word_table.hpp"
#include "story/words.hpp"

namespace puzzlemill::story::english {
namespace {

/// Where both are right, as with "dreamed" and "dreamt", a verb is regular.
const WordTable& irregular_verbs() {
  static const WordTable kVerbs(
      "arise:arose awake:awoke be:was bear:bore become:became befall:befell beget:begot "
      "begin:began behold:beheld bend:bent bind:bound bite:bit bleed:bled blow:blew break:broke "
      "breed:bred bring:brought build:built buy:bought catch:caught choose:chose cling:clung "
      "come:came creep:crept deal:dealt dig:dug do:did draw:drew drink:drank drive:drove eat:ate "
      "fall:fell feed:fed feel:felt fight:fought find:found flee:fled fling:flung fly:flew "
      "forbid:forbade forget:forgot forgive:forgave forgo:forwent forsake:forsook freeze:froze "
      "get:got give:gave go:went grind:ground grow:grew hang:hung have:had hear:heard hide:hid "
      "hold:held keep:kept kneel:knelt know:knew lay:laid lead:led leave:left lend:lent light:lit "
      "lose:lost make:made mean:meant meet:met partake:partook pay:paid ride:rode ring:rang "
      "rise:rose run:ran say:said see:saw seek:sought sell:sold send:sent shake:shook shine:shone "
      "shoot:shot shrink:shrank sing:sang sink:sank sit:sat slay:slew sleep:slept slide:slid "
      "sling:slung slink:slunk smite:smote speak:spoke speed:sped spend:spent spin:spun spit:spat "
      "spring:sprang stand:stood steal:stole stick:stuck sting:stung stink:stank stride:strode "
      "strike:struck string:strung strive:strove swear:swore sweep:swept swim:swam swing:swung "
      "take:took teach:taught tear:tore tell:told think:thought throw:threw tread:trod wake:woke "
      "wear:wore weave:wove weep:wept win:won wind:wound wring:wrung write:wrote "
      "babysit:babysat relay:relayed "
      "beat beset bet bid broadcast burst cast cost cut hit hurt let proofread put quit read rid "
      "set shed shut slit split spread thrust");
  return kVerbs;
}

const WordTable& prefixes() {
  static const WordTable kPrefixes("fore mis out over re un under up with");
  return kPrefixes;
}

/// One short vowel before one last consonant, as in "stop" and "quit".
bool is_one_closed_syllable(std::string_view verb) {
  if (verb.size() < 2 || std::string_view("bdfgklmnprstvz").find(verb.back()) == verb.npos)
    return false;
  const char vowel = verb[verb.size() - 2];
  std::string_view start = verb.substr(0, verb.size() - 2);
  if (start.ends_with("qu")) start.remove_suffix(1);
  if (start.starts_with('y')) start.remove_prefix(1);
  return is_vowel(vowel) && std::ranges::all_of(start, [](char letter) {
           return 'a' <= letter && letter <= 'z' && !is_vowel(letter) && letter != 'y';
         });
}

bool doubles_its_end(std::string_view verb) {
  static const WordTable kStressedLast(
      "abet abhor acquit admit allot annul bedim befit commit compel concur confer control debug "
      "defer deter disbar dispel embed emit entrap equip excel expel extol format handicap hobnob "
      "impel incur infer inter kidnap leapfrog occur omit patrol permit prefer program propel "
      "rebel "
      "rebut recap recur refer refit regret remap remit repel sidestep submit transfer transmit "
      "worship zigzag");
  if (kStressedLast.has(verb) || is_one_closed_syllable(verb)) return true;
  // Too many words only seem to have the prefix "re", such as "render".
  const auto prefix = prefixes().longest_start_of(verb);
  if (!prefix || prefix->word == "re") return false;
  const std::string_view rest = verb.substr(prefix->word.size());
  return rest.size() > 2 && is_one_closed_syllable(rest);
}

bool is_an_adverb(std::string_view word) {
  static const WordTable kVerbs(
      "apply bully comply dally fly imply multiply ply rally rely reply "
      "sully supply tally ally");
  static const WordTable kAdverbs("almost also always just never often once sometimes still then");
  const std::string letters = ascii_lower_case(word);
  return letters.ends_with("ly") ? !kVerbs.has(letters) : kAdverbs.has(letters);
}

}  // namespace

/// That is the first word that is no adverb, as in "slowly look up", or the end of a compound.
std::string_view verb_of(std::string_view phrase) {
  Words words(phrase);
  std::string_view verb = words.next();
  for (std::string_view word = words.next(); !word.empty(); verb = word, word = words.next()) {
    const std::string_view gap(verb.data() + verb.size(), word.data());
    if (gap != "-" && !is_an_adverb(verb)) break;
  }
  return verb;
}

std::string past_of(std::string_view verb) {
  if (const auto entry = irregular_verbs().find(verb)) return std::string(entry->form);
  if (const auto prefix = prefixes().longest_start_of(verb)) {
    if (const auto entry = irregular_verbs().find(verb.substr(prefix->word.size())))
      return std::string(prefix->word).append(entry->form);
  }
  std::string past(verb);
  if (verb.ends_with('e')) return past += 'd';
  if (verb.size() > 1 && verb.ends_with('y') && !is_vowel(verb[verb.size() - 2])) past.back() = 'i';
  if (verb.ends_with("ic") || verb.ends_with("ac")) past += 'k';
  if (doubles_its_end(verb)) past += verb.back();
  return past += "ed";
}

}  // namespace puzzlemill::story::english
