#pragma once

#include <string>
#include <string_view>

// The English of a grammar's modifiers. Seeded stories are made with these rules and their lists of
// words, so none may change.
namespace puzzlemill::story::english {

constexpr bool is_vowel(char letter) {
  return letter == 'a' || letter == 'e' || letter == 'i' || letter == 'o' || letter == 'u';
}

/// Whether a phrase takes "an" and not "a".
bool takes_an(std::string_view phrase);

/// Whether a word is read letter by letter, like FBI and unlike NASA.
bool is_spelled_out(std::string_view word);

// These find the word of a phrase that takes the ending. It is empty if the phrase has no word.
std::string_view noun_of(std::string_view phrase);
std::string_view verb_of(std::string_view phrase);
/// Only a pair such as "huff and puff" has one.
std::string_view second_verb_of(std::string_view phrase);

// These take and give a word in lower case.
/// A verb's form with -s is made in the same way.
std::string plural_of(std::string_view noun);
std::string past_of(std::string_view verb);

}  // namespace puzzlemill::story::english
