#pragma once

#include <string>
#include <vector>

namespace puzzlemill::json {

/// Takes the field `name` from elsewhere in a job.
struct FieldMapping {
  std::string name;
  std::vector<std::string> path;
};

/// What a user says about the fields of a run's jobs.
struct FieldSettings {
  std::vector<FieldMapping> mappings;
  std::vector<std::string> kept;
  std::string ignored;  ///< A field that the caller sets, whatever a job has.
};

}  // namespace puzzlemill::json
