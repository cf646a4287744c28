#include "wordsearch/model/direction_names.hpp"

#include <algorithm>
#include <string>

#include "base/strings.hpp"

namespace puzzlemill::wordsearch {
namespace {

/// What the words so far say of a step. Of two opposites, as in "top down", the last counts. An
/// axis alone runs down, to the right, or both.
struct Bearing {
  int down = 0;
  int right = 0;
  bool must_go_down_or_up = false;
  bool must_go_sideways = false;
  bool names_axis = false;
  bool is_back = false;
  bool is_reversed = false;
  bool lacks_goal = false;  ///< It says "from", and not yet "to".

  void along(bool vertical, bool sideways) {
    must_go_down_or_up = vertical;
    must_go_sideways = sideways;
    names_axis = true;
  }
};

struct Term {
  std::string_view spellings;  ///< With spaces between them, and each before its own beginnings.
  void (*apply)(Bearing& bearing);
};

constexpr std::array<Term, 13> kTerms = {{
    {"downwards downward down south bottom lower ↓", [](Bearing& it) { it.down = 1; }},
    {"upwards upward upper up north top ↑", [](Bearing& it) { it.down = -1; }},
    {"rightwards rightward right east →", [](Bearing& it) { it.right = 1; }},
    {"leftwards leftward left west ←", [](Bearing& it) { it.right = -1; }},
    {"↘", [](Bearing& it) { it.down = 1, it.right = 1; }},
    {"↙", [](Bearing& it) { it.down = 1, it.right = -1; }},
    {"↖", [](Bearing& it) { it.down = -1, it.right = -1; }},
    {"↗", [](Bearing& it) { it.down = -1, it.right = 1; }},
    {"horizontally horizontal across", [](Bearing& it) { it.along(false, true); }},
    {"vertically vertical", [](Bearing& it) { it.along(true, false); }},
    {"diagonally diagonal diag", [](Bearing& it) { it.along(true, true); }},
    {"backwards backward reversed reverse", [](Bearing& it) { it.is_reversed = true; }},
    {"back", [](Bearing& it) { it.is_back = true; }},
}};

/// Takes one word off the front of some that touch.
bool take_term(std::string_view& letters, Bearing& bearing) {
  const auto take = [&](std::string_view spellings) {
    for (std::size_t end = 0; end != std::string_view::npos; spellings.remove_prefix(end + 1)) {
      end = spellings.find(' ');
      const std::string_view spelling = spellings.substr(0, end);
      if (letters.starts_with(spelling)) return letters.remove_prefix(spelling.size()), true;
    }
    return false;
  };
  for (const Term& term : kTerms) {
    if (take(term.spellings)) return term.apply(bearing), true;
  }
  if (take("andto")) return true;
  if (take("to")) {
    // What came before was where it starts.
    bearing.down = bearing.right = 0;
    bearing.lacks_goal = false;
    return true;
  }
  if (take("forwards forward")) {
    bearing.must_go_sideways = bearing.must_go_sideways || !bearing.names_axis;
    return true;
  }
  if (take("from")) return bearing.lacks_goal = true;
  return take("the and \uFE0F");
}

}  // namespace

std::optional<Direction> direction_described(std::string_view text) {
  constexpr std::size_t kLongest = 64;
  if (text.size() > kLongest) return std::nullopt;
  std::string joined = ascii_lower_case(text);
  std::erase_if(joined, [](char byte) {
    return std::string_view(" -_,./()").find(byte) != std::string::npos;
  });
  if (const auto named = direction_named(joined)) return named;
  constexpr std::array<std::string_view, 8> kInitials = {
      " r h lr ", " dr rd ", " v tb ud ", " dl ld ", " l rl ", " ul lu ", " u bt du ", " ur ru "};
  for (const Direction direction : kDirections) {
    if (kInitials[direction].find(' ' + joined + ' ') != std::string::npos) return direction;
  }
  Bearing it;
  for (std::string_view letters = joined; !letters.empty();) {
    if (!take_term(letters, it)) return std::nullopt;
  }
  const bool is_vertical = it.names_axis && !it.must_go_sideways;
  if (it.is_back) (is_vertical ? it.down : it.right) = -1;
  // Whether "up, reversed" goes up is anyone's guess.
  if (it.lacks_goal || (it.is_reversed && (it.down != 0 || it.right != 0))) return std::nullopt;
  if (it.down == 0 && it.must_go_down_or_up) it.down = 1;
  if (it.right == 0 && (it.must_go_sideways || (it.is_reversed && !it.names_axis))) it.right = 1;
  if (it.names_axis &&
      ((it.down != 0) != it.must_go_down_or_up || (it.right != 0) != it.must_go_sideways))
    return std::nullopt;
  const int sign = it.is_reversed ? -1 : 1;
  return direction_of_step(std::int64_t{sign} * it.down, std::int64_t{sign} * it.right);
}

}  // namespace puzzlemill::wordsearch
