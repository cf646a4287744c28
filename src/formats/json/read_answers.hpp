#pragma once

#include <optional>

#include "formats/json/inner_parser.hpp"
#include "formats/json/value.hpp"
#include "wordsearch/model/answer_parts.hpp"
#include "wordsearch/model/request.hpp"

// A word search's key, as this program and others write it.
namespace puzzlemill::json {

using wordsearch::AnswerPart;
using wordsearch::part_named;

/// From a name or a step.
std::optional<wordsearch::Direction> direction_in(Value value);

/// From a list of answers, or an object that has an answer or a list of them under each word.
Problem read_answers(const Member& member, InnerParser& inner, wordsearch::Request& request);

}  // namespace puzzlemill::json
