#include "cli/recipe_options.hpp"

#include "engine/arguments/recipe.hpp"

namespace puzzlemill::cli {

Options recipe_options(std::string_view usual_size) {
  const auto shapes = engine::shape_names();
  const Options grid = {
      {"--size", 0, "ROWSxCOLUMNS", fmt::format("Of each grid (default: {})", usual_size)},
      {"--shape", 0, "SHAPE",
       fmt::format("A PNG, a text file of # and ., or one of\n{},\n{}", join(shapes.first(9), ", "),
                   join(shapes.subspan(9), ", "))},
      {"--level", 0, join(engine::kLevelNames, "|"),
       "Lay words across and down, also slanting, or in any direction (default hard)"},
      {"--directions", 0, "LIST", "Lay words only so, such as E,S, whatever the level"},
      {"--title", 0, "TEXT", "For each puzzle that has none"}};
  const Options hidden = {
      {"--decoys", 0, "N", "Add so many words without their last letter"},
      {"--secret-words", 0, "LIST", "Also hide these, without listing them"},
      {"--message", 0, "TEXT", "Hide this at the start of the leftover cells"},
      {"--exact-message", 0, "", "Take as many words as leave only the message"}};
  const Options letters = {
      {"--language", 0, "TAG", "Such as de or he, for the filler, the capitals and the direction"},
      {"--alphabet", 0, "LETTERS", "The filler's letters, such as A-Z or ACGT"},
      {"--lower-case", 0, "", "Write the grid in small letters"},
      {"--ignore-accents", 0, "", "Write the grid without accents"},
      {"--avoid", 0, "FILE", "Keep these words out of the filler"}};
  return all_of({titled("The puzzle", grid), titled("What else is hidden", hidden),
                 titled(kLettersAndFiller, letters)});
}

}  // namespace puzzlemill::cli
