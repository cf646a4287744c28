#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/json/job_reader.hpp"
#include "formats/json/raw_text.hpp"
#include "wordsearch/repair/repairer.hpp"

namespace puzzlemill::json {

/// Writes jobs again with their repairs, and otherwise as they came.
class RepairedJobWriter {
 public:
  /// A job that its reader has just read.
  struct Source {
    PaddedText text;
    const JobReader& reader;
    const jobs::Job& job;
    const wordsearch::Request& request;
  };

  enum class GridForm : std::uint8_t {
    kAsGiven,  ///< With its separators and labels. A label may be taken for a cell, so check it.
    kRows,
  };

  /// Appends one line.
  void write(const Source& source, const wordsearch::repair::Repair& repair, GridForm form,
             Buffer& out);

  /// A valid job on one line, without a line break. It lasts until the next call.
  PaddedText on_one_line(PaddedText job);

 private:
  /// A part of the job, and where in `replacements_` its new text is.
  struct Edit {
    std::string_view old;
    std::size_t start;
    std::size_t end;
  };

  template <class Append>
  void replace(std::string_view old, Append append);
  bool append_grid_as_given(PaddedText given, const wordsearch::repair::Repair& repair);

  RawWalker walker_;
  Parser parser_;
  Buffer minified_;
  Buffer unescaped_;
  std::string in_strings_;
  std::vector<Edit> edits_;
  Buffer replacements_;
};

}  // namespace puzzlemill::json
