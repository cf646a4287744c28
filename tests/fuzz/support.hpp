#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include "jobs/answerer.hpp"
#include "json/syntax.hpp"
#include "support/concat.hpp"

namespace puzzlemill::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline bool is_json(std::string_view text) {
  Buffer unused;
  return !json::check_syntax(text, unused);
}

inline std::string answer(std::string_view job, const jobs::Settings& settings) {
  Buffer out;
  jobs::Tally tally;
  jobs::Answerer(settings).answer(Buffer(job).view(), {}, 1, {}, out, tally);
  return std::string(out.view());
}

/// Each fuzzer defines it, and aborts if a promise is broken.
void try_input(std::string_view input);

}  // namespace puzzlemill::fuzz
