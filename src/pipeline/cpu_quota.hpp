#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

namespace puzzlemill::pipeline {

/// The cores' worth of time that this process's control groups allow, rounded up, if they set a
/// limit. oneTBB looks only at the affinity mask. Tests pass another `root`.
std::optional<std::size_t> cpu_quota(const std::filesystem::path& root = "/");

}  // namespace puzzlemill::pipeline
