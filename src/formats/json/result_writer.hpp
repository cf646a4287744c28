#pragma once

#include <vector>

#include "base/buffer.hpp"
#include "base/pen.hpp"
#include "jobs/job.hpp"
#include "jobs/result_field.hpp"

namespace puzzlemill::json {

/// Writes results of every kind from their tables of fields.
class ResultWriter {
 public:
  ResultWriter();

  /// Appends a job's result, or its error, as one line.
  void write(const jobs::Job& job, Buffer& out) const;

 private:
  using TypeField = Piece<47>;

  std::size_t hangman_;                 ///< Its place among the kinds.
  std::vector<TypeField> type_fields_;  ///< By kind, and then for an unknown one.
};

void append_value(const jobs::ResultValue& value, Buffer& out);

}  // namespace puzzlemill::json
