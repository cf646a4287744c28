#pragma once

#include "formats/arrow/column.hpp"
#include "jobs/job.hpp"
#include "jobs/job_maker.hpp"
#include "jobs/result_field.hpp"

// The Arrow types of the things that jobs make, each with its writer.
namespace puzzlemill::arrow {

/// What the entries of a run's word searches may have.
struct EntryForms {
  bool matches = false;
  bool count = false;
  bool cells = false;  ///< In their matches.
};

Field type_of(const jobs::ResultField& field, EntryForms forms);
/// False for entries of a form that the column was not made for.
bool takes(const Column& column, const jobs::ResultValue& value);
void add_result(const jobs::ResultValue& value, Column& column);

/// It has no parts, so it can be a Value by itself.
json::Node node_of(const jobs::Id& id);

/// Of a repaired job.
Field type_of_changes();

/// A struct with the fields of a recipe's jobs, which must be of one kind.
Field type_of_jobs(const jobs::JobRecipe& recipe, bool with_answers);
void add_made_job(const jobs::MadeJob& job, Column& column);

}  // namespace puzzlemill::arrow
