#pragma once

#include <string_view>
#include <vector>

#include "base/problem.hpp"
#include "jobs/field.hpp"
#include "jobs/result_field.hpp"
#include "jobs/settings.hpp"
#include "jobs/tally.hpp"

namespace puzzlemill::jobs {

/// What a caller needs of each job.
struct Needs {
  bool result = true;               ///< If not, a job is only checked.
  std::string_view only_kind = {};  ///< If there is one, jobs of other kinds fail.
  wordsearch::Needs word_search = {};
  bool captions = false;
};

/// Holds one kind's request and result for one thread, and keeps its scratch between jobs. A reader
/// fills the request through `fields`, compute() makes the result, and a writer takes that through
/// `result_fields`. Making a handler must be cheap, since every command looks at its tables.
class Handler {
 public:
  Handler() = default;
  Handler(const Handler&) = delete;
  Handler& operator=(const Handler&) = delete;
  virtual ~Handler() = default;

  /// Makes the request that of a job without fields.
  virtual void clear() = 0;

  /// The result lasts until the next call, and no longer than the request's texts.
  virtual Problem compute(const Needs& needs, Tally& tally) = 0;

  /// Finds what faults it can in the request without computing.
  virtual Problem check() { return {}; }

  /// Whether some job grew scratch far beyond its own size.
  [[nodiscard]] virtual bool is_bloated() const { return false; }

  /// Every name that a job of this kind may have.
  [[nodiscard]] std::vector<std::string_view> names() const {
    std::vector<std::string_view> all = {"id", "type"};
    for (const Field& field : fields) {
      all.push_back(field.name);
      all.insert(all.end(), field.other_names.begin(), field.other_names.end());
    }
    all.insert(all.end(), carried_names.begin(), carried_names.end());
    return all;
  }

  std::vector<Field> fields;
  /// Fields that other commands read or write in such a job, and that do not change its result.
  std::vector<std::string_view> carried_names;
  std::vector<ResultField> result_fields;
};

}  // namespace puzzlemill::jobs
