#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include "engine/job_loader.hpp"
#include "engine/run.hpp"
#include "formats/json/syntax.hpp"
#include "support/concat.hpp"

namespace puzzlemill::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline bool is_json(std::string_view text) { return !json::check_syntax(text); }

inline std::string answer(std::string_view text, const engine::Settings& settings,
                          std::string_view format_name = "ndjson") {
  const engine::Format& format = engine::format_named(format_name);
  engine::JobLoader loader(settings, format.needs);
  const Buffer padded(text);
  jobs::Job& job = loader.load(padded.view(), json::Flaw::kNone);
  jobs::Tally tally;
  compute(job, format.needs, tally);
  io::StringSink unused;
  const auto document = format.open({unused});
  const auto writer = document->make_writer();
  writer->add(job);
  return std::string(writer->bytes.view());
}

/// Each fuzzer defines it, and aborts if a promise is broken.
void try_input(std::string_view input);

}  // namespace puzzlemill::fuzz
