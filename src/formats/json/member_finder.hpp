#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/name_table.hpp"
#include "formats/json/field_settings.hpp"
#include "formats/json/raw_text.hpp"
#include "jobs/job.hpp"

namespace puzzlemill::json {

/// Finds the text of the fields that a job's result keeps, all in one pass over the job.
class MemberFinder {
 public:
  /// They must outlive it.
  explicit MemberFinder(std::span<const FieldMapping> wanted);

  /// `object` is valid JSON. Of two members with one name, the last counts, unless it is null.
  void find_in(PaddedText object);

  /// The same for an object that has no text, which makes the text of what is found.
  void find_in(Value object);

  /// The same for an object that has only one member, or none if `value` is empty.
  void find_in_only(PaddedText name, PaddedText value);

  [[nodiscard]] bool wants(PaddedText member) const { return places_.find(member) != nullptr; }

  /// One for each that is wanted. An absent member's value is empty.
  [[nodiscard]] std::span<const jobs::KeptField> found() const {
    return std::span(found_).first(wanted_.size());
  }

 private:
  /// A wanted field that lies within another of `found_`, or is the same.
  struct Inner {
    std::size_t place;
    std::size_t outer;
  };

  void find_inner();

  std::span<const FieldMapping> wanted_;
  TextStore names_;
  NameTable<std::size_t> places_;       ///< In `found_`, by a member's name.
  std::vector<jobs::KeptField> found_;  ///< After the wanted ones, members that only hold some.
  std::vector<Inner> inner_;
  RawWalker walker_;
  std::vector<Buffer> texts_;
};

}  // namespace puzzlemill::json
