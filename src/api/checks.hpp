#pragma once

#include <puzzlemill/puzzlemill.hpp>
#include <string>

#include "base/problem.hpp"
#include "engine/settings.hpp"
#include "engine/single_puzzle.hpp"
#include "io/error.hpp"

namespace puzzlemill::api {

// Inside, a fault is a value. Here it becomes the public Error.

static_assert(static_cast<int>(Direction::kNorthEast) == wordsearch::kNorthEast);

inline void check(const Problem& problem) {
  if (problem) throw Error(std::string(name_of(problem.code())), problem.cause());
}

inline engine::Settings settings_with(const std::string& dictionary) {
  check(engine::check_utf8(dictionary, "the dictionary"));
  engine::Settings settings;
  if (!dictionary.empty()) settings.use_dictionary(dictionary);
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
