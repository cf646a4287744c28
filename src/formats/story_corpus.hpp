#pragma once

#include <cstdint>

#include "formats/json/result_writer.hpp"
#include "jobs/kinds/story.hpp"

namespace puzzlemill::formats {

/// Writes the stories of a series. Each thread has its own.
class CorpusWriter {
 public:
  enum class Form : std::uint8_t {
    kText,
    kSafeText,  ///< For a terminal.
    kNdjson,    ///< As `run` answers the jobs that have the ids "SEED-INDEX".
  };

  CorpusWriter(Form form, std::uint64_t seed, std::uint64_t first_index);

  void write(const story::Story& story, Buffer& out);

 private:
  Form form_;
  std::uint64_t first_index_;
  jobs::Settings unused_;
  jobs::StoryHandler handler_{unused_};
  jobs::Job job_;
  Buffer id_;
  std::size_t seed_size_;  ///< What all ids start with.
  json::ResultWriter results_;
};

}  // namespace puzzlemill::formats
