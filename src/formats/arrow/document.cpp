#include "formats/arrow/document.hpp"

#include <new>

#include "formats/arrow/array_parts.hpp"
#include "formats/arrow/write_results.hpp"
#include "jobs/kinds.hpp"
#include "text/printable.hpp"

namespace puzzlemill::arrow {
namespace {

using From = Layout::From;
using json::Value;

void add_if_taken(std::optional<Value> value, Column& column) {
  value&& column.takes(*value) ? column.add_value(*value) : column.add_null();
}

Problem misfit(std::string_view what) {
  return bad_field(
      "the table's columns were fixed before this job was read, and cannot hold its {}; "
      "give the jobs as a list or a table, or write NDJSON",
      what);
}

}  // namespace

std::unique_ptr<formats::Writer> Document::make_writer() {
  return std::make_unique<RowWriter>(*this, pool_->take());
}

void Document::expect(std::shared_ptr<const Batch> input) {
  if (layout.shares_input()) inputs_.push_back(std::move(input));
}

void Document::take_over(std::shared_ptr<Column>& rows) {
  const bool is_large = rows->size() >= kBatchRows / 4 || rows->bytes() >= kBatchBytes / 4;
  // Its reader would keep the unused room as well.
  if (is_large && rows->memory() <= 4 * rows->bytes()) {
    finish();
    add_batch(rows);
    std::shared_ptr<Column> next = pool_->take();
    next->make_room_like(*rows);
    rows = std::move(next);
    return;
  }
  joined_->append(*rows);
  rows->clear();
  const bool ends_an_input =
      !inputs_.empty() && first_row_ + joined_->size() == inputs_.front()->size();
  if (ends_an_input || joined_->size() >= kBatchRows || joined_->bytes() >= kBatchBytes) finish();
}

void Document::finish() {
  if (joined_->size() > 0)
    add_batch(std::exchange(joined_, std::make_shared<Column>(layout.written)));
}

void Document::add_batch(const std::shared_ptr<Column>& rows) {
  const std::size_t count = rows->size();
  finished_bytes_ += rows->bytes();
  ArrayParts parts = {.buffers = {nullptr}};
  parts.children.reserve(layout.sources.size());
  std::size_t written = 0;
  for (const Layout::Source& source : layout.sources) {
    parts.children.push_back(source.from == From::kInput
                                 ? inputs_.front()->slice(source.places, first_row_, count)
                                 : (*rows)[written++].exported(rows));
  }
  finished_.push_back(std::move(parts).exported(static_cast<std::int64_t>(count), 0));
  first_row_ += count;
  if (inputs_.empty() || first_row_ < inputs_.front()->size()) return;
  inputs_.pop_front();
  first_row_ = 0;
}

Owned<Array> Document::take() {
  if (finished_.empty()) return {};
  Owned<Array> batch = std::move(finished_.front());
  finished_.pop_front();
  if (finished_.empty()) finished_bytes_ = 0;
  return batch;
}

RowWriter::RowWriter(Document& document, std::shared_ptr<Column> rows)
    : document_(document),
      layout_(document.layout),
      rows_(std::move(rows)),
      kind_name_(jobs::kinds()[layout_.kind].name) {
  const auto& fields = jobs::tables_of(layout_.kind).result_fields;
  std::vector<bool> has_column(fields.size());
  steps_.reserve(layout_.written_sources.size());
  for (const Layout::Source& source : layout_.written_sources) {
    steps_.push_back({source.from, !source.path.empty(), source.field,
                      static_cast<std::uint32_t>(steps_.size())});
    if (source.from == From::kResult) has_column[source.field] = true;
    const bool has_entries =
        source.from == From::kResult &&
        std::holds_alternative<jobs::field::Entries>(fields[source.field].value);
    if (has_entries || source.from == From::kId || source.from == From::kMember)
      steps_to_check_.push_back(steps_.back());
  }
  const bool has_results = std::ranges::count(has_column, true) > 0;
  for (std::size_t at = 0; has_results && at < fields.size(); ++at) {
    if (!has_column[at]) fields_without_column_.push_back(at);
  }
}

inline std::optional<Value> RowWriter::member_for(Step step, const Members& members) const {
  if (!step.has_path || !members) return std::nullopt;
  return members->follow(layout_.written_sources[step.column].path);
}

Problem RowWriter::check(const jobs::Job& job, const Members& members) {
  if (job.kind != layout_.kind) {
    return bad_field("a table holds results of one kind, here {}, and this job is a {}",
                     kind_name_.view(), jobs::kinds()[job.kind].name);
  }
  const auto& fields = job.handler->result_fields;
  for (const Step step : steps_to_check_) {
    const Column& column = (*rows_)[step.column];
    bool fits = true;
    if (step.from == From::kResult) {
      fits = takes(column, fields[step.field].value);
    } else if (step.from == From::kId) {
      const json::Node id = node_of(job.id);
      fits = column.takes(Value(&id));
    } else if (const auto value = member_for(step, members)) {
      fits = column.takes(*value);
    }
    if (!fits) return misfit(text::printable(column.type().name));
  }
  for (const std::size_t at : fields_without_column_) {
    if (!fields[at].is_absent()) return misfit(fields[at].name.view());
  }
  return {};
}

inline void RowWriter::add_value(const jobs::Job& job, const Members& members, Step step) {
  Column& column = (*rows_)[step.column];
  if (step.from == From::kResult) {
    if (!job.has_result()) return column.add_null();
    const jobs::ResultField& field = job.handler->result_fields[step.field];
    return field.is_absent() ? column.add_null() : add_result(field.value, column);
  }
  if (step.from == From::kType) {
    if (job.has_result()) return column.add_padded_text(kind_name_.view());
    return column.add_text(job.handler != nullptr ? jobs::kinds()[job.kind].name : "");
  }
  if (step.from == From::kId) {
    const json::Node id = node_of(job.id);
    return add_if_taken(Value(&id), column);
  }
  const std::optional<Value> value = member_for(step, members);
  if (step.from != From::kError) return add_if_taken(value, column);
  job.problem ? column.add_text(job.error())
  : value     ? column.add_value(*value)
              : column.add_text("");
}

template <class Add>
void RowWriter::add_row(Add add_values) {
  if (std::exchange(is_torn_, true)) throw std::bad_alloc();
  add_values();
  is_torn_ = false;
  // Adding up the columns takes too long to follow each small row.
  constexpr std::size_t kSmallRowBytes = 4096;
  if (rows_->size() % 8 == 1 || held_bytes > kSmallRowBytes * rows_->size())
    held_bytes = rows_->bytes();
}

void RowWriter::add(const jobs::Job& job, const Members& members) {
  add_row([&] {
    for (const Step step : steps_) add_value(job, members, step);
    rows_->end_rows();
  });
}

void RowWriter::add(const jobs::MadeJob& job) {
  add_row([&] { add_made_job(job, *rows_); });
}

void RowWriter::before_writing() {
  if (is_torn_) throw std::bad_alloc();
  document_.take_over(rows_);
  held_bytes = 0;
}

}  // namespace puzzlemill::arrow
