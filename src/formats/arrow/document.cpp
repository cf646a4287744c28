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

constexpr std::size_t kBatchBytes = std::size_t{4} << 20;

std::optional<Value> member_at(std::optional<Value> members, const Layout::Source& source) {
  return members && !source.path.empty() ? members->follow(source.path) : std::nullopt;
}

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
  return std::make_unique<RowWriter>(*this);
}

void Document::expect(std::shared_ptr<const Batch> input) {
  if (layout.shares_input()) inputs_.push_back(std::move(input));
}

void Document::append(const Column& rows) {
  rows_.append(rows);
  const bool ends_an_input =
      !inputs_.empty() && first_row_ + rows_.size() == inputs_.front()->size();
  if (ends_an_input || rows_.bytes() >= kBatchBytes) finish();
}

void Document::finish() {
  const std::size_t count = rows_.size();
  if (count == 0) return;
  finished_bytes_ += rows_.bytes();
  ArrayParts parts = {.buffers = {nullptr}};
  parts.children.reserve(layout.sources.size());
  std::size_t written = 0;
  for (const Layout::Source& source : layout.sources) {
    parts.children.push_back(source.from == From::kInput
                                 ? inputs_.front()->slice(source.places, first_row_, count)
                                 : rows_[written++].exported());
  }
  rows_.clear();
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

Problem RowWriter::check(const jobs::Job& job, std::optional<Value> members) {
  std::uint64_t with_a_column = 0;
  for (std::size_t at = 0; at < layout_.written_sources.size(); ++at) {
    const Layout::Source& source = layout_.written_sources[at];
    const Column& column = rows_[at];
    bool fits = true;
    if (source.from == From::kType && job.kind != layout_.kind) {
      return bad_field("a table holds results of one kind, here {}, and this job is a {}",
                       jobs::kinds()[layout_.kind].name, jobs::kinds()[job.kind].name);
    }
    if (source.from == From::kResult) {
      with_a_column |= std::uint64_t{1} << source.places[0];
      fits = takes(column, job.handler->result_fields[source.places[0]].value);
    } else if (source.from == From::kId) {
      const json::Node id = node_of(job.id);
      fits = column.takes(Value(&id));
    } else if (source.from == From::kMember) {
      const auto value = member_at(members, source);
      fits = !value || column.takes(*value);
    }
    if (!fits) return misfit(text::printable(column.type().name));
  }
  if (with_a_column == 0) return {};
  for (const jobs::ResultField& field : job.handler->result_fields) {
    if (!field.is_absent() && (with_a_column & 1) == 0) return misfit(field.name.view());
    with_a_column >>= 1;
  }
  return {};
}

inline void RowWriter::add_value(const jobs::Job& job, std::optional<Value> members,
                                 const Layout::Source& source, Column& column) {
  if (source.from == From::kResult) {
    if (!job.has_result()) return column.add_null();
    const jobs::ResultField& field = job.handler->result_fields[source.places[0]];
    return field.is_absent() ? column.add_null() : add_result(field.value, column);
  }
  if (source.from == From::kType)
    return column.add_text(job.handler != nullptr ? jobs::kinds()[job.kind].name : "");
  if (source.from == From::kId) {
    const json::Node id = node_of(job.id);
    return add_if_taken(Value(&id), column);
  }
  const std::optional<Value> value = member_at(members, source);
  if (source.from != From::kError) return add_if_taken(value, column);
  job.problem ? column.add_text(job.error())
  : value     ? column.add_value(*value)
              : column.add_text("");
}

template <class Add>
void RowWriter::add_row(Add add_values) {
  if (std::exchange(is_torn_, true)) throw std::bad_alloc();
  add_values();
  is_torn_ = false;
  held_bytes = rows_.bytes();
}

void RowWriter::add(const jobs::Job& job, std::optional<Value> members) {
  add_row([&] {
    for (std::size_t at = 0; at < layout_.written_sources.size(); ++at)
      add_value(job, members, layout_.written_sources[at], rows_[at]);
    rows_.end_rows();
  });
}

void RowWriter::add(const jobs::MadeJob& job) {
  add_row([&] { add_made_job(job, rows_); });
}

void RowWriter::before_writing() {
  if (is_torn_) throw std::bad_alloc();
  document_.append(rows_);
  rows_.clear();
  held_bytes = 0;
}

}  // namespace puzzlemill::arrow
