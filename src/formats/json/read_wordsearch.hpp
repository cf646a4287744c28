#pragma once

#include <vector>

#include "formats/json/inner_parser.hpp"
#include "formats/json/value.hpp"
#include "wordsearch/model/request.hpp"

// The types of field that are particular to word searches.
namespace puzzlemill::json {

Problem read_grid(const Member& member, wordsearch::StatedSize stated, InnerParser& inner,
                  wordsearch::GridText& grid);
Problem read_words(const Member& member, InnerParser& inner, std::vector<PaddedText>& words);
Problem read_directions(const Member& member, wordsearch::DirectionSet& directions);

}  // namespace puzzlemill::json
