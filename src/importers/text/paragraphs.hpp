#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "importers/lines/tokens.hpp"
#include "importers/word_finder.hpp"

namespace puzzlemill::importers {

/// What the line above a paragraph says of it.
enum class Heading : std::uint8_t {
  kNone,
  kTitle,  ///< Nothing, except that something new starts.
  kGroup,  ///< Such as "Pets:".
  kWords,
  kAnswers,
  kAside
};

/// Lines that stand together and are laid out as entries.
struct Paragraph {
  Strings words;
  std::vector<std::size_t> lines;  ///< With a heading that belongs to it.
  Heading heading = Heading::kNone;
  bool follows_text = false;    ///< Prose or a heading parts it from the paragraph before.
  bool is_by_the_grid = false;  ///< For the caller to set.
  bool is_lone = false;         ///< One line and one entry, as a title is too.
  bool is_rows = false;         ///< Only spaces set its entries apart.
  bool has_markers = false;
};

/// What may be entries among headings, prose and answer keys. The grid that the finder looks at
/// says only whether a line is one entry or several, and whether numbers can be entries.
std::vector<Paragraph> read_paragraphs(Lines lines, WordFinder& finder);

}  // namespace puzzlemill::importers
