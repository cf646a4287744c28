#pragma once

#include <puzzlemill/puzzlemill.hpp>
#include <string_view>
#include "base/problem.hpp"
#include "io/error.hpp"
#include "jobs/settings.hpp"
#include "text/utf8.hpp"
#include "wordsearch/geometry.hpp"

namespace puzzlemill::api {

// Inside, a fault is a value and text is known to be UTF-8. These stand at the border.

static_assert(static_cast<int>(Direction::kNorthEast) == wordsearch::kNorthEast);

inline void check(const Problem& problem) {
  if (problem) throw Error(std::string(name_of(problem.code())), problem.cause());
}

inline std::string_view checked_text(std::string_view text, std::string_view name) {
  if (!text::is_valid_utf8(text)) check(Problem(Code::kBadEncoding, "{} is not UTF-8", name));
  return text;
}

inline jobs::Settings settings_with(const std::string& dictionary) {
  jobs::Settings settings;
  if (!checked_text(dictionary, "the dictionary").empty())
    settings.use_dictionary(dictionary, wordsearch::Dictionary::kDefaultMinLength);
  return settings;
}

template <class Body>
auto with_io(Body body) {
  try {
    return body();
  } catch (const io::Error& error) {
    throw Error("io", error.what());
  }
}

}  // namespace puzzlemill::api
