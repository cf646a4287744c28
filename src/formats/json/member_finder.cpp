#include "formats/json/member_finder.hpp"

#include "formats/json/write_fields.hpp"

namespace puzzlemill::json {

MemberFinder::MemberFinder(std::span<const FieldMapping> wanted) : wanted_(wanted) {
  for (const FieldMapping& field : wanted) found_.push_back({names_.keep(field.name), {}});
  for (std::size_t place = 0; place < wanted.size(); ++place) {
    const PaddedText member = names_.keep(wanted[place].path[0]);
    if (!wants(member)) {
      const bool is_whole = wanted[place].path.size() == 1;
      places_.add(member, is_whole ? place : found_.size());
      if (is_whole) continue;
      found_.emplace_back();
    }
    inner_.push_back({place, *places_.find(member)});
  }
}

void MemberFinder::find_in(PaddedText object) {
  for (jobs::KeptField& field : found_) field.value = {};
  walker_.for_each_member(object, [&](PaddedText name, PaddedText value) {
    const std::size_t* place = places_.find(name);
    if (place != nullptr && !RawWalker::is_null(value)) found_[*place].value = value;
  });
  if (!inner_.empty()) find_inner();
}

void MemberFinder::find_in(Value object) {
  texts_.resize(wanted_.size());
  for (std::size_t place = 0; place < wanted_.size(); ++place) {
    texts_[place].clear();
    if (const auto value = object.follow(wanted_[place].path)) append_value(*value, texts_[place]);
    found_[place].value = texts_[place].view();
  }
}

void MemberFinder::find_in_only(PaddedText name, PaddedText value) {
  for (jobs::KeptField& field : found_) field.value = {};
  if (const std::size_t* place = places_.find(name)) found_[*place].value = value;
  find_inner();
}

void MemberFinder::find_inner() {
  for (const auto [place, outer] : inner_) {
    found_[place].value =
        walker_.follow(found_[outer].value, std::span(wanted_[place].path).subspan(1));
  }
}

}  // namespace puzzlemill::json
