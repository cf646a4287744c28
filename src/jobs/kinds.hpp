#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "jobs/handler.hpp"

namespace puzzlemill::jobs {

struct Kind {
  std::string_view name;  ///< A job's `type`.
  /// The settings must outlive the handler.
  std::unique_ptr<Handler> (*make)(const Settings& settings);
};

std::span<const Kind> kinds();

/// The place in kinds() of a kind that exists.
std::size_t kind_named(std::string_view name);

/// A handler that has had no job, for the sake of its tables.
const Handler& tables_of(std::size_t kind);

}  // namespace puzzlemill::jobs
