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
      "hold:held keep:kept kneel:knelt know:knew lay:laid lead:led leave:left lend:lent "
      "light:lit lose:lost make:made mean:meant meet:met partake:partook pay:paid ride:rode "
      "ring:rang rise:rose run:ran say:said see:saw seek:sought sell:sold send:sent shake:shook "
      "shine:shone shoot:shot shrink:shrank sing:sang sink:sank sit:sat slay:slew sleep:slept "
      "slide:slid sling:slung slink:slunk smite:smote speak:spoke speed:sped spend:spent "
      "spin:spun spit:spat spring:sprang stand:stood steal:stole stick:stuck sting:stung "
      "stink:stank stride:strode strike:struck string:strung strive:strove swear:swore "
      "sweep:swept swim:swam swing:swung take:took teach:taught tear:tore tell:told "
      "think:thought throw:threw tread:trod wake:woke wear:wore weave:wove weep:wept win:won "
      "wind:wound wring:wrung write:wrote babysit:babysat relay:relayed am:was is:was are:were "
      "has:had does:did backbite:backbit backslide:backslid bespeak:bespoke bestride:bestrode "
      "crossbreed:crossbred forbear:forbore forswear:forswore gainsay:gainsaid "
      "ghostwrite:ghostwrote inlay:inlaid joyride:joyrode ok:okayed typewrite:typewrote "
      "interbreed:interbred misunderstand:misunderstood prepay:prepaid sightsee:sightsaw "
      "spellbind:spellbound waylay:waylaid browbeat input lipread offset preset sublet typecast "
      "typeset beat beset bet bid broadcast burst cast cost cut hit hurt let proofread put quit "
      "read rid set shed shut slit split spread thrust");
  return kVerbs;
}

/// Some past forms are verbs of their own, and so are not here: "found", "saw", "wound".
bool is_past_already(std::string_view verb) {
  static const WordTable kPast(
      "ate began blew bought broke brought built came caught chose did drank drew drove flew "
      "forgot fought gave got grew had heard held hid kept knew left lost made met ran rode said "
      "sang sat sent shook slept sold spoke stole stood swam taught thought threw told took was "
      "went were woke won wore wrote");
  static const WordTable kNotPast("embed imbed bobsled shred");
  return kPast.has(verb) ||
         (verb.size() > 4 && verb.ends_with("ed") && !verb.ends_with("eed") && !kNotPast.has(verb));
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
      "abet abhor abut acquit allot annul appal aver backlog bedim befit bootleg compel control "
      "corral costar deadpan debar defer demur deter disbar disinter dispel distil embed enrol "
      "enthral equip excel expel extol fulfil hobnob imbed impel infer instil inter leapfrog "
      "patrol prefer propel rebel rebut refer refit regret rehab repel retrofit suntan confer "
      "transfer");
  // Any word that ends so does, such as "eavesdrop" and "resubmit".
  static const WordTable kEndings(
      "admit bug club fog gun top trot bag bmit cap chat cur drop emit format gag map mmit nap "
      "omit plan program rmit ship sled smit stab step stir tap trap whip wrap zag");
  if (verb == "vomit" || verb == "summit") return false;
  if (kStressedLast.has(verb) || kEndings.longest_end_of(verb) || is_one_closed_syllable(verb))
    return true;
  // Too many words only seem to have the prefix "re", such as "render".
  const auto prefix = prefixes().longest_start_of(verb);
  if (!prefix || prefix->word == "re") return false;
  const std::string_view rest = verb.substr(prefix->word.size());
  return rest.size() > 2 && is_one_closed_syllable(rest);
}

bool is_an_adverb(std::string_view word) {
  static const WordTable kVerbs(
      "apply bully comply dally fly imply multiply ply rally rely reply sally sully supply tally "
      "ally");
  static const WordTable kAdverbs(
      "almost also always first just never often once sometimes still then");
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

std::string_view second_verb_of(std::string_view phrase) {
  Words words(phrase);
  const std::string_view first = words.next();
  if (words.next() != "and" || is_an_adverb(first) || phrase.ends_with(')')) return {};
  const std::string_view second = words.next();
  // In "mix-and-match", that is the one verb already.
  return words.next().empty() && second.data() != verb_of(phrase).data() ? second
                                                                         : std::string_view();
}

std::string past_of(std::string_view verb) {
  if (const auto entry = irregular_verbs().find(verb)) return std::string(entry->form);
  if (const auto prefix = prefixes().longest_start_of(verb)) {
    if (const auto entry = irregular_verbs().find(verb.substr(prefix->word.size())))
      return std::string(prefix->word).append(entry->form);
  }
  std::string past(verb);
  if (is_past_already(verb)) return past;
  if (verb.ends_with('e')) return past += 'd';
  if (verb.size() > 1 && verb.ends_with('y') && !is_vowel(verb[verb.size() - 2])) past.back() = 'i';
  if (verb.ends_with("ic") || verb.ends_with("ac")) past += 'k';
  if (doubles_its_end(verb)) past += verb.back();
  return past += "ed";
}

}  // namespace puzzlemill::story::english
