#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "base/name_table.hpp"
#include "formats/json/grammar_reader.hpp"
#include "formats/json/inner_parser.hpp"
#include "formats/json/value.hpp"
#include "jobs/field.hpp"

namespace puzzlemill::json {

/// Reads objects into one table of fields, which must outlive it.
class FieldReader {
 public:
  /// It passes over the field named `ignored`, under all its names.
  explicit FieldReader(std::span<const jobs::Field> fields, std::string_view ignored = {});

  /// Members that the table does not know are passed over too.
  Problem read(std::span<const Member> members);

  /// Whether the last object had such a member.
  [[nodiscard]] bool met_other_name() const { return met_other_name_; }

  [[nodiscard]] bool knows(PaddedText name) const { return names_.find(name) != nullptr; }

  /// The one of some members that read() takes a field from, or null.
  [[nodiscard]] const Member* member_for(std::string_view field,
                                         std::span<const Member> members) const;

  /// Whether a member has the name of a field that a job can do without, and a value that the field
  /// cannot take. It may set the field.
  bool is_a_misfit(const Member& member);

 private:
  struct Target {
    const jobs::Field* field;
    Buffer scratch = {};  ///< For a value that is not one piece of the document.
    InnerParser inner = {};
    GrammarReader grammars = {};
    // For a field that is read last: the best of its names so far.
    const Member* member = nullptr;
    std::size_t rank = 0;
  };
  struct Name {
    Target* target;
    bool is_read_last;
    std::size_t rank;  ///< The lowest counts. Of two alike the last does.
  };

  static Problem read(const Member& member, Target& target);

  std::vector<Target> targets_;
  std::vector<Target*> read_last_;
  NameTable<Name> names_;
  bool met_other_name_ = false;
};

}  // namespace puzzlemill::json
