#ifndef ARCWISE_SIMD_TARGETS_H_
#define ARCWISE_SIMD_TARGETS_H_

#include <string>
#include <string_view>
#include <vector>

namespace arcwise {

// The instruction sets that both this build and this processor have, best first.
std::vector<std::string> SimdTargets();

// Makes every kernel use the named target, or the best one if the name is empty. No kernel may be
// running.
void UseSimdTarget(std::string_view name);

}  // namespace arcwise

#endif  // ARCWISE_SIMD_TARGETS_H_
