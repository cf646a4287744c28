#pragma once

#include <optional>

#include "engine/job_feed.hpp"
#include "engine/list_settings.hpp"
#include "formats/json/member_finder.hpp"
#include "formats/json/parser.hpp"

namespace puzzlemill::engine {

/// Reads one list after another. What it gives lasts until its next call, and no longer than the
/// items.
class ListLoader {
 public:
  /// The settings must outlive it.
  explicit ListLoader(const ListSettings& settings)
      : settings_(settings), kept_(settings.fields.kept) {}

  Problem load(const JobItems& items, std::size_t index);

  /// As far as it was read.
  [[nodiscard]] const importers::ListJob& list() const { return list_; }
  [[nodiscard]] std::span<const jobs::KeptField> kept() const { return kept_.found(); }
  /// All that it had, if it was an object.
  [[nodiscard]] std::optional<json::Value> members() const { return members_; }

 private:
  /// `text` is empty for a row.
  Problem read(Problem problem, json::Value root, std::string_view text);

  const ListSettings& settings_;
  json::Parser parser_;
  json::ValueStore values_;
  json::MemberFinder kept_;
  importers::ListJob list_;
  std::optional<json::Value> members_;
};

}  // namespace puzzlemill::engine
