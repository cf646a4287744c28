#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "formats/arrow/layout.hpp"
#include "formats/arrow/value_kinds.hpp"
#include "formats/arrow/write_results.hpp"
#include "formats/json/field_settings.hpp"
#include "jobs/job.hpp"
#include "jobs/settings.hpp"

namespace puzzlemill::arrow {

/// Looks at a run's jobs before any is answered, to fix the columns of its table.
class Survey {
 public:
  /// `table` is the type of the jobs if they are a table, and else null. All three must outlive it.
  Survey(const jobs::Settings& settings, const json::FieldSettings& fields, const Field* table);

  /// For results(): a job that has been read, and all that it had.
  void add(const jobs::Job& job, std::optional<json::Value> members);
  /// For repaired_jobs().
  void add_whole(json::Value job) { whole_.add(job); }

  // These throw a UsageError if no table could hold the rows.
  [[nodiscard]] Layout results() const;
  [[nodiscard]] Layout repaired_jobs() const;

 private:
  struct OfKind {
    std::uint64_t jobs = 0;
    std::uint64_t result_fields = 0;  ///< A bit for each that some job asks for.
  };

  [[nodiscard]] std::size_t kind() const;
  [[nodiscard]] std::vector<std::string> path_in_table(std::string_view field) const;
  [[nodiscard]] bool table_may_have(const jobs::Field& field) const;
  [[nodiscard]] bool table_has_lists(const jobs::Field& field) const;
  void add_result_columns(Layout& layout) const;
  void add_from_table(const json::FieldMapping& wanted, Layout& layout) const;

  const jobs::Settings& settings_;
  const json::FieldSettings& fields_;
  const Field* table_;
  std::array<OfKind, jobs::Tally::kMostKinds> kinds_;
  EntryForms entry_forms_;
  ValueKinds ids_;
  std::vector<ValueKinds> kept_;
  ValueKinds whole_;
};

}  // namespace puzzlemill::arrow
