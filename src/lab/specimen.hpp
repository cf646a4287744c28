#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "io/job_reader.hpp"
#include "jobs/settings.hpp"
#include "jobs/tally.hpp"
#include "wordsearch/strategy.hpp"

namespace puzzlemill::lab {

/// A word search, kept just as a strategy gets it.
struct Specimen {
  [[nodiscard]] wordsearch::Puzzle puzzle() const { return {board, *words, directions}; }

  std::uint64_t line = 0;
  wordsearch::Board board;
  std::shared_ptr<const wordsearch::WordSet> words;
  wordsearch::DirectionSet directions = 0;
  wordsearch::Matches::Wanted wanted;
};

struct Collection {
  std::vector<Specimen> specimens;
  jobs::Tally tally;  ///< Of all jobs read, also those that never reach a strategy.
  bool is_whole = true;
};

/// Reads jobs until the input ends or the specimens fill about 256 MB. Their dictionary stays the
/// settings' own.
Collection collect(io::JobReader& reader, std::string_view file, const jobs::Settings& settings);

}  // namespace puzzlemill::lab
