#ifndef ARCWISE_BASE_CORES_H_
#define ARCWISE_BASE_CORES_H_

#include <filesystem>
#include <optional>

namespace arcwise {

// The cores that the process may run on, or fewer if its container has a quota of processor time.
int CountCores();

// That quota in cores, rounded up: the lowest of any control group, of version 1 or 2, that holds
// the process. `root` is the root of the file system.
std::optional<int> CpuQuota(const std::filesystem::path& root);

}  // namespace arcwise

#endif  // ARCWISE_BASE_CORES_H_
