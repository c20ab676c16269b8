#include "simd/targets.h"

#include <hwy/targets.h>

#include "base/error.h"

namespace arcwise {

std::vector<std::string> SimdTargets() {
  std::vector<std::string> names;
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    names.emplace_back(hwy::TargetName(target));
  }
  return names;
}

void UseSimdTarget(std::string_view name) {
  hwy::SetSupportedTargetsForTest(0);
  if (name.empty()) return;
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    if (name == hwy::TargetName(target)) {
      hwy::SetSupportedTargetsForTest(target);
      return;
    }
  }
  FailUsage("no SIMD target ", name, " here; expected one of ", Join(SimdTargets(), ", "));
}

}  // namespace arcwise
