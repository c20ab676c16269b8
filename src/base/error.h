#ifndef ARCWISE_BASE_ERROR_H_
#define ARCWISE_BASE_ERROR_H_

#include <string>

#include "arcwise/error.h"
#include "base/strings.h"

namespace arcwise {

// Bad data, or a failure to read or write it.
template <typename... Parts>
[[noreturn]] void Fail(const Parts&... parts) {
  throw Error(Error::Kind::kInput, Concat(parts...));
}

// A request that makes no sense, whatever the data.
template <typename... Parts>
[[noreturn]] void FailUsage(const Parts&... parts) {
  throw Error(Error::Kind::kUsage, Concat(parts...));
}

}  // namespace arcwise

#endif  // ARCWISE_BASE_ERROR_H_
