#include "story/theme.hpp"

#include "base/embedded.hpp"
#include "base/strings.hpp"
#include "base/text_store.hpp"

namespace puzzlemill::story {

const Theme& default_theme() {
  static TextStore texts;
  static const Theme kTheme = [] {
    const auto entries_of = [](std::string_view lines) {
      std::vector<PaddedText> entries;
      for_each_line(lines, [&](std::string_view line) { entries.push_back(texts.keep(line)); });
      return entries;
    };
    return Theme{.things = entries_of(embedded::kThings),
                 .parts = entries_of(embedded::kParts),
                 .properties = entries_of(embedded::kProperties),
                 .plural_parts = {},
                 .refusal = texts.keep(embedded::kRefusal),
                 .ending = texts.keep(embedded::kEnding),
                 .singular_verb = texts.keep("is"),
                 .plural_verb = texts.keep("are")};
  }();
  return kTheme;
}

}  // namespace puzzlemill::story
