#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace puzzlemill::wordsearch {

/// What a member of an answer says. A row and a column alone are those of the start, or of a place.
enum class AnswerPart : std::uint8_t {
  kOther,
  kWord,
  kStart,
  kEnd,
  kDirection,
  kStepRow,
  kStepColumn,
  kCells,
  kReversed,
  kRow,
  kColumn,
  kStartRow,
  kStartColumn,
  kEndRow,
  kEndColumn,
};

/// The names of each, with spaces between them. Keys and graded responses have the same.
inline constexpr std::array<std::pair<AnswerPart, std::string_view>, 14> kAnswerPartNames = {{
    {AnswerPart::kWord, "word"},
    {AnswerPart::kStart, "start"},
    {AnswerPart::kEnd, "end"},
    {AnswerPart::kDirection, "direction dir orientation"},
    {AnswerPart::kCells, "cells path positions coordinates coords"},
    {AnswerPart::kReversed, "reversed reverse backwards isreversed"},
    {AnswerPart::kStepRow, "dr dy"},
    {AnswerPart::kStepColumn, "dc dx"},
    {AnswerPart::kRow, "row r y"},
    {AnswerPart::kColumn, "col column c x"},
    {AnswerPart::kStartRow, "startrow starty"},
    {AnswerPart::kStartColumn, "startcol startcolumn startx"},
    {AnswerPart::kEndRow, "endrow endy"},
    {AnswerPart::kEndColumn, "endcol endcolumn endx"},
}};

/// Neither case nor underscores count.
AnswerPart part_named(std::string_view name);

}  // namespace puzzlemill::wordsearch
