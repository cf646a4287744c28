#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/padded_text.hpp"
#include "hangman/guess_list.hpp"
#include "story/grammar/source.hpp"
#include "wordsearch/model/request.hpp"

// A kind lists its job's fields in a table of these. Each points to where its value goes in the
// kind's request. A reader knows each type of field, and nothing of any one field.
namespace puzzlemill::jobs {

namespace field {

/// A whole number.
struct Number {
  std::uint64_t* value;
  std::uint64_t largest;
  bool is_a_limit = false;  ///< If so, a larger one is `too_large` and not a `bad_field`.
  std::uint64_t smallest = 0;
};

/// One of some names, stored as an enumerator.
struct Choice {
  template <class Enum>
  Choice(Enum* value, std::span<const std::string_view> all)
      : index(reinterpret_cast<std::uint8_t*>(value)), names(all) {
    static_assert(sizeof(Enum) == 1);
  }

  std::uint8_t* index;
  std::span<const std::string_view> names;
};

/// Letters as one text, or a list of letters and whole words.
struct Guesses {
  hangman::GuessList* list;
};

/// The entries of a word list.
struct Words {
  std::vector<PaddedText>* words;
};

/// The one word of a word search that has no list. Anything but a text is passed over.
struct OnlyWord {
  wordsearch::Request* request;
};

struct Answers {
  wordsearch::Request* request;
};

/// Any value, as text. No value of it is a fault.
struct Response {
  PaddedText* text;
};

/// A tag. Datasets have this field already, so a value that is no text is passed over.
struct Language {
  PaddedText* tag;
};

struct Directions {
  wordsearch::DirectionSet* set;
};

/// Says how to read a grid, and is no part of the request. Datasets use such names for other things
/// too, so anything but a positive number is passed over.
struct GridSide {
  std::size_t* cells;
};

struct Grid {
  wordsearch::GridText* text;
  const wordsearch::StatedSize* stated;
};

/// Names with commas between them, which may also come as a list.
struct Names {
  PaddedText* text;
};

/// The reader keeps it.
struct Grammar {
  const story::grammar::Source** source;
};

}  // namespace field

using Slot = std::variant<bool*, field::Number, field::Choice, PaddedText*,
                          std::vector<PaddedText>*, field::Guesses, field::Words, field::OnlyWord,
                          field::Response, field::Language, field::Directions, field::GridSide,
                          field::Grid, field::Answers, field::Names, field::Grammar>;

struct Field {
  std::string_view name;
  Slot slot;
  /// A field with help is an option: a flag of its name, with hyphens, sets its default.
  std::string_view help = {};
  /// Each counts only if the job has none of the names before it. Such fields are read last, in the
  /// table's order.
  std::vector<std::string_view> other_names = {};
  bool* is_given = nullptr;  ///< Set if the job has the field.
  /// With this, the field is read last, and only if that is true then. So stored jobs, which may
  /// use its name for something else, mean what they did.
  const bool* only_with = nullptr;
  /// Its flag reaches it only if the user names a kind of hangman, since scripts give that flag to
  /// mixed jobs and mean only the word searches.
  bool flag_needs_type = false;
  bool is_required = false;
  bool implies_kind = false;  ///< A job without a type that has this field is of this kind.
};

/// An option's value: a text, or else a number. A switch is 0 or 1, a choice is its index, and
/// directions are their bits.
using OptionValue = std::variant<std::uint64_t, std::string>;

}  // namespace puzzlemill::jobs
