#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "base/strings.hpp"
#include "engine/run.hpp"
#include "support/concat.hpp"

namespace puzzlemill::test {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// The output of a run over one input.
std::string answer(std::string_view input, const engine::Settings& settings = {},
                   std::size_t threads = 1, std::string_view format = "ndjson");

/// A field of the one result of a job, as JSON; a string loses its quotes.
std::string field(std::string_view job, std::string_view name,
                  const engine::Settings& settings = {});

inline std::string error_of(std::string_view job) { return field(job, "error"); }

/// Every match of a word search, as in "cat 1,1-1,3 E; cat 1,1-3,1 S".
std::string places(std::string_view job, const engine::Settings& settings = {});

}  // namespace puzzlemill::test
