#pragma once

#include <optional>

#include "formats/format.hpp"
#include "formats/json/value.hpp"
#include "jobs/job_maker.hpp"

namespace puzzlemill::formats {

/// Writes the rows of a table whose columns are fixed. Workers see only this, so the program, which
/// writes no tables, is built without Arrow.
class TableWriter : public Writer {
 public:
  using Members = std::optional<json::Value>;

  /// Why the columns cannot hold all of a job's row. `members` are the job's own.
  [[nodiscard]] virtual Problem check(const jobs::Job& job, const Members& members) = 0;

  using Writer::add;
  /// What its column cannot hold is null.
  virtual void add(const jobs::Job& job, const Members& members) = 0;
  virtual void add(const jobs::MadeJob& job) = 0;
};

}  // namespace puzzlemill::formats
