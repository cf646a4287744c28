#include "wordsearch/grade/vocabulary.hpp"

#include <array>

#include "base/name_table.hpp"
#include "base/strings.hpp"
#include "wordsearch/model/answer_parts.hpp"
#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::wordsearch::grade {
namespace {

using enum Term;

constexpr Meaning heading(std::uint8_t word) { return {kHeading, Role::kNone, word}; }

constexpr auto kProse = std::to_array<std::pair<Meaning, std::string_view>>({
    {{kFiller},
     "a an i we you it its this that these here is are was be been can could also then so on by "
     "for into all each both one same again finds see lies lie appears occupies spans runs run "
     "running goes go going reads read reading moves move moving continues continuing extends "
     "spelled spelt spelling spells written placed hidden using format example answer answers "
     "solution solutions final result results output response location locations position pos "
     "place places coordinate coord cell point range span index indices number letter letters "
     "length words match matches occurrence occurrences grid puzzle note yes ok true json python "
     "text boxed step st nd rd th"},
    {{kPresent}, "at in found find present appear exist exists located there"},
    {{kBut}, "but instead actually"},
    {{kThe}, "the"},
    {{kCorner}, "corner edge side"},
    {{kOf}, "of with as crossing crosses"},
    {{kAnd}, "and"},
    {{kOr}, "or maybe perhaps possibly alternatively"},
    {{kDenial}, "not no cannot unable never none null nil false missing absent unknown"},
    {{kRole, Role::kStart}, "starts starting started begin begins beginning from origin"},
    {{kRole, Role::kEnd}, "ends ending ended finish finishes finishing stop stops until"},
    {{kTo, Role::kEnd}, "to through thru till toward towards"},
    {{kRow}, "line"},
    {{kRow, Role::kNone, 1}, "rows"},
    {{kColumn, Role::kNone, 1}, "columns cols"},
    {{kWord}, "name target"},
    {{kDirection}, "heading directions"},
    {heading(kEast), "east eastward eastwards right rightward rightwards ltr"},
    {heading(kSouthEast), "southeast southeastward se downright"},
    {heading(kSouth), "south southward southwards down downward downwards"},
    {heading(kSouthWest), "southwest southwestward sw downleft"},
    {heading(kWest), "west westward westwards left leftward leftwards rtl"},
    {heading(kNorthWest), "northwest northwestward nw upleft"},
    {heading(kNorth), "north northward northwards up upward upwards"},
    {heading(kNorthEast), "northeast northeastward ne upright"},
    {heading(kHorizontal), "horizontal horizontally across"},
    {heading(kVertical), "vertical vertically"},
    {heading(kDiagonal), "diagonal diagonally diag"},
    {heading(kBackwards), "backward back"},
    {heading(kForwards), "forward forwards"},
    {{kSide, Role::kNone, kNorth}, "top upper"},
    {{kSide, Role::kNone, kSouth}, "bottom lower"},
});

constexpr std::string_view kOrdinals =
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";

constexpr Meaning meaning_of(AnswerPart part) {
  switch (part) {
    case AnswerPart::kWord: return {kWord};
    case AnswerPart::kStart: return {kRole, Role::kStart};
    case AnswerPart::kEnd: return {kRole, Role::kEnd};
    case AnswerPart::kDirection: return {kDirection};
    case AnswerPart::kStepRow: return {kStepRow};
    case AnswerPart::kStepColumn: return {kStepColumn};
    case AnswerPart::kCells: return {kCells};
    case AnswerPart::kReversed: return heading(kBackwards);
    case AnswerPart::kRow: return {kRow};
    case AnswerPart::kColumn: return {kColumn};
    case AnswerPart::kStartRow: return {kRow, Role::kStart};
    case AnswerPart::kStartColumn: return {kColumn, Role::kStart};
    case AnswerPart::kEndRow: return {kRow, Role::kEnd};
    case AnswerPart::kEndColumn: return {kColumn, Role::kEnd};
    case AnswerPart::kOther: break;
  }
  return {};
}

NameTable<Meaning> list_terms() {
  NameTable<Meaning> terms;
  const auto add = [&](Meaning meaning, std::string_view words) {
    for (const std::string_view word : split(words, ' ')) terms.add(word, meaning);
  };
  for (const auto& [part, names] : kAnswerPartNames) add(meaning_of(part), names);
  for (const auto& [meaning, words] : kProse) add(meaning, words);
  std::uint8_t number = 0;
  for (const std::string_view word : split(kOrdinals, ' '))
    add({kOrdinal, Role::kNone, ++number}, word);
  return terms;
}

}  // namespace

Meaning meaning_of(PaddedText word) {
  static const NameTable<Meaning> kTerms = list_terms();
  if (word.size() > sizeof(Bytes16)) return {};
  std::array<char, sizeof(Bytes16) + PaddedText::kSlack> small;  // NOLINT(*-member-init)
  store(small.data(), load<Bytes16>(word.data()) | 0x20);
  const Meaning* const meaning = kTerms.find(PaddedText::trust({small.data(), word.size()}));
  return meaning != nullptr ? *meaning : Meaning();
}

Meaning meaning_of_symbol(char32_t symbol) {
  // In the order of the directions, several times over.
  constexpr std::u32string_view kArrows = U"→↘↓↙←↖↑↗➡⬊⬇⬋⬅⬉⬆⬈⇒⇘⇓⇙⇐⇖⇑⇗⟶";
  const std::size_t at = kArrows.find(symbol);
  if (at != kArrows.npos) return {kArrow, Role::kNone, static_cast<std::uint8_t>(at % 8)};
  return {std::u32string_view(U"❌✗✘").find(symbol) != kArrows.npos ? kDenial : kFiller};
}

}  // namespace puzzlemill::wordsearch::grade
