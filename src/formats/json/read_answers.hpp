#pragma once

#include <cstdint>
#include <vector>

#include "formats/json/inner_parser.hpp"
#include "formats/json/value.hpp"
#include "wordsearch/model/request.hpp"

// A word search's key, as this program and others write it.
namespace puzzlemill::json {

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

/// Neither case nor underscores count.
AnswerPart part_named(std::string_view name);

/// From a name or a step.
std::optional<wordsearch::Direction> direction_in(Value value);

/// From a list of answers, or an object that has an answer or a list of them under each word.
Problem read_answers(const Member& member, InnerParser& inner,
                     std::vector<wordsearch::Answer>& answers);

}  // namespace puzzlemill::json
