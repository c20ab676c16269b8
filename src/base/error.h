#ifndef ARCWISE_BASE_ERROR_H_
#define ARCWISE_BASE_ERROR_H_

#include <stdexcept>
#include <string>

#include "base/strings.h"

namespace arcwise {

// The one exception type. Its message is a single line for the user: where, what was found, what
// was expected, and what to do.
class Error : public std::runtime_error {
 public:
  enum class Kind { kInput, kUsage };

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}

  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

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
