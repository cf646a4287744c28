#pragma once

#include <cstdint>

#include "formats/format.hpp"
#include "jobs/kinds/story.hpp"

namespace puzzlemill::formats {

/// Writes the stories of a series. Each thread has its own.
class CorpusWriter {
 public:
  enum class Form : std::uint8_t {
    kText,
    kSafeText,  ///< For a terminal.
    kResults,   ///< As `run` answers the jobs that have the ids "SEED-INDEX".
  };

  CorpusWriter(Form form, std::uint64_t seed, std::uint64_t first_index);

  /// For kResults, the part is a format's Writer.
  void write(const story::Story& story, io::Part& part);

 private:
  Form form_;
  std::uint64_t first_index_;
  jobs::Settings unused_;
  jobs::StoryHandler handler_{unused_};
  jobs::Job job_;
  Buffer id_;
  std::size_t seed_size_;  ///< What all ids start with.
};

}  // namespace puzzlemill::formats
