#include <algorithm>
#include <set>
#include "formats/json/theme_file.hpp"
#include "fuzz/support.hpp"

namespace puzzlemill::fuzz {

/// A theme that is accepted never repeats a story.
void try_input(std::string_view input) {
  json::ThemeFile file;
  story::LearnedTheme theme;
  story::Teller teller(theme);
  std::uint64_t stories = 0;
  if (file.read(input) || theme.learn(file.theme()) || theme.count(file.plot(), stories)) return;
  std::set<std::string> told;
  for (std::uint64_t index = 0; index < std::min<std::uint64_t>(stories, stories > 300 ? 3 : 300);
       ++index) {
    require(told.emplace(teller.tell(file.plot(), 1, index, stories).text).second);
  }
}

}  // namespace puzzlemill::fuzz
