#include "pipeline/cpu_quota.hpp"
#include "support/jobs.hpp"
#include "support/shell.hpp"

namespace puzzlemill::test {
namespace {

TEST(CpuQuota, TheTightestGroupCounts) {
  const Shell shell;
  EXPECT_EQ(pipeline::cpu_quota(shell.path_of("")), std::nullopt);
  shell.write("proc/self/cgroup", "0::/a/b\n");
  shell.write("sys/fs/cgroup/a/b/cpu.max", "max 100000\n");
  EXPECT_EQ(pipeline::cpu_quota(shell.path_of("")), std::nullopt);
  shell.write("sys/fs/cgroup/cpu.max", "800000 100000\n");
  shell.write("sys/fs/cgroup/a/cpu.max", "250000 100000\n");
  EXPECT_EQ(pipeline::cpu_quota(shell.path_of("")), 3U);
}

TEST(CpuQuota, VersionOneInAContainer) {
  const Shell shell;
  shell.write("proc/self/cgroup", "5:cpuset:/x\n4:cpu,cpuacct:/docker/unseen\n");
  shell.write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  shell.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(pipeline::cpu_quota(shell.path_of("")), std::nullopt);
  shell.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
  EXPECT_EQ(pipeline::cpu_quota(shell.path_of("")), 1U);
}

}  // namespace
}  // namespace puzzlemill::test
