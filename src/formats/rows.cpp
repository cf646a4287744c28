#include "formats/rows.hpp"

#include <algorithm>

#include "jobs/kinds.hpp"

namespace puzzlemill::formats {

Problem StoredRows::read(std::size_t row, json::ValueStore& /*scratch*/, json::Value& job) const {
  if (const Problem& problem = rows_[row].problem) return {problem.code(), "{}", problem.cause()};
  job = store_[rows_[row].place];
  return {};
}

MemberFilter::MemberFilter(const json::FieldSettings& settings, Use of_others)
    : of_others_(of_others) {
  for (std::size_t kind = 0; kind < jobs::kinds().size(); ++kind) {
    for (const std::string_view name : jobs::tables_of(kind).names()) want_value_of(name);
  }
  for (const json::FieldMapping& mapping : settings.mappings) want_value_of(mapping.path[0]);
}

void MemberFilter::want_value_of(std::string_view name) {
  lower_case_names_.add(ascii_lower_case(name), true);
  longest_ = std::max(longest_, name.size());
}

MemberFilter::Use MemberFilter::use_of(std::string_view name) const {
  if (name.size() > longest_) return of_others_;
  lowered_.clear();
  lowered_.append(ascii_lower_case(name));
  return lower_case_names_.find(lowered_.view()) != nullptr ? Use::kValue : of_others_;
}

bool may_be_repaired(std::string_view name, const json::FieldSettings& settings) {
  std::vector<std::string_view> names;
  for (const jobs::Field& field : jobs::tables_of(jobs::kind_named("wordsearch")).fields) {
    if (field.name != "grid" && field.name != "answers") continue;
    names.push_back(field.name);
    names.insert(names.end(), field.other_names.begin(), field.other_names.end());
  }
  const auto leads_there = [&](const json::FieldMapping& mapping) {
    return mapping.path[0] == name && std::ranges::count(names, mapping.name) > 0;
  };
  return std::ranges::count(names, ascii_lower_case(name)) > 0 ||
         std::ranges::any_of(settings.mappings, leads_there);
}

}  // namespace puzzlemill::formats
