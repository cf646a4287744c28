#include "formats/json/job_reader.hpp"

#include <algorithm>

#include "formats/json/read_id.hpp"
#include "jobs/kinds.hpp"
#include "text/printable.hpp"

namespace puzzlemill::json {
namespace {

/// Among its first sixteen bytes.
bool has_capital(PaddedText name) {
  return count_before(where(load<Bytes16>(name.data()) - 'A' < 26)) <
         std::min<std::size_t>(name.size(), 16);
}

}  // namespace

JobReader::JobReader(jobs::Handlers& handlers, const FieldSettings& settings)
    : handlers_(handlers), settings_(settings) {
  for (const FieldMapping& mapping : settings.mappings)
    mapped_names_.push_back(names_.keep(mapping.name));
  add_own_name("id");
  add_own_name("type");
  for (std::size_t kind = 0; kind < jobs::kinds().size(); ++kind) {
    kind_by_type_.add(jobs::kinds()[kind].name, kind);
    readers_.emplace_back(handlers[kind].fields, settings.ignored);
    for (const jobs::Field& field : handlers[kind].fields) {
      add_own_name(field.name);
      for (const std::string_view name : field.other_names) add_own_name(name);
      if (!field.implies_kind) continue;
      kind_by_field_.add(field.name, kind);
      for (const std::string_view name : field.other_names) kind_by_field_.add(name, kind);
    }
  }
  default_kind_ = kind_by_type_.find(names_.keep(settings.type));
  for (const FieldMapping& kept : settings.kept) named_by_user_.add(kept.path[0], true);
  for (const FieldMapping& mapping : settings.mappings) {
    named_by_user_.add(mapping.name, true);
    named_by_user_.add(mapping.path[0], true);
  }
}

void JobReader::add_own_name(std::string_view name) {
  own_names_.add(names_.keep(ascii_lower_case(name)), names_.keep(name));
}

inline void JobReader::forget_members() {
  id_.reset();
  type_.reset();
  members_.clear();
}

[[gnu::always_inline]] inline void JobReader::add_member(PaddedText name, Value value) {
  if (name == "id") {
    id_ = value;
  } else if (name == "type") {
    type_ = value;
  } else {
    members_.emplace_back() = {name, value};
  }
}

[[gnu::always_inline]] inline const std::size_t* JobReader::find_kind() const {
  if (type_) return type_->is_string() ? kind_by_type_.find(type_->string()) : nullptr;
  if (default_kind_ != nullptr) return default_kind_;
  const std::size_t* kind = nullptr;
  for (const Member& member : members_) {
    const std::size_t* implied = kind_by_field_.find(member.name);
    if (implied != nullptr && (kind == nullptr || *implied < *kind)) kind = implied;
  }
  return kind;
}

[[gnu::always_inline]] inline Problem JobReader::read_members(jobs::Job& job) {
  const std::size_t* kind = find_kind();
  if (kind != nullptr) handlers_.begin(*kind, job);
  if (id_) {
    if (auto problem = read_id(*id_, job.id)) return problem;
  }
  return kind != nullptr ? readers_[*kind].read(members_) : unknown_kind();
}

[[gnu::always_inline]] inline Problem JobReader::read_root(jobs::Job& job) {
  if (!root_.is_object())
    return Problem(Code::kBadJson, "a job must be an object, not {}", root_.description());
  read_an_object_ = true;
  forget_members();
  root_.for_each_member([&](const Member& member) { add_member(member.name, member.value); });
  if (!mapped_names_.empty()) map_fields();
  Problem problem = read_members(job);
  if (!problem && !readers_[job.kind].met_other_name()) [[likely]]
    return problem;
  return read_other_names(std::move(problem), job);
}

Problem JobReader::read(std::string_view text, jobs::Job& job) {
  read_an_object_ = false;
  if (auto problem = parser_.parse(text, root_)) return problem;
  return read_root(job);
}

Problem JobReader::read(Value root, jobs::Job& job) {
  read_an_object_ = false;
  root_ = root;
  return read_root(job);
}

inline Problem JobReader::read_other_names(Problem problem, jobs::Job& job) {
  if (std::ranges::any_of(members_, [](const Member& member) { return has_capital(member.name); }))
    problem = read_with_capitals(job);
  if (!settings_.is_strict || job.handler == nullptr) return problem;
  // A mistyped name is the cause of a missing field too.
  Problem unknown = find_unknown_field(job);
  return unknown ? std::move(unknown) : std::move(problem);
}

/// Whether a field that implies a kind is there under its exact name, and agrees with any type.
bool JobReader::has_its_kinds_field() const {
  const std::size_t* kind = find_kind();
  return kind != nullptr && std::ranges::any_of(members_, [&](const Member& member) {
           const std::size_t* implied = kind_by_field_.find(member.name);
           return implied != nullptr && *implied == *kind;
         });
}

/// A name in other case stands for the field only where the job has it no other way. It may also be
/// a dataset's own, such as "Type", so one that does not fit its field is passed over.
Problem JobReader::read_with_capitals(jobs::Job& job) {
  std::vector<Member> others;
  root_.for_each_member([&](const Member& member) {
    if (!has_capital(member.name)) return;
    lowered_.clear();
    lowered_.append(ascii_lower_case(member.name));
    const PaddedText* name = own_names_.find(lowered_.view());
    if (name == nullptr) return;
    std::erase_if(others, [&](const Member& other) { return other.name == *name; });
    others.push_back({*name, member.value});
  });
  const bool has_kind = has_its_kinds_field();
  const std::size_t exact = members_.size();
  for (const auto& [name, value] : others) {
    const bool is_taken = std::ranges::count(members_, name, &Member::name) > 0 ||
                          std::ranges::count(mapped_names_, name) > 0;
    if (is_taken) continue;
    if (jobs::Id id; name == "id") {
      if (!id_ && !read_id(value, id)) id_ = value;
    } else if (name == "type") {
      if (!type_ && value.is_string() && kind_by_type_.find(value.string()) != nullptr)
        type_ = value;
    } else if (!has_kind || kind_by_field_.find(name) == nullptr) {
      members_.push_back({name, value});
    }
  }
  const std::size_t* kind = find_kind();
  if (kind != nullptr) {
    const auto misfits = std::ranges::remove_if(
        members_.begin() + static_cast<std::ptrdiff_t>(exact), members_.end(),
        [&](const Member& member) { return readers_[*kind].is_a_misfit(member); });
    members_.erase(misfits.begin(), misfits.end());
  }
  return read_members(job);
}

Problem JobReader::find_unknown_field(const jobs::Job& job) const {
  const FieldReader& reader = readers_[job.kind];
  const auto is_known = [&](const Member& given) {
    const auto stands_for_a_field = [&](const Member& member) {
      return member.value == given.value && reader.knows(member.name);
    };
    return given.name == "id" || given.name == "type" || reader.knows(given.name) ||
           named_by_user_.find(given.name) != nullptr ||
           std::ranges::count(job.handler->carried_names, given.name) > 0 || given.value == id_ ||
           given.value == type_ || std::ranges::any_of(members_, stands_for_a_field);
  };
  std::optional<PaddedText> unknown;
  root_.for_each_member([&](const Member& member) {
    if (!unknown && !is_known(member)) unknown = member.name;
  });
  if (!unknown) return {};
  const std::string hint = suggestion(*unknown, job.handler->names());
  return bad_field("a {} job has no field {}{}", jobs::kinds()[job.kind].name,
                   text::quoted(*unknown), hint.empty() ? " (--keep allows one)" : hint);
}

std::vector<std::string> JobReader::path_to(std::string_view field, const jobs::Job& job) const {
  const Member* used = readers_[job.kind].member_for(field, members_);
  if (used == nullptr) return {};
  std::vector<std::string> path;
  for (const FieldMapping& mapping : settings_.mappings) {
    if (mapping.name == used->name) path = mapping.path;
  }
  if (!path.empty()) return path;
  root_.for_each_member([&](const Member& member) {
    if (member.value == used->value) path.emplace_back(member.name);
  });
  return path;
}

std::optional<Value> JobReader::other_member(std::string_view name) const {
  std::optional<Value> last;
  for (const Member& member : members_) {
    if (member.name == name) last = member.value;
  }
  return last;
}

bool JobReader::has_key(std::string_view name) const {
  bool is_found = false;
  root_.for_each_key([&](const Member& member) { is_found = is_found || member.name == name; });
  return is_found;
}

Problem JobReader::read_bare_grid(std::string_view text, jobs::Job& job) {
  static const Buffer kName("grid");
  read_an_object_ = false;
  Value root;
  if (auto problem = parser_.parse(text, root)) return problem;
  forget_members();
  add_member(kName.view(), root);
  return read_members(job);
}

/// Replaces each mapped field with what its path leads to, if anything.
void JobReader::map_fields() {
  for (std::size_t at = 0; at < mapped_names_.size(); ++at) {
    const PaddedText name = mapped_names_[at];
    const std::optional<Value> value = root_.follow(settings_.mappings[at].path);
    if (name == "id") id_.reset();
    if (name == "type") type_.reset();
    std::erase_if(members_, [&](const Member& member) { return member.name == name; });
    if (value) add_member(name, *value);
  }
}

Problem JobReader::unknown_kind() const {
  if (type_ && !type_->is_string()) return wrong_kind("type", "a string", *type_);
  if (type_) {
    return Problem(Code::kUnknownType, "{} is none of {}", text::quoted(type_->string()),
                   join(jobs::kinds(), ", ", [](const jobs::Kind& kind) { return kind.name; }));
  }
  std::vector<std::string_view> names = {"type"};
  for (std::size_t kind = 0; kind < jobs::kinds().size(); ++kind) {
    for (const jobs::Field& field : handlers_[kind].fields) {
      if (field.implies_kind) names.push_back(field.name);
    }
  }
  return Problem(Code::kUnknownType, "the job has no {} or {} (--field maps other names)",
                 join(std::span(names).first(names.size() - 1), ", "), names.back());
}

}  // namespace puzzlemill::json
