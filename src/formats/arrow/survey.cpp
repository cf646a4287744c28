#include "formats/arrow/survey.hpp"

#include <algorithm>

#include "base/usage_error.hpp"
#include "formats/rows.hpp"
#include "jobs/kinds.hpp"
#include "text/printable.hpp"

namespace puzzlemill::arrow {
namespace {

using From = Layout::From;

Field renamed(Field type, std::string name) {
  type.name = std::move(name);
  type.flags |= Schema::kNullable;
  return type;
}

/// Whether giving a job's field is what makes its result have an optional one.
bool asks_for(const jobs::Field& field, const bool* is_present) {
  bool* const* flag = std::get_if<bool*>(&field.slot);
  return field.is_given == is_present || (flag != nullptr && *flag == is_present);
}

/// The type of what a step leads to within values that only a reader can take apart.
const Field* type_within(const Field& type, std::string_view step) {
  if (!type.dictionary.empty()) return type_within(type.dictionary[0], step);
  if (type.kind == Kind::kRuns) return type_within(type.children[1], step);
  if (type.kind == Kind::kMap) return &type.children[0].children[1];
  const std::size_t child = type.kind == Kind::kStruct ? type.child_named(step) : 0;
  return child < type.children.size() ? &type.children[child] : nullptr;
}

Field column_for(const Field* values, std::string name) {
  ValueKinds kinds;
  if (values != nullptr) kinds.add(*values);
  return kinds.type(std::move(name));
}

}  // namespace

Survey::Survey(const jobs::Settings& settings, const json::FieldSettings& fields,
               const Field* table)
    : settings_(settings), fields_(fields), table_(table), kept_(fields.kept.size()) {}

void Survey::add(const jobs::Job& job, std::optional<json::Value> members) {
  const json::Node id = node_of(job.id);
  ids_.add(json::Value(&id));
  for (std::size_t at = 0; members && at < kept_.size(); ++at) {
    if (const auto value = members->follow(fields_.kept[at].path)) kept_[at].add(*value);
  }
  if (job.handler == nullptr) return;
  ++kinds_[job.kind].jobs;
  if (job.problem) return;
  std::uint64_t bit = 1;
  for (const jobs::ResultField& field : job.handler->result_fields) {
    if (!field.is_absent()) kinds_[job.kind].result_fields |= bit;
    if (const auto* entries = std::get_if<jobs::field::Entries>(&field.value)) {
      (entries->request->options.count ? entry_forms_.count : entry_forms_.matches) = true;
      entry_forms_.cells = entry_forms_.cells || entries->request->options.bent;
    }
    bit <<= 1;
  }
}

/// The one that the user names, or that most jobs have, or that a table's columns imply.
std::size_t Survey::kind() const {
  if (!fields_.type.empty()) return jobs::kind_named(fields_.type);
  const auto* const commonest = std::ranges::max_element(kinds_, {}, &OfKind::jobs);
  if (commonest->jobs > 0) return static_cast<std::size_t>(commonest - kinds_.begin());
  for (std::size_t kind = 0; kind < jobs::kinds().size(); ++kind) {
    for (const jobs::Field& field : jobs::tables_of(kind).fields) {
      if (field.implies_kind && table_may_have(field)) return kind;
    }
  }
  return 0;
}

/// Empty if it has no such column.
std::vector<std::string> Survey::path_in_table(std::string_view field) const {
  std::vector<std::string> path;
  for (const Field& column : table_->children) {
    if (column.name == field || (path.empty() && ascii_lower_case(column.name) == field))
      path = {column.name};
  }
  for (const json::FieldMapping& mapping : fields_.mappings) {
    if (mapping.name == field) path = mapping.path;
  }
  return path;
}

bool Survey::table_may_have(const jobs::Field& field) const {
  const auto is_there = [&](std::string_view name) { return !path_in_table(name).empty(); };
  return table_ != nullptr &&
         (is_there(field.name) || std::ranges::any_of(field.other_names, is_there));
}

bool Survey::table_has_lists(const jobs::Field& field) const {
  if (!table_may_have(field)) return false;
  const Field* type = table_;
  for (const std::string& step : path_in_table(field.name))
    type = type == nullptr ? nullptr : type_within(*type, step);
  return column_for(type, "").kind == Kind::kList;
}

void Survey::add_result_columns(Layout& layout) const {
  const jobs::Handler& tables = jobs::tables_of(layout.kind);
  const auto by_default = [&](const bool* option) {
    return std::ranges::any_of(tables.fields, [&](const jobs::Field& field) {
      const auto given = settings_.defaults.find(field.name);
      return asks_for(field, option) && given != settings_.defaults.end() &&
             given->second != jobs::OptionValue(0U);
    });
  };
  const auto by_column = [&](const bool* option) {
    return std::ranges::any_of(tables.fields, [&](const jobs::Field& field) {
      const auto* guesses = std::get_if<jobs::field::Guesses>(&field.slot);
      if (guesses != nullptr && &guesses->list->has_words == option) return table_has_lists(field);
      return asks_for(field, option) && table_may_have(field);
    });
  };
  for (std::size_t at = 0; at < tables.result_fields.size(); ++at) {
    const jobs::ResultField& field = tables.result_fields[at];
    EntryForms forms = entry_forms_;
    if (const auto* entries = std::get_if<jobs::field::Entries>(&field.value)) {
      const bool* const counts = &entries->request->options.count;
      (by_default(counts) ? forms.count : forms.matches) = true;
      if (by_column(counts)) forms.matches = forms.count = true;
      const bool* const bends = &entries->request->options.bent;
      forms.cells = forms.cells || by_default(bends) || by_column(bends);
    }
    const bool is_seen = (kinds_[layout.kind].result_fields >> at & 1) != 0;
    const bool may_be_asked_for = field.is_present_if
                                      ? by_default(field.condition) || by_column(field.condition)
                                      : table_ != nullptr || kinds_[layout.kind].jobs == 0;
    if (field.condition == nullptr || is_seen || may_be_asked_for)
      layout.add(type_of(field, forms),
                 {.from = From::kResult, .field = static_cast<std::uint32_t>(at)});
  }
}

void Survey::add_from_table(const json::FieldMapping& wanted, Layout& layout) const {
  const Field* type = wanted.path.empty() ? nullptr : table_;
  std::vector<std::size_t> places;
  for (const std::string& step : wanted.path) {
    if (type == nullptr) break;
    if (type->kind == Kind::kStruct) places.push_back(type->child_named(step));
    type = type_within(*type, step);
  }
  if (type != nullptr && places.size() == wanted.path.size())
    return layout.add(renamed(*type, wanted.name), {From::kInput, std::move(places)});
  layout.add(column_for(type, wanted.name),
             {wanted.name == "id" ? From::kId : From::kMember, {}, wanted.path});
}

Layout Survey::results() const {
  Layout layout;
  layout.kind = kind();
  table_ != nullptr ? add_from_table({"id", path_in_table("id")}, layout)
                    : layout.add(ids_.type("id"), {From::kId});
  layout.add(Field::text("type"), {From::kType});
  add_result_columns(layout);
  for (std::size_t at = 0; at < kept_.size(); ++at) {
    const json::FieldMapping& kept = fields_.kept[at];
    if (layout.type.child_named(kept.name) < layout.sources.size()) {
      throw UsageError(
          "the results have their own column {0}; --keep the field under another name, as in "
          "my_{0}={1}",
          kept.name, text::printable(join(kept.path, ".")));
    }
    table_ != nullptr ? add_from_table(kept, layout)
                      : layout.add(kept_[at].type(kept.name), {From::kMember, {}, kept.path});
  }
  layout.add(Field::text("error"), {From::kError});
  return layout;
}

Layout Survey::repaired_jobs() const {
  Layout layout;
  const auto is_added = [](std::string_view name) { return name == "changes" || name == "error"; };
  if (whole_.type("").kind == Kind::kMap)
    throw UsageError("the jobs have too many different fields for the columns of a table");
  for (const auto& [name, kinds] : whole_.members()) {
    if (!is_added(name)) layout.add(kinds.type(name), {From::kMember, {}, {name}});
  }
  for (std::size_t at = 0; table_ != nullptr && at < table_->children.size(); ++at) {
    const Field& column = table_->children[at];
    if (is_added(column.name)) continue;
    formats::may_be_repaired(column.name, fields_)
        ? layout.add(column_for(&column, column.name), {From::kMember, {}, {column.name}})
        : layout.add(renamed(column, column.name), {From::kInput, {at}});
  }
  layout.add(type_of_changes(), {From::kMember, {}, {"changes"}});
  layout.add(Field::text("error"), {From::kError, {}, {"error"}});
  return layout;
}

}  // namespace puzzlemill::arrow
