#include "pipeline/cpu_quota.hpp"

#include <algorithm>
#include <fstream>
#include <string>
#include "base/strings.hpp"

namespace puzzlemill::pipeline {
namespace {

namespace fs = std::filesystem;

/// Version 2 has both numbers in one file. "max" and -1 mean no limit.
std::optional<std::size_t> quota_of(const fs::path& group) {
  long long quota = 0;
  long long period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return (quota - 1) / period + 1;
}

}  // namespace

std::optional<std::size_t> cpu_quota(const fs::path& root) {
  std::optional<std::size_t> least;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const auto fields = split(line, ':');
    if (fields.size() < 3 ||
        (!fields[1].empty() && std::ranges::count(split(fields[1], ','), "cpu") == 0))
      continue;
    const fs::path mount = root / "sys/fs/cgroup" / (fields[1].empty() ? "" : "cpu");
    // Any group above counts too. In a container, only the topmost may be visible.
    fs::path group = fs::path(line.substr(fields[0].size() + fields[1].size() + 2)).relative_path();
    for (bool is_top = false; !is_top; group = group.parent_path()) {
      is_top = group.empty();
      if (const auto quota = quota_of(mount / group))
        least = std::min(*quota, least.value_or(*quota));
    }
  }
  return least;
}

}  // namespace puzzlemill::pipeline
