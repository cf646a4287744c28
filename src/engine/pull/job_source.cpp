#include "engine/pull/job_source.hpp"

#include <algorithm>

#include "base/usage_error.hpp"
#include "text/printable.hpp"

namespace puzzlemill::engine {
namespace {

bool is_read_once(const Input& input) { return !input.size || input.path == "-"; }

}  // namespace

JobSource::JobSource(Jobs jobs) {
  if (auto* source = std::get_if<std::unique_ptr<RowSource>>(&jobs)) {
    rows_.emplace(std::move(*source));
  } else {
    inputs_ = std::get<std::vector<Input>>(std::move(jobs));
    files_.emplace(inputs_);
  }
}

void JobSource::begin(const MemberFilter& filter) {
  filter_ = &filter;
  if (rows_) rows_->source().begin(filter);
}

bool JobSource::may_wait() const { return std::ranges::any_of(inputs_, is_read_once); }

void JobSource::look_ahead(std::size_t most_rows,
                           const std::function<void(const JobItems&, std::size_t)>& visit,
                           const Poll& poll) {
  constexpr std::size_t kMostBytes = std::size_t{64} << 20;
  constexpr std::size_t kRowsAtOnce = 512;
  if (const auto once = std::ranges::find_if(inputs_, is_read_once); once != inputs_.end()) {
    throw UsageError(
        "{} can be read only once, and a table's columns need a first look at all the jobs; "
        "save them in a file, or iterate over the results",
        text::quoted(once->name));
  }
  JobItems items;
  if (!rows_) {
    for (JobFeed again(inputs_); again.next(items, kRowsAtOnce); poll()) {
      for (std::size_t index = 0; index < items.count; ++index) visit(items, index);
    }
    return;
  }
  RowSource& source = rows_->source();
  if (source.can_restart()) most_rows = SIZE_MAX;
  items.form = JobItems::Form::kRows;
  for (std::size_t bytes = 0; items.first < most_rows && bytes < kMostBytes; poll()) {
    items.rows = source.can_restart() ? source.next(kRowsAtOnce) : rows_->read_ahead(kRowsAtOnce);
    if (!items.rows) break;
    // A table's batch may be of any size.
    items.count = table_type() != nullptr ? std::min(items.rows->size(), most_rows - items.first)
                                          : items.rows->size();
    for (std::size_t index = 0; index < items.count; ++index) visit(items, index);
    items.first += items.count;
    if (!source.can_restart()) bytes += items.rows->bytes();
  }
  if (source.can_restart()) source.begin(*filter_);
}

}  // namespace puzzlemill::engine
