#pragma once

#include <cstdint>
#include <string>

#include "jobs/handler.hpp"
#include "jobs/job.hpp"

namespace puzzlemill::formats {

/// A puzzle drawn as the insides of an SVG element.
struct Picture {
  int width = 0;
  int height = 0;
  Buffer puzzle;    ///< The title, the letters and the word list.
  Buffer capsules;  ///< What the key adds, beneath the letters.
};

jobs::Needs picture_needs();

/// For a job that was computed with those needs, and did not fail.
Picture draw(const jobs::Job& job);

/// The start of an SVG element of that size.
std::string svg_opening(std::int64_t width, std::int64_t height);

}  // namespace puzzlemill::formats
