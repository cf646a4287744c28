#pragma once

#include <set>
#include <string>
#include <string_view>

#include "support/jobs.hpp"

namespace puzzlemill::test {

inline std::string story_job(std::string_view grammar, std::string_view fields = "",
                             std::uint64_t index = 0) {
  return concat(R"({"type":"story","seed":7,"index":)", index, R"(,"grammar":)", grammar, fields,
                "}");
}

/// The different texts of some stories, in order, with bars between them; or else an error.
inline std::string texts_of(std::string_view grammar, std::string_view fields = "") {
  std::set<std::string> texts;
  for (std::uint64_t index = 0; index < 100; ++index) {
    const std::string job = story_job(grammar, fields, index);
    if (std::string error = error_of(job); !error.empty()) return error;
    texts.insert(field(job, "text"));
  }
  return join(texts, "|");
}

}  // namespace puzzlemill::test
