#include "formats/arrow/value_kinds.hpp"

#include <algorithm>

namespace puzzlemill::arrow {
namespace {

constexpr std::size_t kMostMembers = 200;

ValueKinds& only(std::vector<ValueKinds>& at_most_one) {
  at_most_one.resize(1);
  return at_most_one[0];
}

}  // namespace

void ValueKinds::expect_any_name() {
  ValueKinds& any = only(any_member_);
  for (const auto& [name, kinds] : std::exchange(members_, {})) any.add(kinds);
}

ValueKinds& ValueKinds::member(std::string_view name) {
  for (auto& [known, kinds] : members_) {
    if (known == name) return kinds;
  }
  if (members_.size() == kMostMembers) expect_any_name();
  return any_member_.empty() ? members_.emplace_back(name, ValueKinds()).second : any_member_[0];
}

void ValueKinds::add(const ValueKinds& more) {
  seen_ |= more.seen_;
  for (const ValueKinds& item : more.item_) only(item_).add(item);
  for (const ValueKinds& any : more.any_member_) {
    expect_any_name();
    any_member_[0].add(any);
  }
  for (const auto& [name, kinds] : more.members_) member(name).add(kinds);
}

void ValueKinds::add(json::Value value) {
  if (value.is_array()) {
    seen_ |= kList;
    for (const json::Value item : value.array()) only(item_).add(item);
  } else if (value.is_object()) {
    seen_ |= kObject;
    value.for_each_key([&](const json::Member& one) { member(one.name).add(one.value); });
  } else if (const auto whole = value.integer()) {
    const bool is_long = *whole < -kLargestExact || *whole > kLargestExact;
    seen_ |= (is_long ? kLongNumber : kSmallNumber) | (*whole < 0 ? kNegative : 0U);
  } else if (!value.is_null()) {
    seen_ |= value.natural()    ? kLargeNatural
             : value.fraction() ? kFraction
             : value.boolean()  ? kBoolean
                                : kText;
  }
}

void ValueKinds::add(const Field& type) {
  if (!type.dictionary.empty()) return add(type.dictionary[0]);
  switch (type.kind) {
    case Kind::kNull: return;
    case Kind::kBoolean: seen_ |= kBoolean; return;
    case Kind::kSigned: seen_ |= kSmallNumber; return;
    case Kind::kUnsigned: seen_ |= type.width == 8 ? kLargeNatural : kSmallNumber; return;
    case Kind::kFloat: seen_ |= kFraction; return;
    case Kind::kList:
    case Kind::kListView:
    case Kind::kFixedList: seen_ |= kList; return only(item_).add(type.children[0]);
    case Kind::kMap:
      seen_ |= kObject;
      expect_any_name();
      return any_member_[0].add(type.children[0].children[1]);
    case Kind::kStruct:
      seen_ |= kObject;
      for (const Field& child : type.children) member(child.name).add(child);
      return;
    case Kind::kRuns: return add(type.children[1]);
    default: seen_ |= kText;
  }
}

/// Null unless they are all numbers, and one type holds them exactly.
const char* ValueKinds::number_format() const {
  const auto are_only = [&](unsigned allowed) { return seen_ != 0 && (seen_ & ~allowed) == 0; };
  return are_only(kSmallNumber | kNegative | kLongNumber)       ? "l"
         : are_only(kSmallNumber | kLongNumber | kLargeNatural) ? "L"
         : are_only(kSmallNumber | kNegative | kFraction)       ? "g"
                                                                : nullptr;
}

bool ValueKinds::needs_json() const {
  if (seen_ == kList) return !item_.empty() && item_[0].needs_json();
  if (seen_ != kObject) return (seen_ & (kList | kObject)) != 0;
  if (!any_member_.empty()) return any_member_[0].needs_json();
  // Parquet has no struct without members.
  return members_.empty() || std::ranges::any_of(members_, [](const auto& member) {
           return member.second.needs_json();
         });
}

Field ValueKinds::type(std::string name) const {
  if (needs_json()) return Field::text(std::move(name));
  if (seen_ == kList)
    return Field::list_of(std::move(name), item_.empty() ? Field::text("") : item_[0].type(""));
  if (seen_ == kObject && !any_member_.empty()) {
    Field entries("entries", "+s", {Field::text("key"), any_member_[0].type("value")});
    entries.flags = entries.children[0].flags = 0;
    return {std::move(name), "+m", {std::move(entries)}};
  }
  if (seen_ == kObject) {
    Field object(std::move(name), "+s");
    for (const auto& [member, kinds] : members_) object.children.push_back(kinds.type(member));
    return object;
  }
  const char* const number = number_format();
  return {std::move(name), seen_ == kBoolean ? "b" : number != nullptr ? number : "u"};
}

}  // namespace puzzlemill::arrow
