#include "story/plural.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/fold.hpp"

namespace puzzlemill::story {

// Released stories depend on these rules. A theme corrects them with `plural_parts`.
bool looks_plural(std::string_view phrase) {
  constexpr auto kPlurals = std::to_array<std::string_view>(
      {"antennae", "cacti", "children", "dice", "feet", "fungi", "geese", "larvae", "lice", "men",
       "menus", "mice", "oxen", "people", "skis", "teeth", "tutus", "vertebrae", "women"});
  constexpr auto kSingulars =
      std::to_array<std::string_view>({"atlas", "canvas", "gas", "lens", "news", "pancreas"});
  phrase = phrase.substr(0, phrase.find(" of "));
  const std::string noun = text::folded(phrase.substr(phrase.find_last_of(" -") + 1));
  if (std::ranges::count(kPlurals, noun) != 0) return true;
  if (std::ranges::count(kSingulars, noun) != 0) return false;
  return noun.ends_with('s') && !noun.ends_with("ss") && !noun.ends_with("us") &&
         !noun.ends_with("is");
}

}  // namespace puzzlemill::story
