#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "base/text_store.hpp"
#include "formats/json/field_reader.hpp"
#include "formats/json/field_settings.hpp"
#include "formats/json/parser.hpp"
#include "jobs/handlers.hpp"

namespace puzzlemill::json {

/// Reads one job after another into the handlers' requests.
class JobReader {
 public:
  /// Both must outlive it.
  JobReader(jobs::Handlers& handlers, const FieldSettings& settings);

  /// Gives a fresh job its id, kind and request, as far as they can be read. `text` must lie in a
  /// Buffer.
  Problem read(std::string_view text, jobs::Job& job);

  /// The same for a job that is a value already.
  Problem read(Value root, jobs::Job& job);

  /// The same for a text that is only a word search's grid.
  Problem read_bare_grid(std::string_view text, jobs::Job& job);

  // These three are for a job that read() has just found sound.

  /// The names and indexes that lead to one of its kind's fields. None if the job lacks it.
  [[nodiscard]] std::vector<std::string> path_to(std::string_view field,
                                                 const jobs::Job& job) const;
  /// A member that is no field of any kind, or what `--field` puts in its place.
  [[nodiscard]] std::optional<Value> other_member(std::string_view name) const;
  /// Even with a null.
  [[nodiscard]] bool has_key(std::string_view name) const;

  /// The last job, if read_an_object().
  [[nodiscard]] Value root() const { return root_; }
  /// Whether the last text was a valid JSON object.
  [[nodiscard]] bool read_an_object() const { return read_an_object_; }

 private:
  void add_own_name(std::string_view name);
  void forget_members();
  void add_member(PaddedText name, Value value);
  Problem read_root(jobs::Job& job);
  void map_fields();
  Problem read_other_names(Problem problem, jobs::Job& job);
  Problem read_with_capitals(jobs::Job& job);
  [[nodiscard]] bool has_its_kinds_field() const;
  [[nodiscard]] Problem find_unknown_field(const jobs::Job& job) const;
  Problem read_members(jobs::Job& job);
  [[nodiscard]] const std::size_t* find_kind() const;
  [[nodiscard]] Problem unknown_kind() const;

  jobs::Handlers& handlers_;
  const FieldSettings& settings_;
  TextStore names_;
  std::vector<PaddedText> mapped_names_;
  NameTable<std::size_t> kind_by_type_;
  NameTable<std::size_t> kind_by_field_;
  NameTable<PaddedText> own_names_;  ///< Of all fields, by their lower case.
  NameTable<bool> named_by_user_;
  const std::size_t* default_kind_ = nullptr;
  Buffer lowered_;
  std::vector<FieldReader> readers_;  ///< By kind.

  Parser parser_;
  Value root_;
  bool read_an_object_ = false;
  std::optional<Value> id_;
  std::optional<Value> type_;
  std::vector<Member> members_;  ///< The others.
};

}  // namespace puzzlemill::json
