#include "base/threads.h"
#include <gmock/gmock.h>
#include <atomic>
#include <filesystem>
#include <numeric>
#include <set>
#include <thread>
#include "base/cores.h"
#include "base/error.h"
#include "base/in_order.h"
#include "support/support.h"

namespace arcwise {
namespace {

TEST(Cores, TheTightestQuotaAboveTheProcessCounts) {
  const TemporaryFolder root;
  const auto write = [&](const std::filesystem::path& name, std::string_view text) {
    std::filesystem::create_directories(root.Path(name.parent_path().native()));
    root.Write(name.native(), text);
  };
  write("proc/self/cgroup", "0::/pod/job\n");
  write("sys/fs/cgroup/pod/job/cpu.max", "max 100000\n");
  EXPECT_EQ(CpuQuota(root.Path()), std::nullopt);
  write("sys/fs/cgroup/pod/cpu.max", "250000 100000\n");
  EXPECT_EQ(CpuQuota(root.Path()), 3);

  write("proc/self/cgroup", "4:memory:/pod\n3:cpu,cpuacct:/job\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(CpuQuota(root.Path()), 1);
}

TEST(Threads, NoMoreRunThanThereAreCores) {
  std::vector<std::thread::id> ids(2000);
  WithThreads(kMostThreads, [&] {
    ParallelFor(40, [&](size_t i) {
      ParallelFor(50, [&](size_t j) { ids[50 * i + j] = std::this_thread::get_id(); });
    });
  });
  EXPECT_THAT(ids, testing::Not(testing::Contains(std::thread::id())));
  EXPECT_LE(std::set(ids.begin(), ids.end()).size(), CountCores());
}

TEST(Threads, StagesFinishAllThatComesBeforeAnError) {
  int next = 0;
  std::vector<int> finished;
  const OrderedStages<int>::Stages stages = {.read = [&] { return std::optional(next++); },
                                             .prepare =
                                                 [](int& job) {
                                                   if (job >= 500) Fail("job ", job);
                                                 },
                                             .number = [](int&) {},
                                             .work = [](int&) { std::this_thread::yield(); },
                                             .finish = [&](int& job) { finished.push_back(job); }};
  EXPECT_EQ(ErrorOf([&] { OrderedStages<int>::Run(stages, 4); }), "job 500");
  std::vector<int> expected(500);
  std::ranges::iota(expected, 0);
  EXPECT_EQ(finished, expected);
}

}  // namespace
}  // namespace arcwise
