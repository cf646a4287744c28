#include "story/english/english.hpp"
#include "story/english/word_table.hpp"
#include "story/words.hpp"

namespace puzzlemill::story::english {
namespace {

/// Those that are plural already, or have no other form, stay as they are.
const WordTable& whole_words() {
  static const WordTable kWords(
      "ox:oxen muskox:muskoxen louse:lice woodlouse:woodlice life:lives afterlife:afterlives "
      "be:is have:has do:does go:goes no:noes outdo:outdoes overdo:overdoes redo:redoes "
      "undo:undoes forgo:forgoes undergo:undergoes quiz:quizzes fez:fezzes whiz:whizzes "
      "alga:algae larva:larvae pupa:pupae nebula:nebulae vertebra:vertebrae alumnus:alumni "
      "bacillus:bacilli cactus:cacti fungus:fungi locus:loci magus:magi nucleus:nuclei "
      "radius:radii stimulus:stimuli syllabus:syllabi corpus:corpora genus:genera "
      "addendum:addenda bacterium:bacteria curriculum:curricula datum:data erratum:errata "
      "millennium:millennia ovum:ova spectrum:spectra stratum:strata automaton:automata "
      "criterion:criteria phenomenon:phenomena appendix:appendices codex:codices helix:helices "
      "index:indices matrix:matrices vertex:vertices vortex:vortices axis:axes "
      "passerby:passersby standby:standbys flyby:flybys why:whys bigfoot:bigfoots "
      "balladeer:balladeers dingo:dingoes phylum:phyla quantum:quanta cyclops:cyclopes "
      "fracas:fracases teargas:teargases advice baggage equipment furniture homework information "
      "luggage music alibis bayous bikinis chilis delis emojis emus gnus gurus haikus kiwis "
      "martinis rabbis safaris taxis tsunamis tutus wikis yetis yogis zucchinis alias:aliases "
      "atlas:atlases bias:biases canvas:canvases christmas:christmases gas:gases "
      "pancreas:pancreases cosmos:cosmoses rhinoceros:rhinoceroses thermos:thermoses lens:lenses "
      "yes:yeses caiman:caimans cayman:caymans doberman:dobermans german:germans norman:normans "
      "ottoman:ottomans roman:romans shaman:shamans talisman:talismans bison cattle chassis cod "
      "corps debris elk grouse haddock mackerel offspring plankton police salmon samurai swine "
      "tennis trout algae bacteria cacti criteria data dice fungi larvae lice men menus mice "
      "oxen phenomena skis");
  return kWords;
}

/// These also end longer words, as in "bookshelf". The longest that fits counts.
const WordTable& endings() {
  static const WordTable kEndings(
      "child:children man:men human:humans person:people foot:feet tooth:teeth goose:geese "
      "mongoose:mongooses mouse:mice calf:calves dwarf:dwarves elf:elves half:halves hoof:hooves "
      "knife:knives leaf:leaves loaf:loaves scarf:scarves sheaf:sheaves thief:thieves "
      "wharf:wharves wife:wives wolf:wolves buffalo:buffaloes cargo:cargoes domino:dominoes "
      "echo:echoes embargo:embargoes hero:heroes mango:mangoes mosquito:mosquitoes "
      "potato:potatoes tomato:tomatoes tornado:tornadoes torpedo:torpedoes veto:vetoes "
      "volcano:volcanoes czech:czechs epoch:epochs eunuch:eunuchs loch:lochs mech:mechs "
      "monarch:monarchs oligarch:oligarchs riarch:riarchs stomach:stomachs tech:techs tych:tychs "
      "sis:ses quy:quies aircraft hovercraft spacecraft watercraft deer fish moose sheep eaus "
      "children feet geese people teeth women");
  return kEndings;
}

}  // namespace

/// That is the last word, unless a preposition or a bracket comes first, as in "bag of chips".
std::string_view noun_of(std::string_view phrase) {
  static const WordTable kPrepositions(
      "about at by for from in into of off on onto out over through to under up with without");
  Words words(phrase);
  std::string_view noun = words.next();
  for (std::string_view word = words.next(); !word.empty(); noun = word, word = words.next()) {
    const std::string_view gap(noun.data() + noun.size(), word.data());
    const std::string_view after = phrase.substr(word.data() + word.size() - phrase.data());
    const bool is_in_a_compound =
        gap == "-" && (after.starts_with('-') ? word == "of" || after == "-law"
                                              : noun.ends_with("er") && kPrepositions.has(word));
    const bool stands_alone = gap == " " && !after.starts_with('-');
    if (gap == " (" || is_in_a_compound || (stands_alone && kPrepositions.has(word))) break;
  }
  return noun;
}

std::string plural_of(std::string_view noun) {
  if (const auto entry = whole_words().find(noun)) return std::string(entry->form);
  std::string plural(noun);
  if (const auto entry = endings().longest_end_of(noun))
    return plural.replace(noun.size() - entry->word.size(), entry->word.size(), entry->form);
  const char last = noun.back();
  const char before = noun.size() > 1 ? noun[noun.size() - 2] : 'a';
  if (last == 's' && before != 's' && before != 'u' && before != 'i') return plural;
  if (last == 'y' && !is_vowel(before)) return plural.replace(noun.size() - 1, 1, "ies");
  const bool hisses = last == 's' || last == 'x' || last == 'z' ||
                      (last == 'h' && (before == 'c' || before == 's'));
  return plural += hisses ? "es" : "s";
}

}  // namespace puzzlemill::story::english
