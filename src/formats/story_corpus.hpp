#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "formats/json/write_story.hpp"
#include "io/part.hpp"
#include "io/sink.hpp"
#include "jobs/job.hpp"
#include "jobs/kinds/story.hpp"

namespace puzzlemill::formats {

/// What all the stories of a corpus have in common, and how they are written.
struct CorpusForm {
  enum Kind : std::uint8_t {
    kText,
    kSafeText,  ///< For a terminal.
    kLines,     ///< As `run` answers the jobs that have the ids "SEED-INDEX".
    kRows,      ///< The same in a table.
  };

  [[nodiscard]] bool is_text() const { return kind == kText || kind == kSafeText; }
  /// Gives a handler the result fields of such stories.
  void prepare(jobs::StoryHandler& handler) const;
  /// For any kind but kRows, whose parts are the table's.
  [[nodiscard]] std::unique_ptr<io::Part> make_part() const;

  Kind kind = kText;
  std::uint64_t seed = 0;
  bool has_grammar = false;
  bool has_labels = false;
  std::span<const std::string> splits = {};
  std::vector<io::Sink*> files = {};  ///< One for each split, or none if they share the output.
};

/// Writes the stories of a corpus. Each thread has its own.
class CorpusWriter {
 public:
  /// The form must outlive it.
  explicit CorpusWriter(const CorpusForm& form);

  /// In text, a blank line comes before each story that is not the first of its file.
  void write(const story::Story& story, std::size_t split, bool is_first, io::Part& part,
             jobs::Tally& tally);
  /// Text and the files of splits have no place for an error, so there it is only counted.
  void write_failure(std::uint64_t index, Problem problem, io::Part& part, jobs::Tally& tally);
  /// Compresses what a part has for the files of splits.
  void pack(io::Part& part);

 private:
  void name_job(std::uint64_t index);

  const CorpusForm& form_;
  json::StoryWriter lines_;
  jobs::Settings unused_;
  jobs::StoryHandler handler_{unused_};
  jobs::Job job_;
  Buffer id_;
  std::size_t seed_size_;  ///< What all ids start with.
  Buffer split_name_;
  std::map<io::Compression, std::unique_ptr<io::Packer>> packers_;
};

}  // namespace puzzlemill::formats
