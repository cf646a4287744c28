#include <algorithm>

#include "formats/format.hpp"
#include "formats/json/write_fields.hpp"
#include "jobs/kinds.hpp"

namespace puzzlemill::formats {
namespace {

/// Writes each request as a job again, from its kind's table of fields.
class JobWriter final : public Writer {
 public:
  explicit JobWriter(const Destination& /*destination*/) {
    const jobs::Settings none;
    for (const jobs::Kind& kind : jobs::kinds()) {
      const auto blank = kind.make(none);
      blank->clear();
      auto& values = blank_values_.emplace_back();
      for (const jobs::Field& field : blank->fields) values.emplace_back(value_of(field));
    }
  }

  /// A failed job has no request to write. The exit status and the summary tell of it.
  void add(const jobs::Job& job) override {
    if (job.problem) return;
    json::begin_object(job.id, bytes);
    json::append_field("type", jobs::kinds()[job.kind].name, bytes);
    written_.clear();
    for (std::size_t at = 0; at < job.handler->fields.size(); ++at) {
      const jobs::Field& field = job.handler->fields[at];
      if (field.is_given != nullptr && !*field.is_given) continue;
      const std::string_view value = value_of(field);
      if (field.is_given == nullptr && value == blank_values_[job.kind][at]) continue;
      bytes.print(",\"", field.name, "\":", value);
      written_.push_back(field.name);
    }
    for (const jobs::KeptField& field : job.kept) {
      if (std::ranges::count(written_, field.name) == 0) json::append_kept(field, bytes);
    }
    bytes.append("}\n");
  }

 private:
  std::string_view value_of(const jobs::Field& field) {
    value_.clear();
    json::append_slot(field.slot, value_);
    return value_.view();
  }

  /// By kind and field: what a job that leaves it out means.
  std::vector<std::vector<std::string>> blank_values_;
  Buffer value_;
  std::vector<std::string_view> written_;
};

}  // namespace

Format jobs_format() {
  return {"jobs", "jobs for run", {.result = false}, open_concatenated<JobWriter>};
}

}  // namespace puzzlemill::formats
