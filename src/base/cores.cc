#include "base/cores.h"

#include <sched.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <string>
#include <thread>

#include "base/strings.h"

namespace arcwise {
namespace {

// Version 2 has both numbers in one file. Without a quota, the first is "max" or negative.
std::optional<int> QuotaOfGroup(const std::filesystem::path& group) {
  double allowed = 0;
  double period = 0;
  if (!(std::ifstream(group / "cpu.max") >> allowed >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> allowed;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (allowed <= 0 || period <= 0) return std::nullopt;
  return static_cast<int>(std::ceil(allowed / period));
}

}  // namespace

std::optional<int> CpuQuota(const std::filesystem::path& root) {
  std::optional<int> lowest;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    std::string_view path = line;
    TakeUntil(path, ':');
    const std::string_view controllers = TakeUntil(path, ':');
    if (!controllers.empty() && !std::ranges::contains(Split(controllers, ","), "cpu")) continue;
    std::filesystem::path group = root / "sys/fs/cgroup" / controllers;
    for (const std::filesystem::path& name : std::filesystem::path(path)) {
      const std::optional<int> quota = QuotaOfGroup(group /= name.relative_path());
      if (quota && (!lowest || quota < lowest)) lowest = quota;
    }
  }
  return lowest;
}

int CountCores() {
  static const std::optional<int> quota = CpuQuota("/");
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                        ? CPU_COUNT(&allowed)
                        : static_cast<int>(std::thread::hardware_concurrency());
  return std::max(1, std::min(cores, quota.value_or(cores)));
}

}  // namespace arcwise
