#pragma once

#include <string_view>

#include "formats/json/value.hpp"
#include "importers/lines/tokens.hpp"

// Lists of words in JSON of any shape.
namespace puzzlemill::importers {

/// Appends the words of an array or an object, and fails if some item is none.
bool add_words_of(json::Value list, Strings& words);

/// An object's last member with one of some names, which are in lower case, in whatever case it is.
std::optional<json::Value> member_among(json::Value object,
                                        std::initializer_list<std::string_view> names);

bool is_a_json_list(std::string_view text);

/// One document, or one on each line.
Problem read_json_word_list(std::string_view text, Strings& words);

}  // namespace puzzlemill::importers
