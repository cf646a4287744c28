#pragma once

#include <string>
#include <vector>

namespace puzzlemill::json {

/// A name for something in a job.
struct FieldMapping {
  bool operator==(const FieldMapping&) const = default;

  std::string name;
  std::vector<std::string> path;  ///< It has at least one step.
};

/// What a user says about the fields of a run's jobs.
struct FieldSettings {
  std::vector<FieldMapping> mappings;
  std::vector<FieldMapping> kept;
  std::string type;        ///< Of a job that has none, unless this is empty.
  bool is_strict = false;  ///< Whether a field that nothing knows fails its job.
  std::string ignored;     ///< A field that the caller sets, whatever a job has.
};

}  // namespace puzzlemill::json
